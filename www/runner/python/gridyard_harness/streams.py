"""Standard input and output."""

import builtins
import sys

import gridyard_host


def open_standard_streams() -> None:
    lines_read = 0

    def read_line(prompt: object = "") -> str:
        """Once the input has come some other way, this can only be a wait for Enter."""
        nonlocal lines_read
        line = "" if gridyard_host.has_read_input() and not lines_read else sys.stdin.readline()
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
