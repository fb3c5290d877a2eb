// A solver for part 1 of the warehouse, with one fault to find.

import { readFileSync } from "node:fs";

type Point = { x: number; y: number };

const [map = "", moves = ""] = readFileSync("input.txt", "utf8").split("\n\n");
const tiles = new Map<string, string>();
const key = ({ x, y }: Point): string => `${x},${y}`;
let robot: Point = { x: 0, y: 0 };
for (const [y, row] of map.split("\n").entries()) {
  for (const [x, tile] of [...row].entries()) {
    if (tile === "@") robot = { x, y };
    else if (tile !== ".") tiles.set(key({ x, y }), tile);
  }
}

function ahead({ x, y }: Point, move: string): Point {
  if (move === "<" || move === ">") return { x: x + (move === "<" ? -1 : 1), y };
  return { x, y: y + (move === "^" ? -1 : 1) };
}

for (const move of moves.replaceAll("\n", "")) {
  const next = ahead(robot, move);
  let end = next;
  while (tiles.get(key(end)) === "O") end = ahead(end, move);
  if (tiles.get(key(next)) === "#") continue;
  if (tiles.delete(key(next))) {
    tiles.set(key(end), "O");
  }
  robot = next;
}

let score = 0;
for (const [place, tile] of tiles) {
  const [x = 0, y = 0] = place.split(",").map(Number);
  if (tile === "O") score += 100 * y + x;
}
console.log("Part 1:", score);
