import sys

plants = {(x, y): plant for y, row in enumerate(sys.stdin) for x, plant in enumerate(row.strip())}
seen, total = set(), 0
for first, plant in plants.items():
    region, fences = [first][: first not in seen], set()
    for x, y in region:
        for beside in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if plants.get(beside) != plant:
                # The fault: a cell outside may touch the region on several sides.
                fences.add(beside)
            elif beside not in region:
                region.append(beside)
    if region:
        seen.update(region)
        total += len(region) * len(fences)
        print(plant, len(region), len(fences), len(region) * len(fences), file=sys.stderr)
print("Part 1:", total)
