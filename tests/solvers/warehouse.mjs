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
  if (fault === "directions-swapped")
    return joined.replace(/[v^]/g, (sign) => (sign === "v" ? "^" : "v"));
  return fault === "last-move-dropped" ? joined.slice(0, -1) : joined;
}

function widened() {
  const wide = { "#": "##", O: "[]", ".": "..", "@": "@.", "\n": "\n" };
  return [...map].flatMap((sign) => [...wide[sign]]);
}

function scoreOf(grid, width) {
  const score = (cell) => 100 * Math.floor(cell / width) + (cell % width);
  return grid.reduce((sum, sign, cell) => sum + (sign === "[" ? score(cell) : 0), 0);
}

/** Part 1's push on part 2's map: it moves one line of cells, and tears containers apart. */
function pushInLines() {
  const grid = widened();
  const width = grid.indexOf("\n") + 1;
  for (const sign of moves()) {
    const [robot, step] = [grid.indexOf("@"), STEPS[sign][0] + STEPS[sign][1] * width];
    let end = robot;
    while (!"#.".includes(grid[end])) end += step;
    if (grid[end] === "#") continue;
    for (; end !== robot; end -= step) grid[end] = grid[end - step];
    grid[robot] = ".";
  }
  return scoreOf(grid, width);
}

/** Finds the right cells, but always moves them from the top down. */
function pushFromTheTop() {
  const grid = widened();
  const width = grid.indexOf("\n") + 1;
  let robot = grid.indexOf("@");
  grid[robot] = ".";
  for (const sign of moves()) {
    const step = STEPS[sign][0] + STEPS[sign][1] * width;
    const cells = new Set([robot]);
    for (const cell of cells) {
      const side = { "[": 1, "]": -1 }[grid[cell + step]];
      if (side) cells.add(cell + step);
      if (side && grid[cell + step + side] !== "#") cells.add(cell + step + side);
    }
    if ([...cells].some((cell) => grid[cell + step] === "#")) continue;
    cells.delete(robot);
    for (const cell of [...cells].sort((a, b) => (step === 1 ? b - a : a - b)))
      [grid[cell + step], grid[cell]] = [grid[cell], "."];
    robot += step;
    grid[robot] = ".";
  }
  return scoreOf(grid, width);
}

function solve(size) {
  if (fault === "wrong-order" && size === 2) return pushFromTheTop();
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
    const pushEagerly = (box) => {
      inWayOf(box).forEach(pushEagerly);
      return !meetsWall(box) && inWayOf(box).size === 0 && shift(box);
    };
    const pushTogether = (first) => {
      const tree = [first];
      for (const box of tree) {
        if (meetsWall(box)) return false;
        tree.push(
          ...[...inWayOf(box)].filter((it) => fault === "moves-twice" || !tree.includes(it)),
        );
      }
      if (fault === "three-at-most" && tree.length > 3) return false;
      // In a set of positions, a box that lands on one that is yet to move is lost with it.
      const lands = (box) => tree.some((it) => it.x === box.x + dx && it.y === box.y + dy);
      for (const box of fault === "set-of-positions" ? tree.filter(lands) : [])
        boxes.splice(boxes.indexOf(box), 1);
      tree.forEach(shift);
      return true;
    };

    const ahead = shift({ ...robot });
    const push =
      { "part-of-tree-moves": pushAtOnce, "eager-push": pushEagerly }[fault] ?? pushTogether;
    if (!isWall(ahead) && (!boxAt(ahead) || push(boxAt(ahead)))) shift(robot);
  }

  const score = ({ x, y }) => {
    const side = Math.min(x, rows[0].length * size - x - size);
    if (fault === "nearest-side") return 100 * y + side;
    if (fault === "nearest-edges") return 100 * Math.min(y, rows.length - 1 - y) + side;
    if (fault === "right-half-scored") return 100 * y + x + size - 1;
    if (fault === "both-halves-scored") return size * (100 * y + x) + size - 1;
    if (fault === "scored-from-one") return 100 * (y + 1) + x + 1;
    return fault === "axes-swapped" ? 100 * x + y : 100 * y + x;
  };
  return boxes.reduce((sum, box) => sum + score(box), 0);
}

const first = solve(1);
const second = solve(2) + (fault === "part-1-carried-over" ? first : 0);
console.log(`Part 1: ${first}\nPart 2: ${second}`);
