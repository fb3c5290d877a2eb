"""Puts the interpreter back as it was, since starting a new one would take seconds.

The program's own modules are forgotten. A library stays imported, and gets its names back.
"""

import atexit
import gc
import os
import random
import sys
from collections.abc import Callable
from types import ModuleType

RECURSION_LIMIT = 1000


class CleanStart:
    def __init__(self) -> None:
        self.libraries: dict[str, tuple[ModuleType, dict[str, object]]] = {}
        self.path = list(sys.path)
        self.environment = dict(os.environ)

    def remember_new_modules(self, is_own: Callable[[object], bool] = lambda _: False) -> None:
        for name in sys.modules.keys() - self.libraries.keys():
            module = sys.modules[name]
            if isinstance(module, ModuleType) and name != "__main__" and not is_own(module):
                self.libraries[name] = (module, dict(vars(module)))

    def restore(self, is_own: Callable[[object], bool]) -> None:
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.remember_new_modules(is_own)
        for name in sys.modules.keys() - self.libraries.keys():
            if name == "__main__" or is_own(sys.modules[name]):
                del sys.modules[name]
        for name, (module, names) in self.libraries.items():
            sys.modules[name] = module
            restore_names(vars(module), names)
        sys.path = list(self.path)
        sys.settrace(None)
        sys.setprofile(None)
        if os.environ != self.environment:
            os.environ.clear()
            os.environ.update(self.environment)
        atexit._clear()
        gc.enable()
        # Two runs of one input must take the same path, for one to be stepped through.
        random.seed(0)
        if logging := sys.modules.get("logging"):
            for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
                getattr(logger, "handlers", []).clear()
            logging.root.setLevel(logging.WARNING)
            logging.disable(logging.NOTSET)


def restore_names(present: dict[str, object], remembered: dict[str, object]) -> None:
    if len(present) != len(remembered):
        for name in present.keys() - remembered.keys():
            # A package gains a name for each submodule, which will not be imported again.
            if not isinstance(present[name], ModuleType):
                del present[name]
    present.update(remembered)
