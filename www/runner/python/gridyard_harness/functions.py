"""The functions of a program that prints nothing itself, and calling one as its owner would."""

import asyncio
import inspect
from numbers import Number
from types import CodeType, ModuleType
from typing import TypedDict

import gridyard_host

from .imports import importer

Call = TypedDict("Call", {"name": str, "with": str, "given": dict[str, int]})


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


def call_function(main: ModuleType, call: Call) -> None:
    solve = vars(main).get(call["name"])
    if not callable(solve):
        return
    parameters = inspect.signature(solve).parameters
    keys = {name: name.lower().replace("_", "") for name in parameters}
    given = {name: call["given"][key] for name, key in keys.items() if key in call["given"]}
    free = [it for it in parameters.values() if it.name not in given]
    inputs = [argument(call["with"])] if takes_input(free, call) else []
    leading = [given.pop(name) for name in list(keys)[:1] if name in given and inputs]
    answer = solve(*leading, *inputs, **given)
    if inspect.iscoroutine(answer):
        answer = asyncio.run(answer)
    if isinstance(answer, tuple | list) or inspect.isgenerator(answer):
        # A map or a path that comes with the answer would bury it in numbers.
        print("Answer:", *(it for it in answer if isinstance(it, Number | str)))
    elif answer is not None:
        print("Answer:", answer)


def takes_input(free: list[inspect.Parameter], call: Call) -> bool:
    named = [it for it in free if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    if free and not named:
        code = definitions().get(call["name"])
        return code is None or code.co_argcount > 0
    required = [it for it in named if it.default is it.empty]
    if required or not named:
        return bool(required)
    # A switch such as `log=False` is no place for the input, and a default path leads to it anyway.
    is_switch = isinstance(named[0].default, Number) or named[0].kind is named[0].KEYWORD_ONLY
    return not is_switch and call["with"] != "path"


def argument(form: str) -> object:
    if form == "path":
        return "input.txt"
    text = gridyard_host.take_input("its argument")
    if form == "text":
        return text
    return text.splitlines() if form == "lines" else [list(line) for line in text.splitlines()]
