import warehouse

cells, lines = warehouse.read(1)
# The fault: one line of moves only.
print("Part 1:", sum(100 * y + x for x, y in warehouse.boxes_after(cells, lines[0])))
