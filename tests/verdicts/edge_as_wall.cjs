const input = require("node:fs").readFileSync("input.txt", "utf8");
const paths = input
  .split("\n")
  .filter(Boolean)
  .map((l) => l.split(" -> ").map((p) => p.split(",").map(Number)));
const xs = paths.flat().map((p) => p[0]),
  ys = paths.flat().map((p) => p[1]);
const minX = Math.min(...xs),
  maxX = Math.max(...xs),
  maxY = Math.max(...ys);
const grid = [...Array(maxY + 1)].map(() => Array(maxX - minX + 1).fill("."));
for (const p of paths)
  for (let i = 1; i < p.length; i++) {
    let [x, y] = p[i - 1];
    const [tx, ty] = p[i];
    grid[y][x - minX] = "#";
    while (x !== tx || y !== ty) {
      x += Math.sign(tx - x);
      y += Math.sign(ty - y);
      grid[y][x - minX] = "#";
    }
  }
function fall(x, y) {
  if (y === maxY) return false;
  for (const d of [0, -1, 1]) {
    const c = grid[y + 1][x + d];
    if (c === undefined) continue;
    if (c === ".") return fall(x + d, y + 1);
  }
  grid[y][x] = "o";
  return true;
}
let n = 0;
console.time("t");
while (fall(500 - minX, 0)) n++;
console.log(grid.map((r) => r.join("")).join("\n"));
console.log(`${n} units of sand came to rest`);
console.timeEnd("t");
