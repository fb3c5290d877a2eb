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

/**
 * A walled map, and a round of moves repeated until there are 8 million.
 * @param {string[]} rows
 * @param {string} round
 */
function repeating(rows, round) {
  const wall = "#".repeat(rows[0]?.length ?? 0);
  const map = [wall, ...rows, wall].map((row) => `#${row}#\n`).join("");
  return `${map}\n${round.repeat(8_000_000 / round.length)}\n`;
}

const CHAIN = "O".repeat(990);
const GAP = ".".repeat(990);

/** @param {string[]} rows */
const upright = (rows) => times(rows[0]?.length ?? 0, (x) => rows.map((row) => row[x]).join(""));

/**
 * The robot pushes a chain to the far end, walks round it and pushes it back.
 * @param {string} ways The move towards the far end, and the move back.
 * @param {string} aside The moves out of the chain's lane.
 * @param {string} into The moves back into it.
 */
function backAndForth(ways, aside, into) {
  return [...ways].map((way) => way.repeat(990) + aside + way.repeat(991) + into).join("");
}

const TRACK = [`@${CHAIN}${GAP}.`, `.${GAP}${GAP}.`];

/** The robot pushes each of 100 chains one cell in turn, to the far end and then back. */
function zigzag() {
  const rows = [...times(100, (y) => `${y === 0 ? "@" : "."}${CHAIN}${GAP}.`), TRACK[1] ?? ""];
  const trip = (/** @type {string} */ way, /** @type {string} */ back) =>
    (`${way}${back}>`.repeat(99) + way + "<".repeat(99)).repeat(990) +
    (">".repeat(100) + way.repeat(991) + "<".repeat(100));
  return repeating(upright(rows), trip("v", "^") + trip("^", "v"));
}

/** Inputs whose pushes involve 990 loads each. */
const chains = {
  "two blocked chains": () => repeating([`${CHAIN}@${CHAIN}`], "<>"),
  "two blocked chains, upright": () => repeating(upright([`${CHAIN}@${CHAIN}`]), "^v"),
  "1,000 blocked chains in turn": () =>
    repeating(
      times(1000, (y) => (y === 0 ? "@" : ".") + CHAIN),
      "v>".repeat(999) + "^>".repeat(999),
    ),
  "a chain pushed back and forth": () => repeating(TRACK, backAndForth("><", "v", "^")),
  "an upright chain pushed back and forth": () =>
    repeating(upright(TRACK), backAndForth("v^", ">>", "<<")),
  "100 upright chains pushed in turn": zigzag,
};

export const race = { year: 2024, day: 15, make: warehouse, rounds: 200 };

export const large = {
  "632 x 632, 1 million moves": () => warehouse(1, 632, 1_000_000),
  "2,000 x 2,000, 10 million moves": () => warehouse(1, 2000, 10_000_000),
  "the same, indented with CRLF": () =>
    warehouse(1, 2000, 10_000_000).replace(/(.*)\n/g, "  $1\r\n"),
  ...chains,
};
