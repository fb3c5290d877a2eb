# Part 2, with the knots as complex numbers whose y goes up.
from pathlib import Path

WAYS = {"R": 1, "L": -1, "U": 1j, "D": -1j}


def sign(number):
    return (number > 0) - (number < 0)


knots = [0j] * 10
visited = {0j}
for line in Path("input.txt").read_text().splitlines():
    way, count = line.split()
    for _ in range(int(count)):
        knots[0] += WAYS[way]
        for at in range(1, len(knots)):
            gap = knots[at - 1] - knots[at]
            if abs(gap) >= 2:
                knots[at] += complex(sign(gap.real), sign(gap.imag))
        visited.add(knots[-1])
print("Part 2:", len(visited))
