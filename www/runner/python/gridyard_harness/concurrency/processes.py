"""`multiprocessing`: its processes, its manager, and the names that it offers."""

import sys
import threading
import traceback
from collections.abc import Iterable, Mapping
from functools import partial
from types import SimpleNamespace
from typing import Self

from ..crashes import keep_frames
from ..ending import give_up
from ..system import CORES
from . import sharing, signalling
from .executors import Function
from .forks import MAIN_PID, Fork, this
from .pools import AsyncResult, Pool, PoolTimeoutError, ThreadPool
from .resumable import steps_of
from .turns import MOMENT, Steps, Task, Wait, never, pause, turns, until_done, waiting

# Each holds a copy of the memory, so past this many the parent lets them work at once.
MOST_WAITING = 8
# A child sleeps through this many pauses in one turn, since each turn costs milliseconds.
MOST_PAUSES = 1000
TERMINATED = -15

children: list[Process] = []


class Process:
    def __init__(
        self,
        group: None = None,
        target: Function | None = None,
        name: str | None = None,
        args: Iterable[object] = (),
        kwargs: Mapping[str, object] = {},
        *,
        daemon: bool | None = None,
    ) -> None:
        children.append(self)
        self._target, self._args, self._kwargs = target, tuple(args), dict(kwargs)
        self.name, self.daemon = name or f"Process-{len(children)}", bool(daemon)
        self.exitcode: int | None = None
        self.pid: int | None = None
        self._task: Task | None = None
        self._error: BaseException | None = None

    def run(self) -> None:
        if self._target:
            self._target(*self._args, **self._kwargs)

    def start(self) -> None:
        assert not self._task, "cannot start a process twice"
        self._child = Fork(self._take_turn)
        self.pid = self.ident = MAIN_PID + self._child.id
        self._task = turns.start(self._give_turns(), is_needed=lambda: not self.daemon)
        if len(turns.tasks) > MOST_WAITING:
            turns.give_turns()

    @waiting
    def join(self, timeout: float | None = None) -> Steps[None]:
        assert self._task, "can only join a started process"
        yield from until_done(lambda: self.exitcode is not None, timeout)

    @waiting
    def is_alive(self) -> Steps[bool]:
        yield from pause()
        return self._task is not None and self.exitcode is None

    def terminate(self) -> None:
        if self._task and self.exitcode is None:
            self.exitcode = TERMINATED
            turns.stop(self._task)
            self._child.drop()

    kill = close = terminate

    def _give_turns(self) -> Steps[None]:
        """In the parent. The child goes on once something shared changes, or time passes."""
        elapsed = 0.0
        while True:
            delay, self.exitcode, error = self._child.ask(elapsed)
            turns.last_error = error or turns.last_error
            if self.exitcode is not None:
                return self._child.drop()
            since = turns.now
            yield Wait(partial(has_changed, this.changes), since + delay)
            elapsed = max(turns.now - since, delay if turns.now >= since + delay else 0)

    def _take_turn(self, elapsed: float) -> tuple[float, int | None, BaseException | None]:
        """In the child. Gives how long it will wait, or its exit code and what it died of."""
        if not self._task:
            self._task = turns.start(self._live(), is_needed=lambda: True)
        turns.now += elapsed
        for _ in range(MOST_PAUSES):
            while not turns.is_finished() and turns.give_turns():
                pass
            if turns.is_finished():
                return 0, self.exitcode, self._error
            first = min((it.wait for it in turns.tasks), key=lambda it: it.deadline)
            if first.is_over is not never:
                break
            turns.now = first.deadline
        return max(turns.next_deadline() - turns.now, 0) + MOMENT, None, None

    def _live(self) -> Steps[None]:
        code = 0
        try:
            if type(self).run is not Process.run:
                yield from steps_of(self.run)
            elif self._target:
                yield from steps_of(self._target, *self._args, **self._kwargs)
        except SystemExit as request:
            code = request.code if isinstance(request.code, int) else int(bool(request.code))
        except Exception as error:
            print(f"Process {self.name}:", file=sys.stderr)
            traceback.print_exc()
            keep_frames(error)
            code, self._error = 1, error
        self.exitcode = code


def has_changed(changes: int) -> bool:
    return this.changes != changes


def current_process() -> object:
    number = this.pid - MAIN_PID
    name = f"Process-{number}" if number else "MainProcess"
    return SimpleNamespace(
        name=name, pid=this.pid, _identity=(number,) * bool(number), daemon=False
    )


SIGNALS = ["Lock", "RLock", "Semaphore", "Event", "Queue"]
SHARED: dict[str, object] = {name: getattr(sharing, name) for name in [*SIGNALS, "Array"]}
SHARED |= {"BoundedSemaphore": sharing.Semaphore, "JoinableQueue": sharing.Queue, "Pool": Pool}


class Manager:
    def __init__(self) -> None:
        vars(self).update(
            SHARED,
            list=lambda items=(): sharing.Proxy(list(items)),
            dict=lambda *items, **more: sharing.Proxy(dict(*items, **more)),
            Value=sharing.ManagedValue,
            Namespace=sharing.Namespace,
        )

    def __getattr__(self, name: str) -> object:
        give_up(f"multiprocessing.Manager().{name}")

    def __enter__(self) -> Self:
        return self

    def shutdown(self, *_error: object) -> None:
        """It has no process of its own."""

    __exit__ = shutdown


COMMON: dict[str, object] = {
    "cpu_count": lambda: CORES,
    "current_process": current_process,
    "freeze_support": lambda: None,
    "TimeoutError": PoolTimeoutError,
}
MODULES: dict[str, dict[str, object]] = {
    "multiprocessing": SHARED
    | COMMON
    | {
        "Process": Process,
        "Manager": Manager,
        "Pipe": sharing.pipe,
        "SimpleQueue": sharing.Queue,
        "Value": sharing.Value,
        "RawValue": sharing.Value,
        "RawArray": sharing.Array,
        "active_children": lambda: [it for it in children if it.is_alive()],
        "get_context": lambda method=None: sys.modules["multiprocessing"],
        "get_start_method": lambda allow_none=False: "fork",
        "set_start_method": lambda method, force=False: None,
    },
    "multiprocessing.pool": {
        "Pool": Pool,
        "ThreadPool": ThreadPool,
        "AsyncResult": AsyncResult,
        "ApplyResult": AsyncResult,
    },
    "multiprocessing.dummy": COMMON
    | {name: getattr(signalling, name) for name in SIGNALS}
    | {"Pool": ThreadPool, "Process": threading.Thread},
}
