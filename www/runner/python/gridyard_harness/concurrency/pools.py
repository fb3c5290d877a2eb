"""`multiprocessing.Pool` and `ThreadPool`. Tasks are cut into chunks as the real ones cut them."""

import itertools
import math
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent import futures
from typing import Self, cast

from ..system import CORES
from .executors import (
    Executor,
    Function,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    call_each,
)
from .turns import Steps, Task, turns, until, until_done, waiting

type Callback = Callable[[object], object] | None
type Tasks = Iterable[object]

# Chunks that `imap` takes at a time. Its iterable may be endless.
WINDOW = 256


class PoolTimeoutError(Exception):
    pass


class AsyncResult:
    def __init__(
        self, parts: list[Future], is_map: bool, callback: Callback, error_callback: Callback
    ) -> None:
        self._parts, self._is_map, self._pending = parts, is_map, len(parts)
        self._callback, self._error_callback = callback, error_callback
        self._error: BaseException | None = None
        for part in parts:
            part.add_done_callback(self._note)

    def __class_getitem__(cls, _item: object) -> type[Self]:
        return cls

    def _note(self, part: futures.Future[object]) -> None:
        self._error = self._error or part.exception()
        self._pending -= 1
        callback = self._error_callback if self._error else self._callback
        if callback and not self._pending:
            callback(self._error or self._value())

    def _value(self) -> object:
        values = [it.result() for it in self._parts]
        return [it for part in values for it in cast(Tasks, part)] if self._is_map else values[0]

    @waiting
    def ready(self) -> Steps[bool]:
        return (yield from until(lambda: not self._pending, 0))

    def successful(self) -> bool:
        if self._pending:
            raise ValueError(f"{self!r} not ready")
        return not self._error

    @waiting
    def wait(self, timeout: float | None = None) -> Steps[None]:
        yield from until_done(lambda: not self._pending, timeout)

    @waiting
    def get(self, timeout: float | None = None) -> Steps[object]:
        if not (yield from until_done(lambda: not self._pending, timeout)):
            raise PoolTimeoutError
        if self._error:
            raise self._error
        return self._value()


class Results(Iterator[object]):
    """What `imap` gives. The work is done whether or not anyone asks for it."""

    def __init__(self, executor: Executor, parts: Iterator[Future]) -> None:
        self._parts: deque[Future] = deque()
        self._values: deque[object] = deque()
        self.feeder = turns.start(self._feed(executor, parts))

    def _feed(self, executor: Executor, parts: Iterator[Future]) -> Steps[None]:
        for window in itertools.batched(parts, WINDOW, strict=False):
            self._parts.extend(window)
            yield from until(lambda: not executor.has_jobs())

    def next(self, timeout: float | None = None) -> object:
        if not self._values:
            turns.complete(until(lambda: self._parts or self.feeder.is_done))
            if not self._parts:
                raise StopIteration
            if not turns.complete(until_done(self._parts[0].is_settled, timeout)):
                raise PoolTimeoutError
            self._values.extend(cast(Tasks, self._parts.popleft().result()))
        return self._values.popleft()

    __next__ = next


class Pool:
    def __init__(
        self,
        processes: int | None = None,
        initializer: Function | None = None,
        initargs: Tasks = (),
        maxtasksperchild: int | None = None,
    ) -> None:
        self._processes = CORES if processes is None else processes
        self._executor = self._open(initializer, initargs, maxtasksperchild)
        self._executor.outlasts_main = False
        self._executor.hire()
        self._feeders: list[Task] = []
        self._is_open = True

    def _open(self, initializer: Function | None, initargs: Tasks, life: int | None) -> Executor:
        return ProcessPoolExecutor(
            self._processes, None, initializer, initargs, max_tasks_per_child=life
        )

    def _submit_now(self, function: Function, chunk: Tasks) -> Future:
        """The iterable's next item may be the same object, changed."""
        return self._executor.submit(call_pickled, pickle.dumps((function, chunk)))

    def _check_open(self) -> None:
        if not self._is_open:
            raise ValueError("Pool not running")

    def __enter__(self) -> Self:
        self._check_open()
        return self

    def __exit__(self, *_error: object) -> None:
        self.terminate()

    def close(self) -> None:
        self._is_open = False

    def terminate(self) -> None:
        self.close()
        self._executor.abandon()
        for feeder in self._feeders:
            turns.stop(feeder)

    def join(self) -> None:
        if self._is_open:
            raise ValueError("Pool is still running")
        turns.complete(until(lambda: all(it.is_done for it in self._feeders)))
        self._executor.shutdown()

    def apply_async(
        self,
        func: Function,
        args: Tasks = (),
        kwds: Mapping[str, object] = {},
        callback: Callback = None,
        error_callback: Callback = None,
    ) -> AsyncResult:
        self._check_open()
        part = self._executor.submit(func, *args, **kwds)
        return AsyncResult([part], False, callback, error_callback)

    def starmap_async(
        self,
        func: Function,
        iterable: Tasks,
        chunksize: int | None = None,
        callback: Callback = None,
        error_callback: Callback = None,
    ) -> AsyncResult:
        self._check_open()
        tasks = list(iterable)
        size = chunksize or math.ceil(len(tasks) / (4 * self._processes)) or 1
        chunks = itertools.batched(tasks, size, strict=False)
        parts = [self._executor.submit(call_each, func, chunk) for chunk in chunks]
        return AsyncResult(parts, True, callback, error_callback)

    def map_async(
        self,
        func: Function,
        iterable: Tasks,
        chunksize: int | None = None,
        callback: Callback = None,
        error_callback: Callback = None,
    ) -> AsyncResult:
        return self.starmap_async(func, zip(iterable), chunksize, callback, error_callback)

    def apply(self, func: Function, args: Tasks = (), kwds: Mapping[str, object] = {}) -> object:
        return self.apply_async(func, args, kwds).get()

    def starmap(self, func: Function, iterable: Tasks, chunksize: int | None = None) -> object:
        return self.starmap_async(func, iterable, chunksize).get()

    def map(self, func: Function, iterable: Tasks, chunksize: int | None = None) -> object:
        return self.map_async(func, iterable, chunksize).get()

    def imap(self, func: Function, iterable: Tasks, chunksize: int = 1) -> Results:
        self._check_open()
        chunks = itertools.batched(zip(iterable), chunksize, strict=False)
        results = Results(self._executor, (self._submit_now(func, it) for it in chunks))
        self._feeders.append(results.feeder)
        return results

    imap_unordered = imap


def call_pickled(chunk: bytes) -> list[object]:
    return call_each(*pickle.loads(chunk))


class ThreadPool(Pool):
    def _open(self, initializer: Function | None, initargs: Tasks, life: int | None) -> Executor:
        return ThreadPoolExecutor(self._processes, "", initializer, initargs)

    def _submit_now(self, function: Function, chunk: Tasks) -> Future:
        return self._executor.submit(call_each, function, chunk)
