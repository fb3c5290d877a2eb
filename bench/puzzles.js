// Each puzzle brings its inputs in the bench.js of its own folder.

import { existsSync, readdirSync } from "node:fs";

const FOLDER = new URL("../crate/puzzles/", import.meta.url);

/**
 * @typedef {object} PuzzleBench
 * @property {string} name
 * @property {{ year: number, day: number, make: (seed: number) => string, rounds: number }} race
 * @property {Record<string, () => string>} large The inputs that show how it scales.
 */

/** @type {PuzzleBench[]} */
export const PUZZLES = [];
for (const name of readdirSync(FOLDER)) {
  const file = new URL(`${name}/bench.js`, FOLDER);
  if (existsSync(file)) PUZZLES.push({ name, ...(await import(file.href)) });
}
