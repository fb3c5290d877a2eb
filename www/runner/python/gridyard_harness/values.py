"""Lists a program's values as plain structure, each once. javascript/values.ts does the same.

Nothing here knows what a value means. protocol.ts describes the list.
"""

import math
from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import chain, islice
from numbers import Integral
from types import ModuleType
from typing import NamedTuple, Protocol, TypeGuard

from .limits import DEEPEST, LONG_LIST, MOST_FIELDS, MOST_MEMBERS

type Value = tuple[str, str, tuple[int, ...]]

OTHER: Value = ("other", "", ())
# Copies of values that the program has dropped would otherwise fill the memory.
LOOKS_REMEMBERED = 500
COPIED = (list, dict, set, deque, bytearray)


class Array(Protocol):
    """As NumPy's are."""

    def tolist(self) -> object: ...
    def tobytes(self) -> bytes: ...


class Known(NamedTuple):
    # Holding on to it keeps its `id` from being used again.
    value: object
    # It compares equal until the value changes.
    copy: object
    place: int
    # Gives what the copy is compared with.
    view: Callable[[object], object]


class Values:
    def __init__(self) -> None:
        self.places: dict[tuple[Value, bool], int] = {}
        self.size = self.looks = 0
        # A collection with more is not even listed.
        self.most_members = math.inf
        # The places of the values that a program can change.
        self.changeable: set[int] = set()
        # By `id`, the values of which one comparison tells whether they are as before.
        self.known: dict[int, Known] = {}
        # By `id`, the places of those among them that cannot change.
        self.fixed: dict[int, int] = {}
        # By `id` and depth, the others that have been read in this look.
        self.fresh: dict[tuple[int, int], Known] = {}

    def listed(self) -> list[Value]:
        return [value for value, _ in self.places]

    def begin_look(self) -> None:
        """The program has run since the last one."""
        self.fresh.clear()
        self.looks += 1
        if self.looks % LOOKS_REMEMBERED == 0:
            self.known.clear()
            self.fixed.clear()

    def read(self, value: object) -> int:
        """Gives its place in the list."""
        try:
            return self.place_of(value, 0)
        except Exception:
            # The program's own `__eq__` or `__getattr__` may fail on a half-made object.
            return self.add(OTHER, is_changeable=True)

    def place_of(self, value: object, depth: int) -> int:
        if isinstance(value, COPIED) and len(value) > self.most_members:
            return self.add(OTHER, is_changeable=True)
        known = self.known.get(id(value))
        if known and (known.copy is value or known.copy == known.view(value)):
            return known.place
        if known:
            del self.known[id(value)]
        if known := self.fresh.get((id(value), depth)):
            return known.place
        kind, text, members = shape_of(value)
        if len(members) > MOST_MEMBERS or (members and depth == DEEPEST):
            return self.add(OTHER, is_changeable=True)
        fixed = self.fixed
        parts = [fixed.get(id(it)) or self.place_of(it, depth + 1) for it in members]
        is_flat = self.changeable.isdisjoint(parts)
        copy = copy_of(value, kind) if is_flat or is_array(value) else self.nested(value)
        is_changeable = copy is not value
        ordered = sorted(parts) if kind == "set" else parts
        place = self.add((kind, text, tuple(ordered)), is_changeable)
        if copy is None and is_changeable:
            self.fresh[id(value), depth] = Known(value, None, place, itself)
        else:
            is_record = kind == "object" and isinstance(copy, dict)
            view = vars if is_record else bytes_of if is_array(value) else itself
            self.known[id(value)] = Known(value, copy, place, view)
            if not is_changeable:
                fixed[id(value)] = place
        return place

    def nested(self, value: object) -> object:
        """A copy that is made of its items' copies, so that a whole map takes one comparison."""
        if not isinstance(value, list | dict):
            return None
        items = value.values() if isinstance(value, dict) else value
        known = [self.known.get(id(it)) for it in items]
        copies = [it.copy for it in known if it and it.view is itself]
        if len(copies) < len(known):
            return None
        return dict(zip(value, copies, strict=True)) if isinstance(value, dict) else copies

    def add(self, value: Value, is_changeable: bool) -> int:
        count = len(self.places)
        place = self.places.setdefault((value, is_changeable), count)
        if place == count:
            self.size += 1 + len(value[2])
        if is_changeable:
            self.changeable.add(place)
        return place


def is_data(value: object) -> bool:
    return not (isinstance(value, ModuleType) or callable(value))


def shape_of(value: object) -> tuple[str, str, Sequence[object]]:
    """Its kind, its text and its members."""
    if is_array(value):
        value = value.tolist()
    match value:
        case None:
            return "nothing", "", ()
        case Enum():
            return "text", str(value.name), ()
        case bool():
            return "boolean", str(value).lower(), ()
        case int() | float() | Integral():
            return "number", str(value), ()
        case str() if len(value) <= MOST_MEMBERS:
            return "text", value.encode(errors="replace").decode(), ()
        case complex():
            return "list", "", (value.real, value.imag)
        # Listing these only to count them would slow every look.
        case set() | frozenset() | dict() if 2 * len(value) > MOST_MEMBERS:
            return OTHER
        case set() | frozenset():
            return "set", "", list(value)
        case dict():
            return "map", "", list(chain.from_iterable(value.items()))
        case list() | tuple() | deque() | bytearray() if not hasattr(value, "_fields"):
            return shape_of_list(value)
    if not is_data(value) or type(value).__module__ == "builtins":
        return OTHER
    return "object", type(value).__name__, list(chain.from_iterable(attributes_of(value).items()))


def shape_of_list(items: Sequence[object]) -> tuple[str, str, Sequence[object]]:
    """A long list that is mostly its first item is given as a map of the rest."""
    if len(items) <= LONG_LIST or not isinstance(items[0], int | float | str | Enum | None):
        return "list", "", items
    filler, count = items[0], items.count(items[0])
    if 2 * count < len(items):
        return "list", "", items
    rest = [it for it in enumerate(items) if it[1] != filler] if count < len(items) else []
    return "map", "", list(chain.from_iterable(rest))


def attributes_of(value: object) -> dict[str, object]:
    kind = type(value)
    names = getattr(kind, "_fields", None) or getattr(kind, "__slots__", None)
    names = names or getattr(value, "__dict__", ())
    return {name: getattr(value, name, None) for name in islice(names, MOST_FIELDS)}


def is_array(value: object) -> TypeGuard[Array]:
    return hasattr(type(value), "tolist")


def bytes_of(value: object) -> object:
    return value.tobytes() if is_array(value) else value


def itself(value: object) -> object:
    return value


def copy_of(value: object, kind: str) -> object:
    """The value itself if it cannot change, or `None` if no copy would show a change."""
    if is_array(value):
        return bytes_of(value)
    if isinstance(value, COPIED):
        return value.copy()
    is_frozen = getattr(getattr(value, "__dataclass_params__", None), "frozen", False)
    if kind != "object" or is_frozen or isinstance(value, tuple):
        return value
    is_plain = hasattr(value, "__dict__") and not hasattr(value, "__slots__")
    return dict(vars(value)) if is_plain else None
