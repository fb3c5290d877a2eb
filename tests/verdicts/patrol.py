"""A right guard for the programs beside it. It jumps from turn to turn, to be quick."""

from bisect import bisect_left, insort
from itertools import pairwise


def parse(rows):
    columns = [[y for y, row in enumerate(rows) if row[x] == "#"] for x in range(len(rows[0]))]
    lines = [[x for x, sign in enumerate(row) if sign == "#"] for row in rows]
    start = next((row.index("^"), y) for y, row in enumerate(rows) if "^" in row)
    return (lines, columns), start


def read(path="input.txt", mode="r"):
    with open(path, mode) as file:
        return parse(file.read().split())


def corners(lab, extra=None):
    """Each cell where the guard starts, turns or leaves; None for a loop."""
    walls, start = lab
    place, axis, step, seen, found = list(start), 1, -1, set(), [start]
    while (*place, axis, step) not in seen:
        seen.add((*place, axis, step))
        line = walls[axis][place[1 - axis]]
        if extra and extra[1 - axis] == place[1 - axis]:
            line = list(line)
            insort(line, extra[axis])
        ahead = bisect_left(line, place[axis]) - (step < 0)
        is_leaving = not 0 <= ahead < len(line)
        edge = 0 if step < 0 else len(walls[1 - axis]) - 1
        place[axis] = edge if is_leaving else line[ahead] - step
        found.append(tuple(place))
        if is_leaving:
            return found
        axis, step = 1 - axis, -step if axis else step
    return None


def visited(lab):
    turns = corners(lab)
    return {
        (x, y)
        for (a, b), (c, d) in pairwise(turns)
        for x in range(min(a, c), max(a, c) + 1)
        for y in range(min(b, d), max(b, d) + 1)
    }


def spots(lab):
    return sorted(visited(lab) - {lab[1]})


def loops(spot, lab):
    return corners(lab, spot) is None
