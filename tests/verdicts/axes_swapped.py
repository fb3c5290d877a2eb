import warehouse

cells, lines = warehouse.read(2)
# The fault: x and y are swapped.
print(sum(100 * x + y for x, y in warehouse.boxes_after(cells, "".join(lines))))
