"""A right warehouse for the programs beside it."""

STEPS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}
WIDE = {"#": "##", "O": "[]", ".": "..", "@": "@."}


def read(part):
    with open("input.txt") as file:
        top, bottom = file.read().split("\n\n")
    rows = ["".join(WIDE[sign] if part == 2 else sign for sign in row) for row in top.split()]
    cells = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    return cells, bottom.split()


def boxes_after(cells, moves):
    robot = next(cell for cell, sign in cells.items() if sign == "@")
    for move in moves:
        dx, dy = STEPS[move]
        pushed = [robot]
        for x, y in pushed:
            ahead = cells[x + dx, y + dy]
            if ahead == "#":
                break
            for side in {"O": [0], "[": [0, 1], "]": [0, -1]}.get(ahead, []):
                if (x + dx + side, y + dy) not in pushed:
                    pushed.append((x + dx + side, y + dy))
        else:
            moved = {(x + dx, y + dy): cells[x, y] for x, y in pushed}
            cells |= dict.fromkeys(pushed, ".") | moved
            robot = (robot[0] + dx, robot[1] + dy)
    return [cell for cell, sign in cells.items() if sign in "O["]
