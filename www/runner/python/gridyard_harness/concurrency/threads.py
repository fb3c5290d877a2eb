"""Makes `threading`, `queue`, `asyncio` and `concurrent.futures` work by taking turns."""

import _threading_local
import asyncio
import builtins
import functools
import queue
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent import futures
from types import SimpleNamespace

from ..ending import lacking
from . import signalling
from .executors import ProcessPoolExecutor, ThreadPoolExecutor
from .resumable import steps_of
from .turns import Steps, Wait, never, pause, turns, until_done, waiting

MAIN_IDENT = threading.get_ident()


def install() -> None:
    sleep = waiting(pause)
    vars(time).update(sleep=sleep)
    vars(builtins).update(__pause__=sleep)
    vars(threading).update(
        Lock=signalling.Lock,
        _allocate_lock=signalling.Lock,
        RLock=signalling.RLock,
        Event=signalling.Event,
        Semaphore=signalling.Semaphore,
        BoundedSemaphore=signalling.Semaphore,
        local=_threading_local.local,
        get_ident=lambda: MAIN_IDENT + signalling.thread_ident(),
        stack_size=lambda _size=0: 0,
        _time=lambda: turns.now,
    )
    for method in [start, join, is_alive]:
        setattr(threading.Thread, method.__name__, method)
    threading.Timer.run = run_timer  # type: ignore[method-assign, assignment]
    vars(sys.modules["_thread"]).update(start_new_thread=lacking("_thread.start_new_thread"))
    vars(futures).update(
        ThreadPoolExecutor=ThreadPoolExecutor, ProcessPoolExecutor=ProcessPoolExecutor
    )
    vars(queue).update(Queue=signalling.Queue, SimpleQueue=signalling.Queue)
    for name in ["LifoQueue", "PriorityQueue"]:
        storage = {it: vars(getattr(queue, name))[it] for it in ["_init", "_put", "_get"]}
        setattr(queue, name, type(name, (signalling.Queue,), storage))
    asyncio._set_running_loop(None)
    for module in [asyncio, asyncio.events]:
        vars(module).update(new_event_loop=EventLoop, get_event_loop=get_event_loop)
    vars(asyncio).update(run=asyncio.runners.run)


def start(thread: threading.Thread) -> None:
    fields = vars(thread)
    active: dict[int, threading.Thread] = vars(threading)["_active"]
    if "_task" in fields:
        raise RuntimeError("threads can only be started once")

    def run() -> Steps[None]:
        try:
            if type(thread).run is not threading.Thread.run:
                yield from steps_of(thread.run)
            elif fields["_target"]:
                yield from steps_of(fields["_target"], *fields["_args"], **fields["_kwargs"])
        except SystemExit:
            pass
        except Exception as error:
            turns.last_error = error
            print(f"Exception in thread {thread.name}:", file=sys.stderr)
            traceback.print_exc()
        del active[fields["_ident"]]

    task = turns.start(run(), is_needed=lambda: not thread.daemon)
    fields.update(_task=task, _ident=MAIN_IDENT + task.ident)
    fields["_started"].set()
    active[fields["_ident"]] = thread


def has_ended(thread: threading.Thread) -> bool:
    if thread is threading.main_thread():
        return turns.has_main_ended
    return "_task" in vars(thread) and vars(thread)["_task"].is_done


@waiting
def join(thread: threading.Thread, timeout: float | None = None) -> Steps[None]:
    if thread.ident is None:
        raise RuntimeError("cannot join thread before it is started")
    yield from until_done(lambda: has_ended(thread), timeout)


@waiting
def is_alive(thread: threading.Thread) -> Steps[bool]:
    yield from pause()
    return thread.ident is not None and not has_ended(thread)


@waiting
def run_timer(timer: threading.Timer) -> Steps[None]:
    if not (yield from steps_of(timer.finished.wait, timer.interval)):
        yield from steps_of(timer.function, *timer.args, **timer.kwargs)
    timer.finished.set()


class EventLoop(asyncio.BaseEventLoop):
    """It has timers and executors, and no sockets."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = SimpleNamespace(select=self._wait)

    def time(self) -> float:
        return turns.now

    def _wait(self, timeout: float | None) -> None:
        has_work: Callable[[], object] = vars(self)["_ready"].__len__
        if timeout is None:
            turns.wait_here(Wait(has_work))
        elif timeout > 0:
            turns.wait_here(Wait(has_work if turns.tasks else never, turns.now + timeout))

    def _process_events(self, _events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


default_loop = functools.cache(EventLoop)


def get_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio._get_running_loop() or default_loop()
