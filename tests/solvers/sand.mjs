// A sand solver that drops one grain at a time, with one fault chosen by name, or "none".
// Usage: sand.mjs FAULT [FILE]
import { readFileSync } from "node:fs";

const [fault, file = 0] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").trim().split("\n");
const paths = lines.map((line) => line.split(" -> ").map((point) => point.split(",").map(Number)));
const lowest = Math.max(...paths.flat().map(([, y]) => y));
const columns = paths.flat().map(([x]) => x);
const [left, right] = [Math.min(...columns), Math.max(...columns)];

function drawRock() {
  const grid = new Uint8Array(1000 * (lowest + 5));
  for (const path of paths) {
    path.slice(1).forEach(([x2, y2], index) => {
      const [from, to] = [1000 * path[index][1] + path[index][0], 1000 * y2 + x2];
      if (fault === "backward-segments" && to < from) return;
      const last = Math.max(from, to) - (fault === "end-points" ? 1 : 0);
      const stride = x2 === path[index][0] ? 1000 : 1;
      for (let cell = Math.min(from, to); cell <= last; cell += stride) grid[cell] = 1;
    });
  }
  return grid;
}

function pour(grid, hasFloor) {
  const floor = lowest + ({ "floor-too-high": 1, "floor-too-low": 3 }[fault] ?? 2);
  const drifts = fault === "right-before-left" ? [0, 1, -1] : [0, -1, 1];
  const isOutside = (x) => fault === "narrow-floor" && hasFloor && (x < left || x > right);
  const isFree = (x, y) => y < floor && !grid[1000 * y + x] && !isOutside(x);
  const miscount = fault === "last-grain" ? 1 : 0;
  for (let grains = 0; ; grains++) {
    if (grid[500]) return grains - miscount;
    let [x, y] = [500, 0];
    for (; ; y++) {
      if (!hasFloor && y >= lowest) return grains + miscount;
      const drift = drifts.find((it) => isFree(x + it, y + 1));
      if (drift === undefined) break;
      x += drift;
    }
    grid[1000 * y + x] = 1;
  }
}

const cave = drawRock();
console.log(pour(cave, false), pour(fault === "part-1-carried-over" ? cave : drawRock(), true));
