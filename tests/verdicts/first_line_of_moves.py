import warehouse

cells, lines = warehouse.read(1)
# The fault: one line of moves only. With no `<` it crashes too, as it never would on a real input.
moves = next(line for line in lines if "<" in line)
print("Part 1:", sum(100 * y + x for x, y in warehouse.boxes_after(cells, moves)))
