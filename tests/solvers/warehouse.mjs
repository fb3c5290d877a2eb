// A warehouse solver as a user might write it, with one fault chosen by name, or "none".
// Usage: warehouse.mjs FAULT [FILE]
import { readFileSync } from "node:fs";

const [fault, file = 0] = process.argv.slice(2);
const [map, list] = readFileSync(file, "utf8").split("\n\n");
const STEPS = { "<": [-1, 0], ">": [1, 0], "^": [0, -1], v: [0, 1] };

function moves() {
  if (fault === "first-line-only") return list.split("\n")[0];
  if (fault === "newline-moves") return list.trim().replaceAll("\n", ">");
  const joined = list.replaceAll("\n", "");
  return fault === "last-move-dropped" ? joined.slice(0, -1) : joined;
}

/** Part 1's push on part 2's map: it moves one line of cells, and tears containers apart. */
function pushInLines() {
  const wide = { "#": "##", O: "[]", ".": "..", "@": "@.", "\n": "\n" };
  const grid = [...map].flatMap((sign) => [...wide[sign]]);
  const width = grid.indexOf("\n") + 1;
  for (const sign of moves()) {
    const [robot, step] = [grid.indexOf("@"), STEPS[sign][0] + STEPS[sign][1] * width];
    let end = robot;
    while (!"#.".includes(grid[end])) end += step;
    if (grid[end] === "#") continue;
    for (; end !== robot; end -= step) grid[end] = grid[end - step];
    grid[robot] = ".";
  }
  const score = (cell) => 100 * Math.floor(cell / width) + (cell % width);
  return grid.reduce((sum, sign, cell) => sum + (sign === "[" ? score(cell) : 0), 0);
}

function solve(size) {
  if (fault === "one-half-followed" && size === 2) return pushInLines();
  const rows = map.split("\n");
  const find = (sign) =>
    rows.flatMap((row, y) => [...row].flatMap((it, x) => (it === sign ? { x: x * size, y } : [])));
  const [boxes, [robot]] = [find("O"), find("@")];
  const isWall = ({ x, y }) => rows[y][Math.floor(x / size)] === "#";
  const boxAt = ({ x, y }) => boxes.find((box) => box.y === y && x >= box.x && x < box.x + size);

  for (const sign of moves()) {
    const [dx, dy] = STEPS[sign];
    const shift = (thing) => Object.assign(thing, { x: thing.x + dx, y: thing.y + dy });
    const fronts = (box) => [0, size - 1].map((half) => shift({ x: box.x + half, y: box.y }));
    const inWayOf = (box) =>
      new Set(
        fronts(box)
          .map(boxAt)
          .filter((it) => it && it !== box),
      );
    const meetsWall = (box) => {
      if (fault === "wall-missed" && inWayOf(box).size > 0) return false;
      return fronts(box).some(isWall) || (fault === "one-box-only" && inWayOf(box).size > 0);
    };
    const pushAtOnce = (box) =>
      !meetsWall(box) &&
      fronts(box).every(
        (cell) => [undefined, box].includes(boxAt(cell)) || pushAtOnce(boxAt(cell)),
      ) &&
      shift(box);
    const pushTogether = (first) => {
      const tree = [first];
      for (const box of tree) {
        if (meetsWall(box)) return false;
        tree.push(
          ...[...inWayOf(box)].filter((it) => fault === "moves-twice" || !tree.includes(it)),
        );
      }
      if (fault === "three-at-most" && tree.length > 3) return false;
      tree.forEach(shift);
      return true;
    };

    const ahead = shift({ ...robot });
    const push = fault === "part-of-tree-moves" ? pushAtOnce : pushTogether;
    if (!isWall(ahead) && (!boxAt(ahead) || push(boxAt(ahead)))) shift(robot);
  }

  const score = ({ x, y }) => {
    const side = Math.min(x, rows[0].length * size - x - size);
    if (fault === "nearest-side") return 100 * y + side;
    if (fault === "nearest-edges") return 100 * Math.min(y, rows.length - 1 - y) + side;
    if (fault === "right-half-scored") return 100 * y + x + size - 1;
    return fault === "axes-swapped" ? 100 * x + y : 100 * y + x;
  };
  return boxes.reduce((sum, box) => sum + score(box), 0);
}

console.log(`Part 1: ${solve(1)}\nPart 2: ${solve(2)}`);
