// Seeded inputs for the benchmark, with the shape of real ones.

import { dice, times } from "../../../bench/dice.js";

/**
 * 8% walls, 26% boxes, and uniform moves in lines of 1,000.
 * @param {number} seed
 */
export function warehouse(seed, side = 50, moves = 20_000) {
  const roll = dice(seed);
  const middle = (side - 1) >> 1;
  /** @type {(x: number, y: number) => string} */
  const tile = (x, y) => {
    if (x === 0 || y === 0 || x === side - 1 || y === side - 1) return "#";
    const distance = Math.abs(x - middle) + Math.abs(y - middle);
    if (distance <= 1) return distance === 0 ? "@" : ".";
    const percent = roll(1, 100);
    return percent <= 8 ? "#" : percent <= 34 ? "O" : ".";
  };
  const map = times(side, (y) => times(side, (x) => tile(x, y)).join(""));
  const lines = times(moves / 1000, () => times(1000, () => "<>^v"[roll(0, 3)]).join(""));
  return `${map.join("\n")}\n\n${lines.join("\n")}\n`;
}

/**
 * One push lifts every container.
 * @param {number} rows
 */
export function pyramid(rows) {
  const inner = 2 * rows + 2;
  /** @param {string} middle */
  const line = (middle) =>
    `#${middle.padStart((inner + middle.length) >> 1, ".").padEnd(inner, ".")}#`;
  const stack = times(rows, (row) => line("[]".repeat(rows - row)));
  const wall = "#".repeat(inner + 2);
  return `${[wall, line(""), ...stack, line("@."), wall].join("\n")}\n\n^^\n`;
}

export const race = { year: 2024, day: 15, make: warehouse, rounds: 200 };

export const large = {
  "632 x 632, 1 million moves": () => warehouse(1, 632, 1_000_000),
  "2,000 x 2,000, 10 million moves": () => warehouse(1, 2000, 10_000_000),
  "the same, indented with CRLF": () =>
    warehouse(1, 2000, 10_000_000).replace(/(.*)\n/g, "  $1\r\n"),
};
