"""Reads a value as groups of cells, however it keeps them. javascript/cells.ts does the same."""

import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from itertools import islice
from numbers import Integral
from types import ModuleType

from .limits import DEEPEST, LARGE_GRID, MOST_CELLS, MOST_FIELDS, SHORTEST_FLAT, SHORTEST_ROW

type Position = tuple[int, int]
# A token for each cell, by its two indices, or by one in a flat sequence.
type Cells = dict[tuple[int, int | None], str]

BLANKS = {".", " ", "", "False", "None"}
AXES = [("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j")]
PAIR = re.compile(r"\D{0,3}?(-?\d+)\D{1,4}?(-?\d+)(?!\d)")
# The token of a cell that is only a member.
MEMBER = "*"
LISTS = (list, tuple, deque, bytearray)
PLAIN = (str, int, float, complex, type(None))


def is_data(value: object) -> bool:
    return not (isinstance(value, ModuleType) or callable(value))


def groups_in(value: object, path: str = "", depth: int = 0) -> dict[str, Cells]:
    """The value itself, under "", and its fields, under their paths."""
    cells = cells_of(value)
    groups = {} if cells is None or len(cells) > MOST_CELLS else {path: cells}
    if cells is None and depth < DEEPEST:
        for name, field in fields_of(value).items():
            if is_data(field):
                groups |= groups_in(field, path + name, depth + 1)
    return groups


def fields_of(value: object) -> dict[str, object]:
    if isinstance(value, dict):
        return {f"[{key!r}]": it for key, it in value.items()} if len(value) <= MOST_FIELDS else {}
    if isinstance(value, LISTS) and not hasattr(value, "_fields"):
        return {f"[{at}]": it for at, it in enumerate(value)} if len(value) <= SHORTEST_ROW else {}
    return {f".{name}": it for name, it in attributes_of(value).items()}


def attributes_of(value: object) -> dict[str, object]:
    kind = type(value)
    if isinstance(value, (*PLAIN, Enum)) or kind.__module__ == "builtins":
        return {}
    names = getattr(kind, "_fields", None) or getattr(kind, "__slots__", None)
    names = names or getattr(value, "__dict__", ())
    return {name: getattr(value, name, None) for name in islice(names, 2 * MOST_FIELDS)}


def cells_of(value: object) -> Cells | None:
    if isinstance(value, bool | Enum):
        return None
    if isinstance(value, int | Integral):
        return {(int(value), None): MEMBER}
    value = as_builtin(value)
    if not has_board(value) and (position := position_of(value)):
        return {position: MEMBER}
    if isinstance(value, str):
        return grid_of(value.split("\n")) if "\n" in value else flat_of(value)
    if isinstance(value, dict):
        return keyed_of(value)
    if isinstance(value, set | frozenset):
        is_flat = type(next(iter(value), None)) is int
        return keyed_of(dict.fromkeys(value, MEMBER)) if is_flat else members_of(value)
    if not isinstance(value, LISTS):
        return None
    if value and is_row(as_builtin(value[0])) and is_row(as_builtin(value[-1])):
        return grid_of(list(value))
    return members_of(value) if not value or halves_of(value[0]) else flat_of(list(value))


def as_builtin(value: object) -> object:
    """NumPy's arrays as lists."""
    to_list = getattr(type(value), "tolist", None)
    return to_list(value) if to_list else value


def has_board(value: object) -> bool:
    """Whether it is more than a position, as an object with `grid`, `x` and `y` is."""
    fields = attributes_of(value).values()
    return any(isinstance(it, dict | set) or hasattr(it, "ndim") or is_row(it) for it in fields)


def is_row(value: object) -> bool:
    if isinstance(value, str):
        return len(value) >= SHORTEST_ROW and not PAIR.match(value)
    return isinstance(value, LISTS) and len(value) >= SHORTEST_ROW


def position_of(value: object, is_within: bool = False) -> Position | None:
    """Also of something that has a position, such as `(position, heading)`."""
    if isinstance(value, complex):
        is_whole = value.real.is_integer() and value.imag.is_integer()
        return (int(value.real), int(value.imag)) if is_whole else None
    if isinstance(value, str):
        match = PAIR.match(value) if len(value) < 30 else None
        return (int(match[1]), int(match[2])) if match else None
    value = as_builtin(value)
    if isinstance(value, tuple | list):
        fields = list(value) if len(value) <= SHORTEST_ROW else []
        holders = fields[:1] if len(fields) > 1 and not position_of(fields[1], True) else []
    else:
        named = value if isinstance(value, dict) and "x" in value else attributes_of(value)
        axes = next((it for it in AXES if it[0] in named and it[1] in named), None)
        fields = [named[name] for name in axes] if axes else list(named.values())
        holders = fields
    if len(fields) > 1 and is_integer(fields[0]) and is_integer(fields[1]):
        return (int(fields[0]), int(fields[1]))
    return (
        None if is_within else next(filter(None, (position_of(it, True) for it in holders)), None)
    )


def is_integer(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def token_of(value: object) -> str:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, (*PLAIN, Integral)):
        return str(value)[:12]
    words = (it for it in attributes_of(value).values() if isinstance(it, str | Enum))
    return token_of(next(words, type(value).__name__))


def grid_of(rows: Sequence[object]) -> Cells:
    lists = [it if isinstance(it, (str, *LISTS)) else () for it in map(as_builtin, rows)]
    middle = lists[len(lists) // 2]
    blanks, background = BLANKS, None
    if len(lists) * len(middle) > LARGE_GRID:
        commonest = Counter(
            map(token_of, islice(middle, 0, None, 1 + len(middle) // 25))
        ).most_common(1)[0][0]
        blanks = BLANKS | {commonest}
        background = next(it for it in middle if token_of(it) == commonest)
    cells: Cells = {}
    for y, row in enumerate(lists):
        if len(cells) > MOST_CELLS:
            break
        if blanks is BLANKS or not is_all(row, background):
            tokens = (it if type(it) is str else token_of(it) for it in row)
            cells |= {(y, x): token for x, token in enumerate(tokens) if token not in blanks}
    return cells


def is_all(row: Sequence[object], item: object) -> bool:
    return type(row[0] if row else None) is type(item) and row.count(item) == len(row)


def flat_of(items: Sequence[object]) -> Cells | None:
    if len(items) < SHORTEST_FLAT:
        return None
    return {(at or 0, None): token for (_, at), token in grid_of([items]).items()}


def halves_of(member: object) -> Cells:
    """A member that is two positions, as a wide load may be, gives both."""
    if isinstance(member, tuple | list | frozenset) and len(member) == 2:
        left, right = (position_of(it) for it in member)
        if left and right:
            left, right = sorted([left, right]) if isinstance(member, frozenset) else (left, right)
            return {left: "left", right: "right"}
    position = position_of(member)
    is_plain = isinstance(member, (*PLAIN, *LISTS))
    return {position: MEMBER if is_plain else token_of(member)} if position else {}


def members_of(members: Iterable[object]) -> Cells | None:
    cells: Cells = {}
    for member in islice(members, MOST_CELLS + 1):
        halves = halves_of(member)
        if not halves and member is not None:
            return None
        cells |= halves
    return cells


def keyed_of(entries: dict[object, object]) -> Cells | None:
    if not entries or len(entries) > 20 * MOST_CELLS:
        return {}
    first_key, first_value = next(iter(entries.items()))
    if position_of(first_key):
        tokens = ((key, it if type(it) is str else token_of(it)) for key, it in entries.items())
        placed = ((position_of(key), token) for key, token in tokens if token not in BLANKS)
        return {position: token for position, token in placed if position}
    if not is_integer(first_key):
        return None
    if halves_of(first_value):
        return members_of(entries.values())
    cells: Cells = {}
    for key, value in entries.items():
        if isinstance(key, int):
            cells |= {(key, at): it for at, it in line_of(value) if it not in BLANKS}
    return cells


def line_of(value: object) -> Iterable[tuple[int | None, str]]:
    """What a dictionary keeps under one index: a row or a column, or else a single cell."""
    if isinstance(value, dict):
        return ((at, token_of(it)) for at, it in value.items() if isinstance(at, int))
    if isinstance(value, set):
        return ((at, MEMBER) for at in value if isinstance(at, int))
    if isinstance(value, Collection) and is_row(value):
        return enumerate(map(token_of, value))
    return [(None, token_of(value))]


def fingerprint(value: object) -> object:
    """A copy that compares quickly, and stays equal until the cells change; or else `None`."""
    if to_bytes := getattr(type(value), "tobytes", None):
        return to_bytes(value)
    if isinstance(value, set):
        return set(value) if all(map(is_fixed, islice(value, 3))) else None
    if isinstance(value, dict):
        return dict(value) if all(map(is_fixed, islice(value.values(), 3))) else None
    if not isinstance(value, list):
        return None
    if value and all(type(row) is list for row in value):
        return list(map(list, value)) if all(map(is_fixed, value[0][:3])) else None
    return list(value) if all(map(is_fixed, value[:3])) else None


def is_fixed(value: object) -> bool:
    is_tuple = isinstance(value, tuple) and all(map(is_fixed, value))
    return is_tuple or isinstance(value, (*PLAIN, Enum))
