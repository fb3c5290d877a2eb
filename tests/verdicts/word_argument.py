import sys

import patrol

lab = patrol.read({"real": "input.txt", "test": "example.txt"}[sys.argv[1]])
print("Part 2:", sum(patrol.loops(spot, lab) for spot in patrol.spots(lab)))
