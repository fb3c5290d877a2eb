import sys

grid = [list(row) for row in sys.stdin.read().split()]
start = next((y, row.index("^")) for y, row in enumerate(grid) if "^" in row)


def loops():
    (y, x), dy, dx, seen = start, -1, 0, set()
    while y >= 0 and x >= 0:
        if (y, x, dy, dx) in seen:
            return True
        seen.add((y, x, dy, dx))
        try:
            # The fault: -1 wraps round.
            ahead = grid[y + dy][x + dx]
        except IndexError:
            break
        if ahead == "#":
            dy, dx = dx, -dy
        else:
            y, x = y + dy, x + dx
    return False


cells = [(y, x) for y, row in enumerate(grid) for x, sign in enumerate(row) if sign == "."]
count = 0
for tried, (y, x) in enumerate(cells):
    print(f"Trying {tried}/{len(cells)}")
    grid[y][x] = "#"
    count += loops()
    grid[y][x] = "."
print("Part 2:", count)
