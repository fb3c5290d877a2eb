# Part 2, with the board as a dictionary keyed by complex numbers. It reads standard input.
import sys

STEPS = {"<": -1, ">": 1, "^": -1j, "v": 1j}


def widened(picture):
    for narrow, wide in [("#", "##"), (".", ".."), ("O", "[]"), ("@", "@.")]:
        picture = picture.replace(narrow, wide)
    return picture


picture, moves = sys.stdin.read().split("\n\n")
rows = widened(picture).split()
tiles = {x + y * 1j: tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
robot = next(place for place in tiles if tiles[place] == "@")

for move in moves:
    if move == "\n":
        continue
    step, moving = STEPS[move], [robot]
    for place in moving:
        ahead = place + step
        if tiles[ahead] == "#":
            break
        if tiles[ahead] in "[]" and ahead not in moving:
            moving += [ahead, ahead + (1 if tiles[ahead] == "[" else -1)]
    else:
        for place in reversed(moving):
            tiles[place + step] = tiles[place]
            tiles[place] = "."
        robot += step

print(int(sum(100 * place.imag + place.real for place in tiles if tiles[place] == "[")))
