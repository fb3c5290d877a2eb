# Part 1, with the board as sets of tuples inside an object. Its input is beside the script.
from pathlib import Path

STEPS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}


class Warehouse:
    def __init__(self, rows):
        cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
        self.walls = {(x, y) for x, y in cells if rows[y][x] == "#"}
        self.boxes = {(x, y) for x, y in cells if rows[y][x] == "O"}
        self.x, self.y = next((x, y) for x, y in cells if rows[y][x] == "@")

    def drive(self, dx, dy):
        first = last = (self.x + dx, self.y + dy)
        while last in self.boxes:
            last = (last[0] + dx, last[1] + dy)
        if last in self.walls:
            return
        if first != last:
            self.boxes.add(last)
            self.boxes.remove(first)
        self.x, self.y = first


picture, moves = (Path(__file__).resolve().parent / "day15.in").read_text().split("\n\n")
warehouse = Warehouse(picture.split("\n"))
for line in moves.split():
    for move in line:
        warehouse.drive(*STEPS[move])
print("Part 1:", sum(100 * y + x for x, y in warehouse.boxes))
