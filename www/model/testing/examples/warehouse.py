"""A solver for part 2 of the warehouse, with one fault to find."""

STEPS = {"<": (0, -1), ">": (0, 1), "^": (-1, 0), "v": (1, 0)}
WIDE = {"#": "##", ".": "..", "O": "[]", "@": "@."}


def push(grid: list[list[str]], y: int, x: int, dy: int, dx: int) -> bool:
    """Moves what is at y, x one step, if all that is ahead gives way."""
    tile = grid[y][x]
    if tile in ".#":
        return tile == "."
    columns = [x]
    if dy and tile in "[]":
        columns.append(x + 1 if tile == "[" else x - 1)
    for column in columns:
        if not push(grid, y + dy, column + dx, dy, dx):
            return False
    for column in columns:
        grid[y + dy][column + dx] = grid[y][column]
        grid[y][column] = "."
    return True


with open("input.txt") as file:
    picture, moves = file.read().split("\n\n")
grid = [list("".join(WIDE[c] for c in row)) for row in picture.split()]
y, x = next((y, row.index("@")) for y, row in enumerate(grid) if "@" in row)

for move in moves.replace("\n", ""):
    dy, dx = STEPS[move]
    if push(grid, y, x, dy, dx):
        y, x = y + dy, x + dx

score = 0
for y, row in enumerate(grid):
    score += sum(100 * y + x for x, tile in enumerate(row) if tile == "[")
print("Part 2:", score)
