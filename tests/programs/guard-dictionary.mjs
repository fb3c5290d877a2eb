// Part 1, with the map as an object keyed by position. It awaits its file.
import { readFile } from "node:fs/promises";

const text = await readFile(new URL("./data/06.txt", import.meta.url), "utf8");
const map = {};
let [x, y] = [0, 0];
for (const [row, line] of text.trim().split("\n").entries()) {
  for (const [column, tile] of [...line].entries()) {
    map[[column, row]] = tile;
    if (tile === "^") [x, y] = [column, row];
  }
}

let [dx, dy] = [0, -1];
while (map[[x, y]]) {
  map[[x, y]] = "X";
  while (map[[x + dx, y + dy]] === "#") [dx, dy] = [-dy, dx];
  [x, y] = [x + dx, y + dy];
}
console.log(Object.values(map).filter((tile) => tile === "X").length);
