import re
from pathlib import Path

rows = Path("input.txt").read_text().split()
total = 0
for y, row in enumerate(rows):
    for match in re.finditer(r"\d+", row):
        x, end = match.span()
        near = "".join(it[max(x - 1, 0) : end + 1] for it in rows[max(y - 1, 0) : y + 2])
        if re.search(r"[^\d.]", near):
            total += int(match[0])
print("Part 1:", total)
