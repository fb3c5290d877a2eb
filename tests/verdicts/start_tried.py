import patrol

lab = patrol.read()
# The fault: the start is tried too.
print("Part 2:", sum(patrol.loops(spot, lab) for spot in patrol.visited(lab)))
