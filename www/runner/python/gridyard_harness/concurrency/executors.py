"""The executors of `concurrent.futures`. pools.py builds on them."""

import itertools
import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from typing import Self, cast

from ..crashes import keep_frames
from ..system import CORES
from .forks import Fork, InPlace
from .resumable import steps_of
from .turns import Steps, Task, Wait, turns, until, until_done, waiting

type Function = Callable[..., object]
type Call = tuple[Function, tuple[object, ...], dict[str, object]]

# A visit to a process costs milliseconds, so it takes many calls. The first takes few, in case the
# program stops at its first result.
FIRST_BATCH = 64
BATCH_BYTES = 8 << 20


class Future(futures.Future[object]):
    def is_settled(self) -> bool:
        return self._state not in ("PENDING", "RUNNING")

    @waiting
    def result(self, timeout: float | None = None) -> Steps[object]:
        if not (yield from until_done(self.is_settled, timeout)):
            raise TimeoutError
        return super().result()

    @waiting
    def done(self) -> Steps[bool]:
        return (yield from until(self.is_settled, 0))


class Executor:
    def __init__(
        self, workers: int, initializer: Function | None, initargs: Iterable[object]
    ) -> None:
        if workers <= 0:
            raise ValueError("max_workers must be greater than 0")
        self._max_workers, self._initializer, self._initargs = workers, initializer, initargs
        self._jobs: deque[tuple[Future, Call]] = deque()
        self._workers: list[Task] = []
        self._busy = 0
        self._is_shut = False
        # Whether the program's end waits for the jobs.
        self.outlasts_main = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.shutdown()

    def submit(self, fn: Function, /, *arguments: object, **options: object) -> Future:
        if self._is_shut:
            raise RuntimeError("cannot schedule new futures after shutdown")
        future = Future()
        self._jobs.append((future, (fn, arguments, options)))
        self.hire()
        return future

    def map(
        self,
        fn: Function,
        *iterables: Iterable[object],
        timeout: float | None = None,
        chunksize: int = 1,
        buffersize: int | None = None,
    ) -> Iterator[object]:
        chunks = itertools.batched(zip(*iterables, strict=False), chunksize, strict=False)
        parts = [self.submit(call_each, fn, chunk) for chunk in chunks]
        return (it for part in parts for it in cast(list[object], part.result(timeout)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._is_shut = True
        while cancel_futures and self._jobs:
            self._jobs.popleft()[0].cancel()
        if wait:
            turns.wait_here(Wait(lambda: all(it.is_done for it in self._workers)))

    def has_jobs(self) -> bool:
        return bool(self._jobs)

    def abandon(self) -> None:
        self._is_shut = True
        self._jobs.clear()
        for worker in self._workers:
            turns.stop(worker)

    def hire(self) -> None:
        raise NotImplementedError

    def _is_needed(self) -> bool:
        return self.outlasts_main and bool(self._jobs or self._busy)

    def _await_job(self) -> Steps[bool]:
        """Always ends the turn, so that whoever waits for a result can have it."""
        yield Wait(lambda: self._jobs or self._is_shut)
        return bool(self._jobs)


def call_each(function: Function, tasks: Iterable[Iterable[object]]) -> list[object]:
    return [function(*task) for task in tasks]


class ThreadPoolExecutor(Executor):
    def __init__(
        self,
        max_workers: int | None = None,
        thread_name_prefix: str = "",
        initializer: Function | None = None,
        initargs: Iterable[object] = (),
    ) -> None:
        super().__init__(CORES + 4 if max_workers is None else max_workers, initializer, initargs)

    def hire(self) -> None:
        if len(self._workers) < min(self._max_workers, len(self._jobs) + self._busy):
            worker = threading.Thread(target=self._work)
            worker.start()
            self._workers.append(vars(worker)["_task"])
            self._workers[-1].is_needed = self._is_needed

    @waiting
    def _work(self) -> Steps[None]:
        if self._initializer:
            yield from steps_of(self._initializer, *self._initargs)
        while (yield from self._await_job()):
            future, (function, arguments, options) = self._jobs.popleft()
            if future.set_running_or_notify_cancel():
                self._busy += 1
                try:
                    future.set_result((yield from steps_of(function, *arguments, **options)))
                except BaseException as error:
                    future.set_exception(error)
                self._busy -= 1


class ProcessPoolExecutor(Executor):
    """One process takes every job, as it may in any pool."""

    # For a run whose variables are followed, since a child's recording would be lost with it.
    works_in_place = False

    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: object = None,
        initializer: Function | None = None,
        initargs: Iterable[object] = (),
        *,
        max_tasks_per_child: int | None = None,
    ) -> None:
        super().__init__(CORES if max_workers is None else max_workers, initializer, initargs)
        self._lifetime = max_tasks_per_child

    def hire(self) -> None:
        if not self._workers:
            self._child = (InPlace if self.works_in_place else Fork)(self._call_in_child)
            self._workers.append(turns.start(self._work(), self._is_needed))

    def abandon(self) -> None:
        super().abandon()
        self._child.drop()

    def _work(self) -> Steps[None]:
        size = FIRST_BATCH
        while (yield from self._await_job()):
            batch = self._take_batch(self._lifetime or size)
            size *= 4
            replies = self._child.ask(list(batch.values()), keeps_changes=not self._lifetime)
            for future, reply in zip(batch, replies, strict=True):
                has_failed, value = pickle.loads(reply)
                (future.set_exception if has_failed else future.set_result)(value)
        self._child.drop()

    def _take_batch(self, most: int) -> dict[Future, bytes]:
        batch: dict[Future, bytes] = {}
        length = 0
        while self._jobs and len(batch) < most and length < BATCH_BYTES:
            future, call = self._jobs.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    batch[future] = pickle.dumps(call)
                    length += len(batch[future])
                except Exception as error:
                    future.set_exception(error)
        return batch

    def _call_in_child(self, calls: list[bytes]) -> list[bytes]:
        if initializer := self._initializer:
            self._initializer = None
            initializer(*self._initargs)
        return [reply_to(call) for call in calls]


def reply_to(call: bytes) -> bytes:
    turns.delays = 0
    try:
        function, arguments, options = pickle.loads(call)
        return pickle.dumps((False, function(*arguments, **options)))
    except Exception as error:
        keep_frames(error)
        return pickle.dumps((True, error))
