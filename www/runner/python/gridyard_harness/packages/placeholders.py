"""Objects that stand for what is not here. Neither lets a made-up value into the program."""

from collections.abc import Generator
from typing import NoReturn, Self

from ..ending import give_up

OPERATORS = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "xor", "matmul"]
VALUE_USES = ["bool", "int", "index", "float", "len", "iter", "next", "contains", "neg", "array"]
VALUE_USES += ["eq", "ne", "lt", "le", "gt", "ge", *OPERATORS, *(f"r{it}" for it in OPERATORS)]


class Placeholder:
    def __init__(self, name: str, cause: str = "feature") -> None:
        self._name, self._cause = name, cause

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__") or name in ("_name", "_cause"):
            raise AttributeError(name)
        return self

    def __or__(self, _other: object) -> Self:
        """For a type such as `Graph | None`."""
        return self

    def _fail(self, *_arguments: object, **_options: object) -> NoReturn:
        give_up(self._name, self._cause)

    __ror__ = __or__


for use in VALUE_USES:
    setattr(Placeholder, f"__{use}__", Placeholder._fail)


class Absent(Placeholder):
    """It may be imported, and any use ends the run."""

    __call__ = __getitem__ = __setitem__ = __mro_entries__ = Placeholder._fail
    __enter__ = __exit__ = Placeholder._fail

    def __str__(self) -> str:
        self._fail()


class ForShow(Placeholder):
    """It may be told anything, but not asked for a value or to call a function."""

    def __call__(self, *arguments: object, **options: object) -> Self:
        if any(map(is_work, [*arguments, *options.values()])):
            self._fail()
        return self

    def __getitem__(self, _key: object) -> Self:
        return self

    def __setitem__(self, _key: object, _value: object) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        pass

    def __str__(self) -> str:
        return ""

    __repr__ = __str__
    __mro_entries__ = Placeholder._fail


def is_work(value: object) -> bool:
    is_function = callable(value) and not isinstance(value, Placeholder | type)
    return is_function or isinstance(value, Generator)


class Decorator(ForShow):
    """With or without options, it leaves the function alone."""

    def __call__(self, *arguments: object, **_options: object) -> object:  # type: ignore[override]
        is_use = len(arguments) == 1 and callable(arguments[0])
        return arguments[0] if is_use and not isinstance(arguments[0], Placeholder) else self


def do_nothing(*_arguments: object, **_options: object) -> None:
    pass


def first(value: object = None, *_arguments: object, **_options: object) -> object:
    return value


class Partial:
    """Part of a library's class. The rest of it is not the program's mistake."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return Absent(f"{type(self).__name__}.{name}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        pass


type Names = dict[str, object]
