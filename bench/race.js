// `solve(text)` against advent-of-code-wasm, turn and turn about in one process.

import peer from "advent-of-code-wasm";
import { answersOf, freshEngine, median, rounded, timed } from "./measure.js";
import { PUZZLES } from "./puzzles.js";

/**
 * The seeds on which the peer is wrong. It misses 60 wet cells that a plain flood finds too, and
 * sorts a burrow for less energy than one step of a `D` that must move.
 * @type {Partial<Record<string, number>>}
 */
const PEER_IS_WRONG = { water: 5, burrow: 2 };
/** @param {string} name */
const seedsOf = (name) => [1, 2, 3, 4, 5].map((seed) => (seed === PEER_IS_WRONG[name] ? 6 : seed));
const WARM_UP_TIME = 500;
/** Rounds go on for at least this long, since the quickest days take microseconds. */
const LEAST_TIME = 1_500;

export async function race() {
  const { engine } = await freshEngine();
  const rows = PUZZLES.map(({ name, race: { year, day, make, rounds } }) => {
    // A text is left to show its own day, if it can.
    const named = "error" in engine.solve(make(1)) ? name : undefined;
    const entries = seedsOf(name).map((seed) => ({
      text: make(seed),
      ours: Array.of(),
      theirs: Array.of(),
    }));
    const askPeer = (/** @type {string} */ text) =>
      [1, 2].map((part) => peer.solve(year, day, part, text));
    // The runtime compiles a function well only once it is hot.
    for (const end = performance.now() + WARM_UP_TIME; performance.now() < end; ) {
      for (const { text } of entries) engine.solve(text, named);
    }
    for (const end = performance.now() + WARM_UP_TIME; performance.now() < end; ) {
      for (const { text } of entries) askPeer(text);
    }
    // Inputs take turns, so that the processor cannot learn the branches of any one.
    const end = performance.now() + LEAST_TIME;
    for (let round = 0; round < rounds || performance.now() < end; round++) {
      for (const entry of entries) {
        const theirs = timed(() => askPeer(entry.text));
        const ours = timed(() => engine.solve(entry.text, named));
        if (answersOf(ours.result) !== theirs.result.join(" ")) {
          throw new Error(`${name}: ${answersOf(ours.result)} here, but ${theirs.result} there`);
        }
        entry.ours.push(ours.milliseconds);
        entry.theirs.push(theirs.milliseconds);
      }
    }
    const ratios = entries.map(({ ours, theirs }) => rounded(median(theirs) / median(ours)));
    const row = {
      "Gridyard, ms": rounded(median(entries.map(({ ours }) => median(ours)))),
      "peer, ms": rounded(median(entries.map(({ theirs }) => median(theirs)))),
      "times faster": median(ratios),
      "on each input": ratios.join(" "),
    };
    return [name, row];
  });
  console.log("Both answers from text, as medians. The answers agree.");
  console.table(Object.fromEntries(rows));
}
