# Part 2, which drops each obstacle in front of the guard, even on the path already walked.
from pathlib import Path

rows = Path("input.txt").read_text().split()
tiles = {complex(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
start = next(cell for cell, tile in tiles.items() if tile == "^")


def is_loop(cell, way, obstacle):
    seen = set()
    while cell in tiles:
        if (cell, way) in seen:
            return True
        seen.add((cell, way))
        if tiles.get(cell + way) == "#" or cell + way == obstacle:
            way *= 1j
        else:
            cell += way
    return False


place, facing, found = start, -1j, set()
while (ahead := place + facing) in tiles:
    if tiles[ahead] == "#":
        facing *= 1j
        continue
    if is_loop(place, facing, ahead) and ahead != start:
        found.add(ahead)
    place = ahead
print("Part 2:", len(found))
