// Seeded inputs for the benchmark, with the shape of real ones.

import { dice, times } from "../../../bench/dice.js";

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {import("../../../bench/dice.js").Roll} Roll */

/**
 * A group of shelves, a cup or a comb, centred near `x` with its top at `y`.
 * @type {(roll: Roll, x: number, y: number) => Cell[][]}
 */
const obstacle = (roll, x, y) => {
  const half = roll(4, 9);
  const kind = roll(0, 2);
  if (kind === 0) {
    /** @type {(left: number, level: number) => Cell[]} */
    const shelf = (left, level) => [
      [left, level],
      [left + 4, level],
    ];
    return times(4, (row) =>
      times(row + 1, (at) => shelf(x - 2 - 3 * row + 6 * at, y + 3 * row)),
    ).flat();
  }
  if (kind === 1) {
    const base = y + roll(8, 10);
    /** @type {(lip: number, wall: number) => Cell[]} */
    const side = (lip, wall) => [
      [lip, y],
      [lip, y + 2],
      [wall, y + 2],
      [wall, base],
    ];
    return [[...side(x - 2, x - half), ...side(x + 2, x + half).reverse()]];
  }
  /** @type {(at: number) => Cell[]} */
  const tooth = (at) => [
    [at, y + 10],
    [at, y + roll(0, 9)],
    [at, y + 10],
  ];
  return [times(half + 1, (index) => tooth(x - half + 2 * index)).flat()];
};

/**
 * Each obstacle stands where sand spills off the one above, and most lines are repeats.
 * @param {number} seed
 */
export function sand(seed, depth = 170) {
  const roll = dice(seed);
  /** @type {Cell[][]} */
  const paths = [];
  const taken = new Set();
  const fall = [500];
  const stream = () => fall.at(-1) ?? 500;
  for (let top = roll(13, 17); top < depth - 12; top += roll(13, 15)) {
    for (const path of obstacle(roll, stream() + roll(-1, 1), top)) {
      paths.push(path);
      path.forEach(([x2, y2], index) => {
        const [x1, y1] = path[index - 1] ?? [x2, y2];
        for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
          for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) taken.add(`${x},${y}`);
        }
      });
    }
    while (fall.length <= top + 11) {
      const next = [0, -1, 1]
        .map((drift) => stream() + drift)
        .find((x) => !taken.has(`${x},${fall.length}`));
      if (next === undefined) taken.add(`${fall.pop()},${fall.length}`);
      else fall.push(next);
    }
  }
  paths.push([
    [stream() - 6, depth],
    [stream() + 6, depth],
  ]);
  const lines = paths.map((path) => path.join(" -> "));
  const pick = () => lines[roll(0, lines.length - 1)] ?? "";
  const repeats = times(
    2 * lines.length,
    () => times(3, pick).sort((a, b) => b.length - a.length)[0],
  );
  const shuffled = [...lines, ...repeats].map((line) => ({ line, order: roll(0, 1e9) }));
  return shuffled
    .sort((a, b) => a.order - b.order)
    .map(({ line }) => `${line}\n`)
    .join("");
}

/**
 * About 32 MiB of rock, with a shelf at the greatest depth.
 * @param {(roll: Roll) => string} piece
 */
function longest(piece) {
  const roll = dice(1);
  const block = times(50_000, () => piece(roll)).join("");
  return `-9000,10000 -> 9000,10000\n${block.repeat(((32 << 20) - 100) / block.length)}`;
}

export const race = { year: 2022, day: 14, make: sand, rounds: 200 };

export const large = {
  "depth 3,162": () => sand(1, 3162),
  "depth 10,000": () => sand(1, 10_000),
  "100 million grains in both parts": () => "-20000,10000 -> 20000,10000\n",
  "32 MiB of lone points": () => longest((roll) => `${roll(0, 99)},${roll(0, 9)}\n`),
  "32 MiB of tall walls": () =>
    longest((roll) => {
      const x = roll(-9500, 10_500);
      return `${x},${roll(600, 999)} -> ${x},${roll(9000, 9999)}\n`;
    }),
};
