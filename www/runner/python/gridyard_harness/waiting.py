"""Sleeping and clearing the screen do nothing, and threads and processes work in turn."""

import copy
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from types import ModuleType
from typing import Self

type Function = Callable[..., object]


def skip_waits() -> None:
    def do_nothing(*_arguments: object, **_options: object) -> int:
        return 0

    def start(thread: threading.Thread) -> None:
        thread.run()

    vars(time).update(sleep=do_nothing)
    vars(os).update(system=do_nothing, get_terminal_size=lambda *_: os.terminal_size((80, 24)))
    vars(sys).update(breakpointhook=do_nothing)
    vars(threading).update(stack_size=do_nothing)
    for name, method in {"start": start, "join": do_nothing}.items():
        setattr(threading.Thread, name, method)
    vars(futures).update(ThreadPoolExecutor=InTurn, ProcessPoolExecutor=InTurnApart)
    multiprocessing = ModuleType("multiprocessing")
    vars(multiprocessing).update(
        Pool=Pool, cpu_count=lambda: 1, freeze_support=do_nothing, set_start_method=do_nothing
    )
    sys.modules["multiprocessing"] = multiprocessing


class InTurn(futures.Executor):
    def __init__(
        self,
        *_arguments: object,
        initializer: Function | None = None,
        initargs: Iterable[object] = (),
        **_options: object,
    ) -> None:
        if initializer:
            initializer(*initargs)

    def submit[**P, T](
        self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> futures.Future[T]:
        future: futures.Future[T] = futures.Future()
        future.set_result(fn(*args, **kwargs))
        return future


class InTurnApart(InTurn):
    """Another process would get a copy of its arguments, and a program may rely on that."""

    def submit[**P, T](
        self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> futures.Future[T]:
        fn, args, kwargs = copy.deepcopy((fn, args, kwargs))
        return super().submit(fn, *args, **kwargs)


class Pool:
    def __init__(
        self,
        processes: int | None = None,
        initializer: Function | None = None,
        initargs: Iterable[object] = (),
    ) -> None:
        self.executor = InTurnApart(initializer=initializer, initargs=initargs)

    def __enter__(self) -> Self:
        return self

    def close(self, *_error: object) -> None:
        pass

    __exit__ = join = terminate = close

    def starmap(
        self, function: Function, tasks: Iterable[Iterable[object]], chunksize: int = 1
    ) -> list[object]:
        return [self.executor.submit(function, *task).result() for task in tasks]

    def map(self, function: Function, tasks: Iterable[object], chunksize: int = 1) -> list[object]:
        return self.starmap(function, zip(tasks))

    def imap(
        self, function: Function, tasks: Iterable[object], chunksize: int = 1
    ) -> Iterator[object]:
        return iter(self.map(function, tasks))

    imap_unordered = imap
