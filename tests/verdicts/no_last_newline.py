from pathlib import Path

import patrol

lab = patrol.parse(Path("input.txt").read_text().split("\n"))
print("Part 2:", sum(patrol.loops(spot, lab) for spot in patrol.spots(lab)))
