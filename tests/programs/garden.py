# Part 1, which floods each region from its first cell.
from pathlib import Path

rows = Path("input.txt").read_text().split()
plants = {(x, y): plant for y, row in enumerate(rows) for x, plant in enumerate(row)}
seen = set()


def price_from(first):
    region, fences = [first], 0
    seen.add(first)
    for x, y in region:
        for beside in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if plants.get(beside) != plants[first]:
                fences += 1
            elif beside not in seen:
                seen.add(beside)
                region.append(beside)
    return len(region) * fences


total = 0
for cell in plants:
    if cell not in seen:
        total += price_from(cell)
print("Part 1:", total)
