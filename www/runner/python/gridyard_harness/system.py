"""What a program asks of the operating system. It is done, is only for show, or ends the run."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import NoReturn

from .concurrency.forks import MAIN_PID, this
from .ending import crash, end_run, give_up, lacking

CORES = 4
FOR_SHOW = re.compile(
    r"\s*(|cls|clear|cls\s*\|\|\s*clear|pause|(color|title|mode|tput|sleep)\b[^&;|]*)\s*", re.I
)


def install() -> None:
    vars(os).update(
        system=run_command,
        _exit=exit_process,
        getpid=lambda: this.pid,
        cpu_count=lambda: CORES,
        process_cpu_count=lambda: CORES,
        sched_getaffinity=lambda _pid: set(range(CORES)),
        get_terminal_size=lambda *_: os.terminal_size((80, 24)),
        fork=lacking("os.fork"),
    )
    vars(subprocess).update(
        call=run_command,
        run=lambda args, **_: subprocess.CompletedProcess(args, run_command(args)),
    )
    subprocess.Popen.__init__ = lacking("another program")  # type: ignore[method-assign]
    vars(signal).update(alarm=lacking("signal.alarm"), setitimer=lacking("signal.setitimer"))
    vars(sys).update(breakpointhook=lambda *_, **__: None)


def run_command(command: str | Sequence[object], **_options: object) -> int:
    words = command if isinstance(command, str) else " ".join(map(str, command))
    if not FOR_SHOW.fullmatch(words):
        give_up("another program")
    return 0


def exit_process(status: int) -> NoReturn:
    if this.pid != MAIN_PID:
        give_up("os._exit in a worker process")
    if status:
        crash(SystemExit(status))
    end_run("finished")
