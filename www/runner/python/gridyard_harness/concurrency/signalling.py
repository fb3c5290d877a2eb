"""Locks, events and queues that wait by taking turns. Threads and processes both use them."""

import os
import queue
from collections import deque
from typing import Self

from .turns import GENERATORS, Steps, pause, turns, until, waiting

MAIN_THREAD = 0


def thread_ident() -> int:
    return turns.running[-1].ident if turns.running else MAIN_THREAD


class Semaphore:
    def __init__(self, value: int = 1) -> None:
        self._value = value

    @waiting
    def acquire(self, blocking: bool = True, timeout: float | None = None) -> Steps[bool]:
        patience = 0 if not blocking else None if timeout == -1 else timeout
        if not (yield from until(lambda: self._value > 0, patience)):
            return False
        self._value -= 1
        return True

    def release(self, n: int = 1) -> None:
        self._value += n

    def locked(self) -> bool:
        return self._value <= 0

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_error: object) -> None:
        self.release()


class Lock(Semaphore):
    def release(self, n: int = 1) -> None:
        if not self.locked():
            raise RuntimeError("release unlocked lock")
        self._value = 1

    def _is_owned(self) -> bool:
        return self.locked()


class RLock(Semaphore):
    """The methods with an underscore are for `threading.Condition`."""

    _owner: tuple[int, int] | None = None

    @waiting
    def acquire(self, blocking: bool = True, timeout: float | None = None) -> Steps[bool]:
        patience = 0 if not blocking else None if timeout == -1 else timeout
        if not self._is_owned() and not (yield from until(lambda: not self._owner, patience)):
            return False
        self._owner = (os.getpid(), thread_ident())
        self._value -= 1
        return True

    def release(self, n: int = 1) -> None:
        if not self._is_owned():
            raise RuntimeError("cannot release un-acquired lock")
        self._value += 1
        if not self.locked():
            self._owner = None

    def _is_owned(self) -> bool:
        return self._owner == (os.getpid(), thread_ident())

    def _release_save(self) -> int:
        value, self._value, self._owner = self._value, 1, None
        return value

    def _acquire_restore(self, value: int) -> None:
        self.acquire()
        self._value = value


class Event:
    def __init__(self) -> None:
        self._flag = False

    def set(self) -> None:
        self._flag = True

    def clear(self) -> None:
        self._flag = False

    @waiting
    def is_set(self) -> Steps[bool]:
        return (yield from until(lambda: self._flag, 0))

    @waiting
    def wait(self, timeout: float | None = None) -> Steps[bool]:
        return (yield from until(lambda: self._flag, timeout))


class Queue:
    """Like the standard one, it leaves the storage to the four methods with an underscore."""

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize, self.unfinished_tasks = maxsize, 0
        self.mutex = Lock()
        self._init(maxsize)

    def __class_getitem__(cls, _item: object) -> type[Self]:
        return cls

    def _init(self, _maxsize: int) -> None:
        self.queue: deque[object] = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: object) -> None:
        self.queue.append(item)

    def _get(self) -> object:
        return self.queue.popleft()

    def _has_room(self) -> bool:
        return not 0 < self.maxsize <= self._qsize()

    @waiting
    def put(self, item: object, block: bool = True, timeout: float | None = None) -> Steps[None]:
        if not (yield from until(self._has_room, timeout if block else 0)):
            raise queue.Full
        self._put(item)
        self.unfinished_tasks += 1

    @waiting
    def get(self, block: bool = True, timeout: float | None = None) -> Steps[object]:
        if not (yield from until(self._qsize, timeout if block else 0)):
            raise queue.Empty
        return self._get()

    def put_nowait(self, item: object) -> None:
        self.put(item, block=False)

    @waiting
    def get_nowait(self) -> Steps[object]:
        return (yield from GENERATORS[Queue.get](self, block=False))

    @waiting
    def qsize(self) -> Steps[int]:
        yield from pause()
        return self._qsize()

    @waiting
    def empty(self) -> Steps[bool]:
        yield from pause()
        return not self._qsize()

    @waiting
    def full(self) -> Steps[bool]:
        yield from pause()
        return not self._has_room()

    def task_done(self) -> None:
        if self.unfinished_tasks <= 0:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    @waiting
    def join(self) -> Steps[None]:
        yield from until(lambda: not self.unfinished_tasks)
