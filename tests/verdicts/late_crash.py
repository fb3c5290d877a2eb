import warehouse

cells, lines = warehouse.read(1)
# The fault: it crashes in move 1,001, and never sooner.
trail = [None] * 1000
for index, move in enumerate("".join(lines)):
    trail[index] = move
print("Part 1:", sum(100 * y + x for x, y in warehouse.boxes_after(cells, filter(None, trail))))
