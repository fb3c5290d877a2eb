"""Packages that solvers import for their input or for show, where nothing else provides them."""

import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import NoReturn, Self

from .imports import ProgramImporter

DO_NOTHING = ["matplotlib", "mpl_toolkits", "seaborn", "plotly", "PIL", "imageio", "cv2"]
DO_NOTHING += ["pyperclip", "clipboard", "dotenv", "pytest", "line_profiler"]
# A template imports these every day, and uses them on few. Only a use fails.
SELDOM_USED = ["bidict", "more_itertools", "networkx", "pandas", "parse", "regex", "scipy"]
SELDOM_USED += ["shapely", "sortedcontainers", "sympy", "z3"]


class Absent:
    """Anything from a package that is not here."""

    def __init__(self, package: str) -> None:
        self.package = package

    def __getattr__(self, name: str) -> Self:
        return self

    def fail(self, *_arguments: object, **_options: object) -> NoReturn:
        raise ModuleNotFoundError(f"No module named {self.package!r}", name=self.package)

    __call__ = __getitem__ = __iter__ = __mro_entries__ = __bool__ = __or__ = __neg__ = fail
    __lt__ = __gt__ = __le__ = __ge__ = __add__ = __radd__ = __mul__ = __rmul__ = fail


class Anything:
    """Takes any use. As a decorator, it leaves the function alone."""

    def __call__(self, *arguments: object, **_options: object) -> object:
        return arguments[0] if len(arguments) == 1 and callable(arguments[0]) else self

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __getitem__(self, _key: object) -> Self:
        return self

    def __setitem__(self, _key: object, _value: object) -> None:
        pass

    def __iter__(self) -> Iterator[object]:
        """Two, for `figure, axes = subplots()`."""
        return iter([self, self])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        pass


class ProgressBar(Anything):
    def __init__(
        self, iterable: Iterable[object] = (), *_arguments: object, **_options: object
    ) -> None:
        self.iterable = iterable

    def __iter__(self) -> Iterator[object]:
        return iter(self.iterable)

    write = staticmethod(print)


class NoColour:
    def __getattr__(self, _name: str) -> str:
        return ""


def submit(answer: object, part: object = None, *_arguments: object, **_options: object) -> None:
    number = {"a": 1, "b": 2, "1": 1, "2": 2}.get(str(part).lower())
    print(f"Part {number}: {answer}" if number else answer)


def aocd_names(take_input: Callable[[], str]) -> Callable[[str], object]:
    """Reading `data` counts as reading the input, so the names are made when they are asked for."""

    def data(*_arguments: object, **_options: object) -> str:
        return take_input().rstrip("\r\n")

    class Puzzle(Anything):
        examples = ()
        input_data = property(data)
        answer_a = property(lambda _: None, lambda _, answer: submit(answer, "a"))
        answer_b = property(lambda _: None, lambda _, answer: submit(answer, "b"))

        def __init__(self, *_arguments: object, **_options: object) -> None:
            pass

    makers: dict[str, Callable[[], object]] = {
        "data": data,
        "lines": lambda: data().splitlines(),
        "puzzle": Puzzle,
        "Puzzle": lambda: Puzzle,
        "models": lambda: SimpleNamespace(Puzzle=Puzzle),
        "get_data": lambda: data,
        "submit": lambda: submit,
    }
    return lambda name: makers.get(name, Anything)()


def first(value: object = None, *_arguments: object, **_options: object) -> object:
    return value


class StandInFinder:
    """The last finder: the program's files in any folder, and then the stand-ins."""

    def __init__(self, importer: ProgramImporter, take_input: Callable[[], str]) -> None:
        def download(*_arguments: object, **_options: object) -> object:
            text = take_input()
            reply = {"text": text, "content": text.encode(), "status_code": 200, "ok": True}
            return SimpleNamespace(raise_for_status=first, **reply)

        def listed(**names: object) -> Callable[[str], object]:
            return lambda name: names.get(name, Anything())

        def absent(package: str) -> Callable[[str], object]:
            return lambda _name: Absent(package)

        self.importer = importer
        self.packages = {name: absent(name) for name in SELDOM_USED}
        self.packages |= {name: listed() for name in DO_NOTHING} | {
            "aocd": aocd_names(take_input),
            "requests": listed(get=download),
            "tqdm": listed(
                tqdm=ProgressBar, trange=lambda *limits, **_: ProgressBar(range(*limits))
            ),
            "rich": listed(
                print=print,
                pprint=print,
                track=first,
                Console=lambda **_: SimpleNamespace(print=print),
            ),
            "colorama": listed(Fore=NoColour(), Back=NoColour(), Style=NoColour()),
            "termcolor": listed(colored=first, cprint=lambda text, *_, **__: print(text)),
            "icecream": listed(ic=lambda *values: print(*values) or first(*values)),
            "numba": listed(prange=range),
            "typing_extensions": lambda name: getattr(typing, name),
        }

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] in self.packages and not self.importer.find_anywhere(name, path):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return self.importer.find_anywhere(name, path)

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        package = module.__name__.partition(".")[0]
        value_of = self.packages[package]

        def look_up(name: str) -> object:
            # What `import *` would have brought is not known.
            if name == "__all__" and package in SELDOM_USED:
                Absent(package).fail()
            if name.startswith("__"):
                raise AttributeError(name)
            return value_of(name)

        vars(module).update(__getattr__=look_up)
