from heapq import heappop, heappush
from pathlib import Path

rows = Path("input.txt").read_text().split()
queue = [(0, 1, len(rows) - 2, 1, 0)]
seen = set()
while queue:
    score, x, y, dx, dy = heappop(queue)
    if rows[y][x] == "E":
        print("Part 1:", score)
        break
    if (x, y, dx, dy) in seen:
        continue
    seen.add((x, y, dx, dy))
    for price, ex, ey in ((1, dx, dy), (1001, dy, -dx), (1001, -dy, dx)):
        if rows[y + ey][x + ex] != "#":
            heappush(queue, (score + price, x + ex, y + ey, ex, ey))
