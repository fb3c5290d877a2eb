// A solver for part 1 of the sand, with one fault to find.

const fs = require("node:fs");

const rock = new Set();
let depth = 0;
for (const line of fs.readFileSync("input.txt", "utf8").trim().split("\n")) {
  const corners = line.split(" -> ").map((it) => it.split(",").map(Number));
  for (let i = 1; i < corners.length; i++) {
    const [[x1, y1], [x2, y2]] = [corners[i - 1], corners[i]];
    for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++)
      for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) rock.add(`${x},${y}`);
    depth = Math.max(depth, y1, y2);
  }
}

const sand = new Set();
const isFree = (x, y) => !rock.has(`${x},${y}`) && !sand.has(`${x},${y}`);

function drop() {
  let x = 500;
  for (let y = 0; y <= depth; y++) {
    if (isFree(x, y + 1)) continue;
    if (isFree(x - 1, y + 1) && isFree(x - 1, y)) x--;
    else if (isFree(x + 1, y + 1)) x++;
    else {
      sand.add(`${x},${y}`);
      return true;
    }
  }
  return false;
}

let grains = 0;
while (isFree(500, 0) && drop()) {
  grains++;
}
console.log("Part 1:", grains);
