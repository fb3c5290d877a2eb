# Part 2, which tries an obstacle in each cell of the map itself.
from pathlib import Path

grid = [list(row) for row in Path("input.txt").read_text().split()]
start = next((y, row.index("^")) for y, row in enumerate(grid) if "^" in row)


def is_loop():
    (y, x), dy, dx = start, -1, 0
    turns = set()
    while 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0]):
        if grid[y + dy][x + dx] != "#":
            y, x = y + dy, x + dx
        elif (y, x, dy, dx) in turns:
            return True
        else:
            turns.add((y, x, dy, dx))
            dy, dx = dx, -dy
    return False


loops = 0
for row in range(len(grid)):
    for column in range(len(grid[0])):
        tile = grid[row][column]
        if tile != ".":
            continue
        grid[row][column] = "#"
        if is_loop():
            loops += 1
        grid[row][column] = tile
print("Part 2:", loops)
