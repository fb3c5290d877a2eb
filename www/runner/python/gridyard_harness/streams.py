"""Standard input and output."""

import builtins
import sys

import gridyard_host


def open_standard_streams() -> None:
    # For each prompt that has read a line: whether a blank one is still left to end its reading.
    has_blank_left: dict[str, bool] = {}

    def read_line(prompt: object = "") -> str:
        """Once the input has come some other way, this can only be a wait for Enter."""
        words = str(prompt)
        if gridyard_host.has_read_input() and not has_blank_left:
            return ""
        if line := sys.stdin.readline():
            has_blank_left[words] = True
        elif not words or not has_blank_left.get(words, True):
            raise EOFError("EOF when reading a line")
        elif words in has_blank_left:
            has_blank_left[words] = False
        return line.removesuffix("\n")

    streams = [
        open(number, mode, buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        for number, mode in enumerate("rww")
    ]
    vars(sys).update(zip(["stdin", "stdout", "stderr"], streams, strict=True))
    vars(sys).update(zip(["__stdin__", "__stdout__", "__stderr__"], streams, strict=True))
    vars(builtins).update(input=read_line, exit=sys.exit, quit=sys.exit)
