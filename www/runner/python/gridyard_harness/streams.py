"""Standard input and output, opened afresh for each run."""

import builtins
import contextlib
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def open_standard_streams(has_read_file: Callable[[], bool]) -> Iterator[None]:
    lines_read = 0

    def read_line(prompt: object = "") -> str:
        """Once the input has come some other way, this can only be a wait for Enter."""
        nonlocal lines_read
        line = "" if has_read_file() and not lines_read else sys.stdin.readline()
        if not line and lines_read and not prompt:
            raise EOFError("EOF when reading a line")
        lines_read += bool(line)
        return line.removesuffix("\n")

    streams = [
        open(number, mode, buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        for number, mode in enumerate("rww")
    ]
    vars(sys).update(zip(["stdin", "stdout", "stderr"], streams, strict=True))
    vars(sys).update(zip(["__stdin__", "__stdout__", "__stderr__"], streams, strict=True))
    vars(builtins).update(input=read_line, exit=sys.exit, quit=sys.exit)
    try:
        yield
    finally:
        for stream in [sys.stdout, *streams]:
            with contextlib.suppress(Exception):
                stream.flush()
