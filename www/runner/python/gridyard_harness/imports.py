"""Finds, compiles and runs the program's own modules."""

import ast
import contextlib
import importlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from .clean_start import CleanStart
from .instrument import Site, instrument
from .recorder import Recorder

LIBRARIES = "site-packages"


class ProgramImporter:
    def __init__(self, root: str, clean_start: CleanStart) -> None:
        self.clean_start = clean_start
        self.root, self.main = root, ""
        self.paths: list[str] = []
        self.sites: list[Site] = []
        self.codes: dict[tuple[str, bool, bool], CodeType] = {}
        self.is_instrumented = self.skips_assertions = False

    def take(self, main: str, paths: list[str]) -> None:
        self.main, self.paths = f"{self.root}/{main}", paths
        self.sites, self.codes = [], {}

    def owns(self, module: object) -> bool:
        spec = getattr(module, "__spec__", None)
        places = [
            getattr(spec, "origin", None),
            *getattr(module, "__dict__", {}).get("__path__", []),
        ]
        return any(self.is_own_path(str(place)) for place in places)

    def is_own_path(self, path: str) -> bool:
        path = f"{path}/"
        return path.startswith(f"{self.root}/") and not path.startswith(f"{self.root}/{LIBRARIES}/")

    def begin_run(self, recorder: Recorder | None, skips_assertions: bool) -> None:
        self.is_instrumented, self.skips_assertions = recorder is not None, skips_assertions
        sys.path.insert(0, os.path.dirname(self.main))
        sys.path.append(f"{self.root}/{LIBRARIES}")
        importlib.invalidate_caches()
        sys.path_importer_cache.pop(f"{self.root}/{LIBRARIES}", None)
        if recorder:
            recorder.install()

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python's own search, with this loader for what it finds among the program's files."""
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        if not spec or not spec.origin or not self.is_own_path(spec.origin):
            return None
        spec.loader = ProgramLoader(name, spec.origin, self)
        return spec

    def find_anywhere(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """For a module that its owner has on some path, or that was dropped without its folder."""
        last = name.rpartition(".")[2]
        if path is not None and not any(map(self.is_own_path, path)):
            return None
        own = [it for it in (f"{self.root}/{it}" for it in self.paths) if self.is_own_path(it)]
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
        key = (path, self.is_instrumented, self.skips_assertions)
        if key not in self.codes:
            with open(path, encoding="utf-8-sig") as file:
                tree = ast.parse(file.read(), path)
            self.import_libraries(tree)
            if self.is_instrumented:
                instrument(tree, path.removeprefix(f"{self.root}/"), self.sites)
            self.codes[key] = compile(tree, path, "exec", optimize=int(self.skips_assertions))
        return self.codes[key]

    def import_libraries(self, tree: ast.Module) -> None:
        """Before the program can change them, so that they can be put back."""
        names = [it.name for node in tree.body if isinstance(node, ast.Import) for it in node.names]
        names += [
            it.module or "" for it in tree.body if isinstance(it, ast.ImportFrom) and not it.level
        ]
        for name in names:
            top = name.partition(".")[0]
            is_shadowed = any(f"/{path}".endswith(f"/{top}.py") for path in self.paths)
            is_library = top in (*sys.stdlib_module_names, "numpy") and not is_shadowed
            if is_library or os.path.exists(f"{self.root}/{LIBRARIES}/{top}"):
                # The program's own import will report it.
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
        self.clean_start.remember_new_modules(self.owns)


class ProgramLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: ProgramImporter) -> None:
        super().__init__(name, path)
        self.importer = importer

    def get_code(self, fullname: str) -> CodeType:
        return self.importer.code_of(self.path)
