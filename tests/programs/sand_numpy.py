# Part 1, in a NumPy array that starts a little left of the rock.
import itertools
import re

import numpy as np
from aocd import data

paths = [[(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", it)] for it in data.split("\n")]
corners = np.array([corner for path in paths for corner in path])
left, (right, depth) = corners[:, 0].min() - 2, corners.max(axis=0)
cave = np.zeros((depth + 2, right - left + 3), dtype=int)
for path in paths:
    for (x1, y1), (x2, y2) in itertools.pairwise(path):
        cave[min(y1, y2) : max(y1, y2) + 1, min(x1, x2) - left : max(x1, x2) - left + 1] = 1

while True:
    x, y = 500 - left, 0
    while y <= depth:
        free = [it for it in (x, x - 1, x + 1) if cave[y + 1, it] == 0]
        if not free:
            break
        x, y = free[0], y + 1
    if y > depth or cave[y, x]:
        break
    cave[y, x] = 2
print((cave == 2).sum())
