"""`functools.lru_cache` in Python.

A call through the one in C takes some of the browser's stack, which ends within 500 such calls.
A call from Python to Python takes none.
"""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from sys import getrecursionlimit, setrecursionlimit

MISSING = object()
HIGHEST_LIMIT = 2**31 - 2


def install() -> None:
    vars(functools).update(_lru_cache_wrapper=cached)


def cached(
    function: Callable[..., object], maxsize: int | None, typed: bool, info: Callable[..., object]
) -> Callable[..., object]:
    results: dict[Hashable, object] = {} if maxsize is None else OrderedDict()
    hits = misses = 0

    def wrapper(*arguments: object, **options: object) -> object:
        nonlocal hits, misses
        key: Hashable = arguments
        if options:
            key = (*arguments, MISSING, *options.items())
        if typed:
            key = (key, *map(type, [*arguments, *options.values()]))
        result = results.get(key, MISSING) if maxsize != 0 else MISSING
        if result is not MISSING:
            hits += 1
            if maxsize:
                results[key] = results.pop(key)
            return result
        misses += 1
        # This frame must not count towards the program's limit.
        setrecursionlimit(min(getrecursionlimit(), HIGHEST_LIMIT) + 1)
        try:
            result = function(*arguments, **options)
        finally:
            # It fails at the limit itself, where `suppress` could not be called either.
            try:  # noqa: SIM105
                setrecursionlimit(getrecursionlimit() - 1)
            except RecursionError:
                pass
        if maxsize != 0:
            results[key] = result
            if maxsize and len(results) > maxsize:
                del results[next(iter(results))]
        return result

    def clear() -> None:
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    vars(wrapper).update(
        cache_info=lambda: info(hits, misses, maxsize, len(results)), cache_clear=clear
    )
    return wrapper
