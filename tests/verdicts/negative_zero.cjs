const fs = require("node:fs");
const { isDeepStrictEqual: same } = require("util");
const rows = fs.readFileSync("input.txt", "utf8").trim().split("\n");
let y = rows.findIndex((r) => r.includes("^")),
  x = rows[y].indexOf("^"),
  dir = [0, -1];
const seen = new Set();
while (rows[y]?.[x]) {
  seen.add(`${x},${y}`);
  if (rows[y + dir[1]]?.[x + dir[0]] === "#") dir = [-dir[1], dir[0]];
  else if (same(dir, [0, -1])) y--;
  else if (same(dir, [1, 0])) x++;
  else if (same(dir, [0, 1])) y++;
  else x--;
}
console.log("Part 1:", seen.size);
