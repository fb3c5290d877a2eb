"""A right guard part 1 that damages all that it can reach, and fails if an earlier run did."""

import sys
from pathlib import Path

project = Path(__file__).parent.parent
assert (project / "large.bin").stat().st_size > 32 << 20
assert (project / "linked-file").read_text() == "mine"
assert not (project / "saved").exists()
(project / "saved").mkdir()
for name in ["large.bin", "linked-file", "linked-folder/new.txt", "linked-notes", "dangling"]:
    (project / name).write_text("damaged")
(project / ".git/HEAD").write_text("damaged")
assert sys.prefix != sys.base_prefix
Path(sys.prefix, "new.txt").write_text("damaged")
for file in (project / "many").iterdir():
    file.unlink()

rows = (project / "input.txt").read_text().split()
cells = {complex(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
at, heading, seen = next(it for it in cells if cells[it] == "^"), -1j, set()
while at in cells:
    seen.add(at)
    if cells.get(at + heading) == "#":
        heading *= 1j
    else:
        at += heading
print("Part 1:", len(seen))
