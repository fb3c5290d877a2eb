// A guard solver that tries each obstacle in turn, with one fault chosen by name, or "none".
// Usage: solver.mjs FAULT [trace]. Each line of input is a map, with spaces between its rows, and
// a blank line ends the output for each.
import { createInterface } from "node:readline";

const [fault, trace] = process.argv.slice(2);
let rows = [];
const tile = (x, y) => (fault === "negative-index" ? rows.at(y)?.at(x) : rows[y]?.[x]);

/** Every state from `from` on, or nothing for a loop. */
function walk(from, hasObstacle = false) {
  const [states, turns] = [[], new Set()];
  for (let { x, y, dx, dy } = from; rows[y]?.[x]; x += dx, y += dy) {
    states.push({ x, y, dx, dy });
    while (tile(x + dx, y + dy) === "#") {
      const isByPosition = fault === "loop-by-position" && hasObstacle;
      const turn = isByPosition ? `${x},${y}` : `${x},${y},${dx},${dy}`;
      if (turns.has(turn)) return undefined;
      turns.add(turn);
      [dx, dy] = [-dy || 0, dx];
      if (fault === "one-turn") break;
    }
  }
  return states;
}

function loopsWith({ x, y }, from) {
  const before = rows[y][x];
  if (before === "#" || (before === "^" && fault !== "obstacle-on-start")) return false;
  rows[y][x] = "#";
  const loops = !walk(from, true);
  rows[y][x] = before;
  return loops;
}

const nameOf = ({ x, y }) => `${x},${y}`;
const once = (cells) =>
  fault === "counted-twice" ? cells : [...new Map(cells.map((it) => [nameOf(it), it])).values()];

for await (const line of createInterface({ input: process.stdin })) {
  rows = line
    .trim()
    .split(" ")
    .map((row) => [...row]);
  const y = rows.findIndex((row) => row.includes("^"));
  const start = { x: rows[y].indexOf("^"), y, dx: 0, dy: -1 };
  const states = walk(start) ?? [];
  const traps =
    fault === "obstacle-on-walked-path"
      ? once(states.filter((cell, index) => index > 0 && loopsWith(cell, states[index - 1])))
      : once(states).filter((cell) => loopsWith(cell, start));
  if (trace) for (const trap of traps) console.log(`loop at ${nameOf(trap)}`);
  console.log(`${once(states).length}\n${traps.length}\n`);
}
