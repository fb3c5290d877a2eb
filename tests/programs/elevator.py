# Part 1, by breadth-first search over sorted pairs of floors.
import fileinput
import itertools
import re

floors = {}
with fileinput.input() as file:
    lines = list(file)
for floor, line in enumerate(lines):
    for element, kind in re.findall(r"(\w+)(?:-compatible)? (generator|microchip)", line):
        floors.setdefault(element, [0, 0])[kind == "microchip"] = floor


def is_safe(pairs):
    generators = {generator for generator, _ in pairs}
    return all(chip == generator or chip not in generators for generator, chip in pairs)


def rides(elevator, pairs):
    items = [floor for pair in pairs for floor in pair]
    here = [at for at, floor in enumerate(items) if floor == elevator]
    for load in itertools.combinations_with_replacement(here, 2):
        for to in {elevator - 1, elevator + 1} & {0, 1, 2, 3}:
            moved = [to if at in load else floor for at, floor in enumerate(items)]
            yield to, tuple(sorted(zip(moved[::2], moved[1::2], strict=True)))


edge = {(0, tuple(sorted(map(tuple, floors.values()))))}
seen, steps = set(edge), 0
while edge and (3, ((3, 3),) * len(floors)) not in edge:
    edge = {it for state in edge for it in rides(*state) if is_safe(it[1])} - seen
    seen |= edge
    steps += 1
print("Part 1:", steps)
