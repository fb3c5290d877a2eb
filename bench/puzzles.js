// A puzzle may bring its inputs in a bench.js in its own folder. Any other gets those of its generator.

import { existsSync } from "node:fs";
import { LARGER } from "./larger.js";
import { freshEngine } from "./measure.js";

const FOLDER = new URL("../crate/puzzles/", import.meta.url);

/**
 * @typedef {object} PuzzleBench
 * @property {import("../www/pkg/gridyard.js").Kind} name
 * @property {{ year: number, day: number, make: (seed: number) => string, rounds: number }} race
 * @property {Record<string, () => string>} large The inputs that show how it scales.
 */

/** @type {PuzzleBench[]} */
export const PUZZLES = [];
const { engine } = await freshEngine();
for (const { id: name, year, day } of engine.__puzzles()) {
  const file = new URL(`${name}/bench.js`, FOLDER);
  const make = (/** @type {number} */ seed) => engine.__officialInput(name, seed);
  const larger = LARGER[name];
  const large = larger
    ? { "real size": () => make(1), "about ten times that": () => larger(make(1)) }
    : {};
  const own = existsSync(file) ? await import(file.href) : {};
  PUZZLES.push({ name, race: { year, day, make, rounds: 4 }, large, ...own });
}
