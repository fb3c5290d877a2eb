import patrol

lab = patrol.read()
# The fault: the start is tried too.
found = [spot for spot in sorted(patrol.visited(lab)) if patrol.loops(spot, lab)]
for x, y in found:
    print(f"loop at {x},{y}")
print(len(found))
