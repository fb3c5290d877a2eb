# Part 1, whose rows are one cell too long.
from pathlib import Path

grid = [list(f"{row}\n") for row in Path("input.txt").read_text().split()]
y, x = next((y, row.index("^")) for y, row in enumerate(grid) if "^" in row)
dy, dx = -1, 0
grid[y][x] = "X"
while 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0]):
    if grid[y + dy][x + dx] == "#":
        dy, dx = dx, -dy
    else:
        y, x = y + dy, x + dx
        grid[y][x] = "X"
print("Part 1:", sum(row.count("X") for row in grid))
