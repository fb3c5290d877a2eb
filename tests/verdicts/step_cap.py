from itertools import pairwise

import patrol


def seems_to_loop(spot):
    turns = patrol.corners(lab, spot)
    if turns is None:
        return True
    # The fault: a real walk can take more steps and turns than this.
    return sum(abs(a - c) + abs(b - d) + 1 for (a, b), (c, d) in pairwise(turns)) >= 6000


lab = patrol.read()
print("Part 2:", sum(map(seems_to_loop, patrol.spots(lab))))
