"""`rich`, as plain text with no frames."""

import logging
import re
import sys
from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import Self, TextIO

from .placeholders import ForShow, Names, Partial, do_nothing

TAG = re.compile(r"(\\?)\[[a-z#/@][^[]*?]")
SHOW = ForShow("rich")


def plain(value: object) -> str:
    return (
        TAG.sub(lambda tag: tag[0][1:] if tag[1] else "", value)
        if isinstance(value, str)
        else str(value)
    )


class Console(Partial):
    width, height, is_terminal = 80, 25, False

    def __init__(
        self,
        *,
        file: TextIO | None = None,
        stderr: bool = False,
        quiet: bool = False,
        **_options: object,
    ) -> None:
        self._file, self.quiet = file or (sys.stderr if stderr else None), quiet

    def print(
        self,
        *values: object,
        sep: str = " ",
        end: str = "\n",
        markup: bool | None = None,
        **_options: object,
    ) -> None:
        if not self.quiet:
            print(
                *map(str if markup is False else plain, values), sep=sep, end=end, file=self._file
            )

    def out(self, *values: object, sep: str = " ", end: str = "\n", **_options: object) -> None:
        self.print(*values, sep=sep, end=end, markup=False)

    def rule(self, title: object = "", **_options: object) -> None:
        self.print(title)

    def input(self, *_prompt: object, **_options: object) -> str:
        return input()

    log = print
    clear = line = show_cursor = print_exception = do_nothing
    status = screen = SHOW


def rich_print(
    *values: object,
    sep: str = " ",
    end: str = "\n",
    file: TextIO | None = None,
    flush: bool = False,
) -> None:
    Console(file=file).print(*values, sep=sep, end=end)


class Text(Partial):
    def __init__(self, text: object = "", *_arguments: object, **_options: object) -> None:
        self.plain = str(text)

    @classmethod
    def from_markup(cls, text: object, *_arguments: object, **_options: object) -> Self:
        return cls(plain(text))

    @classmethod
    def assemble(cls, *parts: object, **_options: object) -> Self:
        return cls("".join(str(it[0] if isinstance(it, tuple) else it) for it in parts))

    def append(self, text: object, style: object = None) -> Self:
        self.plain += str(text)
        return self

    def __str__(self) -> str:
        return self.plain

    stylize = do_nothing


class Panel(Partial):
    def __init__(
        self, renderable: object, *_box: object, title: object = None, **_options: object
    ) -> None:
        self._parts = [title, renderable] if title else [renderable]

    @classmethod
    def fit(
        cls, renderable: object, *_box: object, title: object = None, **_options: object
    ) -> Self:
        return cls(renderable, title=title)

    def __str__(self) -> str:
        return "\n".join(map(plain, self._parts))


class Table(Partial):
    def __init__(self, *headers: object, title: object = None, **_options: object) -> None:
        self._header = list(headers)
        self._rows = [[title], self._header] if title else [self._header]

    def add_column(self, header: object = "", *_footer: object, **_options: object) -> None:
        self._header.append(header)

    def add_row(self, *cells: object, **_options: object) -> None:
        self._rows.append([it or "" for it in cells])

    def __str__(self) -> str:
        return "\n".join("  ".join(map(plain, row)) for row in self._rows)

    add_section = do_nothing


class Progress(Partial):
    def __init__(
        self, *_columns: object, console: Console | None = None, **_options: object
    ) -> None:
        self.console = console or Console()
        self.print = self.log = self.console.print
        self.tasks: list[SimpleNamespace] = []

    @property
    def finished(self) -> bool:
        return all(it.total is not None and it.completed >= it.total for it in self.tasks)

    def add_task(
        self,
        description: str,
        start: bool = True,
        total: float | None = 100,
        completed: float = 0,
        **_options: object,
    ) -> int:
        self.tasks.append(SimpleNamespace(total=total, completed=completed))
        return len(self.tasks) - 1

    def update(self, task_id: int, *, advance: float | None = None, **changes: object) -> None:
        self.advance(task_id, advance or 0)
        vars(self.tasks[task_id]).update({k: it for k, it in changes.items() if it is not None})

    def advance(self, task_id: int, advance: float = 1) -> None:
        self.tasks[task_id].completed += advance

    def reset(self, task_id: int, *, completed: float = 0, **changes: object) -> None:
        self.update(task_id, advance=0, completed=completed, **changes)

    def remove_task(self, task_id: int) -> None:
        self.tasks[task_id].total = 0

    def track(
        self, sequence: Iterable[object], *_arguments: object, **_options: object
    ) -> Iterator[object]:
        return iter(sequence)

    @staticmethod
    def get_default_columns() -> tuple[()]:
        return ()

    start = stop = refresh = start_task = stop_task = do_nothing


class Live(Partial):
    """Only the last state is left on the screen."""

    def __init__(
        self, renderable: object = "", *, transient: bool = False, **_options: object
    ) -> None:
        self.renderable, self.transient, self.console = renderable, transient, Console()

    def update(self, renderable: object, *, refresh: bool = False) -> None:
        self.renderable = renderable

    def stop(self, *_error: object) -> None:
        if not self.transient:
            self.console.print(self.renderable)

    start = refresh = do_nothing
    __exit__ = stop


COLUMNS = ["Bar", "Text", "Spinner", "TaskProgress", "TimeElapsed", "TimeRemaining", "MofNComplete"]
MODULES: dict[str, Names] = {
    "rich": {"print": rich_print, "get_console": Console, "box": SHOW, "inspect": do_nothing},
    "rich.console": {"Console": Console},
    "rich.live": {"Live": Live},
    "rich.logging": {"RichHandler": lambda *_, **__: logging.StreamHandler(sys.stdout)},
    "rich.markup": {"escape": lambda text: TAG.sub(r"\\\g<0>", text)},
    "rich.panel": {"Panel": Panel},
    "rich.pretty": {"pprint": lambda value, **_: print(repr(value)), "install": do_nothing},
    "rich.progress": {"Progress": Progress, "track": Progress().track}
    | {f"{it}Column": SHOW for it in COLUMNS},
    "rich.style": {"Style": SHOW},
    "rich.table": {"Table": Table},
    "rich.text": {"Text": Text},
    "rich.theme": {"Theme": SHOW},
    "rich.traceback": {"install": do_nothing},
}
