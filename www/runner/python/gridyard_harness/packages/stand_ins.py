"""Packages that solvers import for their input or for show, where nothing else provides them.

A name that a stand-in lacks can be imported, and ends the run when it is used.
"""

import functools
import importlib
import sys
import typing
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from importlib.machinery import ModuleSpec
from types import ModuleType

from ..concurrency import processes
from ..concurrency.executors import ProcessPoolExecutor, ThreadPoolExecutor
from ..ending import give_up
from ..imports import importer
from . import downloads, progress_bars, rich_text
from .placeholders import Absent, Decorator, ForShow, Names, do_nothing, first

DRAWING = {"matplotlib", "mpl_toolkits", "seaborn", "plotly", "PIL", "imageio", "cv2"}
# A template imports these every day, and uses them on few. An editor adds the last three unasked.
SELDOM_USED = {"bidict", "more_itertools", "networkx", "pandas", "parse", "regex", "scipy"}
SELDOM_USED |= {
    "pygame",
    "shapely",
    "sortedcontainers",
    "sympy",
    "z3",
    "curses",
    "tkinter",
    "turtle",
}
# Python has these, and they cannot work here.
REPLACED = (
    "multiprocessing",
    "urllib.request",
    "concurrent.futures.process",
    "concurrent.futures.thread",
)


class NoColour:
    def __getattr__(self, _name: str) -> str:
        return ""


class IceCream:
    is_enabled = True
    configureOutput = do_nothing

    def __call__(self, *values: object) -> object:
        if self.is_enabled:
            print("ic|", ", ".join(map(repr, values)), file=sys.stderr)
        return values if len(values) > 1 else first(*values)

    def enable(self) -> None:
        self.is_enabled = True

    def disable(self) -> None:
        self.is_enabled = False


def subplots(nrows: int = 1, ncols: int = 1, **_options: object) -> tuple[object, object]:
    axes = ForShow("matplotlib")
    is_one_row = min(nrows, ncols) == 1 < max(nrows, ncols)
    return axes, [axes] * (nrows * ncols) if is_one_row else axes


MODULES: dict[str, Names] = {
    **downloads.MODULES,
    **processes.MODULES,
    **progress_bars.MODULES,
    **rich_text.MODULES,
    "clipboard": {"copy": do_nothing},
    "colorama": dict.fromkeys(["Fore", "Back", "Style"], NoColour())
    | dict.fromkeys(["init", "deinit", "just_fix_windows_console"], do_nothing),
    "concurrent.futures.process": {
        "ProcessPoolExecutor": ProcessPoolExecutor,
        "BrokenProcessPool": BrokenExecutor,
    },
    "concurrent.futures.thread": {"ThreadPoolExecutor": ThreadPoolExecutor},
    "dotenv": {"load_dotenv": do_nothing, "find_dotenv": lambda *_, **__: ""},
    "icecream": {"ic": IceCream()},
    "line_profiler": {"profile": first},
    "matplotlib.pyplot": {"subplots": subplots},
    "numba": {"prange": range} | dict.fromkeys(["jit", "njit"], Decorator("numba")),
    "pyperclip": {"copy": do_nothing},
    "pytest": dict.fromkeys(["fixture", "mark", "param"], Decorator("pytest")),
    "resource": {"setrlimit": do_nothing, "getrlimit": lambda _: (-1, -1), "RLIM_INFINITY": -1}
    | {"RLIMIT_STACK": 3, "RLIMIT_AS": 9, "RUSAGE_SELF": 0},
    "termcolor": {
        "colored": lambda text, *_, **__: str(text),
        "cprint": lambda text, *_, end="\n", file=None, **__: print(text, end=end, file=file),
    },
    "typing_extensions": {
        name: getattr(typing, name) for name in typing.__all__ if name in vars(typing)
    },
}
PACKAGES = (
    {name.partition(".")[0] for name in MODULES} - {"concurrent", "urllib"} | DRAWING | SELDOM_USED
)


def look_up(module: str, name: str) -> object:
    package, names = module.partition(".")[0], MODULES.get(module, {})
    is_absent = package in SELDOM_USED
    cause = "module" if is_absent and package not in sys.stdlib_module_names else "feature"
    if name == "__all__":
        return (
            list(names) if module in MODULES and package not in DRAWING else give_up(package, cause)
        )
    if name.startswith("__"):
        raise AttributeError(name)
    if name in names:
        value = names[name]
        return value.__get__(module) if isinstance(value, property) else value
    if f"{module}.{name}" in MODULES:
        return importlib.import_module(f"{module}.{name}")
    if package in DRAWING:
        return ForShow(f"results from {package}")
    return Absent(package if is_absent else f"{module}.{name}", cause)


class StandInLoader:
    def spec_of(self, name: str) -> ModuleSpec:
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__getattr__=functools.partial(look_up, module.__name__))


class Replacing(StandInLoader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return self.spec_of(name) if name.startswith(REPLACED) else None


class LastResort(StandInLoader):
    """The program's files in any folder, and then the stand-ins."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        own = importer.find_anywhere(name, path)
        return own or (self.spec_of(name) if name.partition(".")[0] in PACKAGES else None)


def install_stand_ins() -> None:
    sys.meta_path = [importer, Replacing(), *sys.meta_path, LastResort()]
