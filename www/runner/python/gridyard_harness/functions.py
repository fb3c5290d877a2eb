"""The functions of a program that prints nothing itself, and calling one as its owner would."""

import inspect
from collections.abc import Callable
from types import ModuleType


def functions_of(main: ModuleType) -> list[dict[str, object]]:
    return [
        {"name": name, "isExported": not name.startswith("_")}
        for name, value in vars(main).items()
        if inspect.isroutine(value) and getattr(value, "__module__", None) == main.__name__
    ]


def call_function(main: ModuleType, name: str, form: str, take_input: Callable[[], str]) -> None:
    solve = getattr(main, name, None)
    if not callable(solve):
        return
    arguments: dict[str, Callable[[], object]] = {
        "text": take_input,
        "lines": lambda: take_input().splitlines(),
        "grid": lambda: [list(line) for line in take_input().splitlines()],
        "path": lambda: "input.txt",
    }
    answer = solve(arguments[form]()) if inspect.signature(solve).parameters else solve()
    if answer is not None:
        print(answer)
