"""Finds, compiles and runs the program's own modules."""

import ast
import contextlib
import importlib
import os
import sys
from collections.abc import Iterable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

import gridyard_host

from .budget import Focus
from .focus_hooks import add_focus_hooks
from .hashes import widen_hash_if_used
from .instrument import Site, instrument
from .limits import ROOT
from .rewrites import accept_default_integers, drop_unused_inputs, pause_in_busy_waits

LIBRARIES = f"{ROOT}/site-packages"
# Importing these does something.
NOT_PRELOADED = {"antigravity", "this"}


def is_own_path(path: str) -> bool:
    return f"{path}/".startswith(f"{ROOT}/") and not f"{path}/".startswith(f"{LIBRARIES}/")


def is_preloadable(name: str) -> bool:
    top = name.partition(".")[0]
    if any(f"/{path}".endswith(f"/{top}.py") for path in importer.paths) or top in NOT_PRELOADED:
        return False
    return top in sys.stdlib_module_names or top == "numpy" or os.path.isdir(f"{LIBRARIES}/{top}")


def preload(names: Iterable[str]) -> None:
    """Imports libraries once, for all the runs to come."""
    importlib.invalidate_caches()
    for name in filter(is_preloadable, names):
        # The program's own import will report it.
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(0)


def imports_in(tree: ast.Module) -> Iterable[str]:
    for node in tree.body:
        if isinstance(node, ast.Import):
            yield from (it.name for it in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def text_of(path: str) -> str:
    with open(path, encoding="utf-8-sig") as file:
        return file.read()


class ProgramImporter:
    def __init__(self) -> None:
        self.main = ""
        self.paths: list[str] = []
        self.sites: list[Site] = []
        self.plain_main: CodeType | None = None
        self.changed_texts: dict[str, str] = {}
        self.is_instrumented = self.skips_assertions = False
        self.focus: Focus | None = None

    def take(self, main: str, paths: list[str]) -> None:
        self.main, self.paths = f"{ROOT}/{main}", paths
        sys.path.insert(0, os.path.dirname(self.main))
        sys.path.append(LIBRARIES)
        # The first run will report it.
        with contextlib.suppress(SyntaxError, ValueError):
            tree = self.tree_of(self.main)
            preload(imports_in(tree))
            self.plain_main = self.compile(tree, self.main)

    def change(self, path: str, text: str) -> None:
        """Gives one file another text, for this run."""
        self.changed_texts[f"{ROOT}/{path}"] = text.removeprefix("\ufeff")
        self.plain_main = None

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python's own search, with this loader for what it finds among the program's files."""
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        if not spec or not spec.origin or not is_own_path(spec.origin):
            return None
        spec.loader = ProgramLoader(name, spec.origin)
        return spec

    def find_anywhere(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """For a module that its owner has on some path, or that was dropped without its folder."""
        last = name.rpartition(".")[2]
        if path is not None and not any(map(is_own_path, path)):
            return None
        own = [it for it in (f"{ROOT}/{it}" for it in self.paths) if is_own_path(it)]
        matches = [
            it
            for it in own
            if it != self.main and (f"/{last}/" in it or it.endswith(f"/{last}.py"))
        ]
        if not matches:
            return None
        nearest = max(matches, key=lambda it: (len(os.path.commonpath([it, self.main])), -len(it)))
        end = nearest.index(f"/{last}/") if f"/{last}/" in nearest else nearest.rindex("/")
        return self.find_spec(name, [nearest[:end]]) or PathFinder.find_spec(name, [nearest[:end]])

    def run_main(self) -> ModuleType:
        main = ModuleType("__main__")
        main.__file__ = self.main
        # A relative import needs a package, so every folder above the file becomes one.
        folders = os.path.dirname(self.main).strip("/").split("/")
        for depth in range(1, len(folders) + 1):
            package = ModuleType(".".join(f"_folder{level}" for level in range(depth)))
            package.__path__ = ["/" + "/".join(folders[:depth])]
            sys.modules[package.__name__] = package
            main.__package__ = package.__name__
        sys.modules["__main__"] = main
        exec(self.code_of(self.main), vars(main))
        return main

    def code_of(self, path: str) -> CodeType:
        is_plain = not self.is_instrumented and not self.skips_assertions
        if self.plain_main and is_plain and path == self.main:
            return self.plain_main
        return self.compile(self.tree_of(path), path)

    def tree_of(self, path: str) -> ast.Module:
        text = self.changed_texts.get(path) or text_of(path)
        tree = ast.parse(text, path)
        if "hash" in text:
            widen_hash_if_used(tree)
        if "int64" in text:
            accept_default_integers(tree)
        if "aocd" in text:
            drop_unused_inputs(tree, [] if path == self.main else self.texts_besides(path))
        if "thread" in text.lower() or "multiprocessing" in text or "futures" in text:
            pause_in_busy_waits(tree)
        if self.is_instrumented:
            instrument(tree, path.removeprefix(f"{ROOT}/"), self.sites)
        if self.focus:
            add_focus_hooks(tree, self.focus)
        return tree

    def texts_besides(self, path: str) -> list[str]:
        """Not from the disk, where a file that is opened counts as loaded."""
        others = [it for it in self.paths if it.endswith(".py") and f"{ROOT}/{it}" != path]
        return [gridyard_host.text_of(it) for it in others if is_own_path(f"{ROOT}/{it}")]

    def compile(self, tree: ast.Module, path: str) -> CodeType:
        return compile(tree, path, "exec", optimize=int(self.skips_assertions))


class ProgramLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return importer.code_of(self.path)


importer = ProgramImporter()
