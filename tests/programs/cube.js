const text = require("node:fs").readFileSync("input.txt", "utf8");
const [map, path] = text.split(/\r?\n\r?\n/);
const rows = map.split("\n");
let [x, y, dx, dy] = [rows[0].indexOf("."), 0, 1, 0];
const isOnMap = (column, row) => /[.#]/.test(rows[row]?.[column]);
for (const [, count, turn] of path.matchAll(/(\d+)([LR]?)/g)) {
  for (let step = 0; step < Number(count); step++) {
    let [nx, ny] = [x + dx, y + dy];
    if (!isOnMap(nx, ny)) {
      while (isOnMap(nx - dx, ny - dy)) [nx, ny] = [nx - dx, ny - dy];
    }
    if (rows[ny][nx] === "#") break;
    [x, y] = [nx, ny];
  }
  if (turn) [dx, dy] = turn === "R" ? [-dy, dx] : [dy, -dx];
}
console.log("Part 1:", 1000 * (y + 1) + 4 * (x + 1) + (dx ? 1 - dx : 2 - dy));
