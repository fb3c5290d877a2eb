"""Ends a run on the spot. No `except` or `finally` of the program's can get in the way."""

import contextlib
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn

import gridyard_host

from .crashes import Frames, crash_at, describe_crash

type Outcome = dict[str, object]

exit_now = os._exit
# Each adds its part to the outcome. There are none between runs.
reporters: list[Callable[[], Outcome]] = []


def flush_streams() -> None:
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]:
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def end_run(ending: str, **details: object) -> NoReturn:
    if not reporters:
        raise ImportError("This library can be imported only during a run")
    for number in [signal.SIGINT, signal.SIGALRM]:
        signal.signal(number, lambda *_: None)
    sys.settrace(None)
    sys.setrecursionlimit(sys.getrecursionlimit() + 100)
    flush_streams()
    outcome = {"ending": ending, **details}
    for reporter in reporters:
        outcome |= reporter()
    gridyard_host.report(json.dumps(outcome))
    exit_now(0)


def crash(error: BaseException) -> NoReturn:
    end_run("crashed", crash=describe_crash(error))


def give_up(name: str, cause: str = "feature") -> NoReturn:
    """The program needs something that cannot be done here as Python would do it."""
    frames: Frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_stack(sys._getframe())
    ]
    message = f"Not available here: {name}"
    if cause == "module":
        message = f"ModuleNotFoundError: No module named {name!r}"
    end_run("crashed", crash=crash_at(frames[::-1], cause, message, name))


def lacking(name: str) -> Callable[..., NoReturn]:
    return lambda *_, **__: give_up(name)
