import warehouse

cells, lines = warehouse.read(1)
total = 0
for x, y in warehouse.boxes_after(cells, "".join(lines)):
    # The fault: rows are counted from 1.
    score = 100 * (y + 1) + x
    print(f"box at {x},{y} scores {score}")
    total += score
print(total)
