"""The functions of a program that prints nothing itself, and calling one as its owner would."""

import asyncio
import inspect
from collections.abc import Callable
from numbers import Number
from types import CodeType, ModuleType

import gridyard_host

from .ending import give_up
from .imports import importer


def definitions() -> dict[str, CodeType]:
    """From the code, since a decorator may leave no sign of what it has wrapped."""
    code = importer.plain_main or importer.code_of(importer.main)
    return {it.co_name: it for it in code.co_consts if isinstance(it, CodeType)}


def functions_of(main: ModuleType) -> list[dict[str, object]]:
    defined = definitions()
    return [
        {"name": name, "isExported": not name.startswith("_")}
        for name, value in vars(main).items()
        if callable(value) and not isinstance(value, type)
        if name in defined or (inspect.isfunction(value) and value.__module__ == main.__name__)
    ]


def call_function(main: ModuleType, name: str, form: str) -> None:
    solve = vars(main).get(name)
    if not callable(solve):
        return
    answer = solve(argument(form)) if takes_input(solve, name, form) else solve()
    if inspect.iscoroutine(answer):
        answer = asyncio.run(answer)
    if isinstance(answer, tuple | list) or inspect.isgenerator(answer):
        # A map or a path that comes with the answer would bury it in numbers.
        print("Answer:", *(it for it in answer if isinstance(it, Number | str)))
    elif answer is not None:
        print("Answer:", answer)


def takes_input(solve: Callable[..., object], name: str, form: str) -> bool:
    signature = inspect.signature(solve)
    parameters = signature.parameters.values()
    named = [it for it in parameters if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    if parameters and not named:
        count = definitions()[name].co_argcount if name in definitions() else 1
        return count > 0
    required = [it for it in named if it.default is it.empty]
    if len(required) > 1 or any(it.kind is it.KEYWORD_ONLY for it in required):
        give_up(f"arguments for {name}({', '.join(it.name for it in required)})")
    if required or not named:
        return bool(required)
    # A switch such as `part=1` is no place for the input, and a default path leads to it anyway.
    is_switch = isinstance(named[0].default, Number) or named[0].kind is named[0].KEYWORD_ONLY
    return not is_switch and form != "path"


def argument(form: str) -> object:
    if form == "path":
        return "input.txt"
    text = gridyard_host.take_input("its argument")
    if form == "text":
        return text
    return text.splitlines() if form == "lines" else [list(line) for line in text.splitlines()]
