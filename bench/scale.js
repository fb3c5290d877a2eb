// The largest inputs, each beside one a tenth of the work, with the wasm memory that they take.

import { spread } from "../crate/puzzles/elevator/bench.js";
import { pyramid } from "../crate/puzzles/warehouse/bench.js";
import { JUNK } from "./junk.js";
import { answersOf, freshEngine, median, rounded, timed } from "./measure.js";
import { PUZZLES } from "./puzzles.js";

const RUNS = 3;

/** @param {string} text @param {import("../www/pkg/gridyard.js").Kind} puzzle */
async function solved(text, puzzle, runs = RUNS) {
  const { engine, peakMebibytes } = await freshEngine();
  const times = Array.from({ length: runs }, () => timed(() => engine.solve(text, puzzle)));
  const answers = times.map(({ result }) => answersOf(result))[0];
  return {
    ms: rounded(median(times.map(({ milliseconds }) => milliseconds))),
    "peak MiB": peakMebibytes(),
    answers,
  };
}

/** @param {number} rows */
async function pushed(rows) {
  const { engine, peakMebibytes } = await freshEngine();
  const simulation = new engine.Simulation(pyramid(rows), 2);
  const times = Array.from({ length: 21 }, () => {
    simulation.seek(0);
    return timed(() => simulation.seek(1)).milliseconds;
  });
  return { ms: rounded(median(times)), "peak MiB": peakMebibytes() };
}

/**
 * Timed on the first call, before the runtime has compiled anything well.
 * @param {string} text
 */
async function refused(text) {
  const { engine, peakMebibytes } = await freshEngine();
  const { result, milliseconds } = timed(() => engine.solve(text));
  if (!("error" in result)) throw new Error("junk was accepted");
  return { ms: rounded(milliseconds), "peak MiB": peakMebibytes() };
}

export async function scale() {
  const rows = new Map();
  for (const { name, large } of PUZZLES) {
    for (const [size, make] of Object.entries(large))
      rows.set(`${name}, ${size}`, await solved(make(), name));
  }
  const spreads = [];
  for (let seed = 1; seed <= 20; seed++) spreads.push(await solved(spread(seed), "elevator", 1));
  spreads.sort((a, b) => a.ms - b.ms);
  rows.set("elevator, 20 pairs spread: median of 20", spreads[10]);
  rows.set("elevator, 20 pairs spread: slowest of 20", spreads.at(-1));
  for (const size of [158, 500]) rows.set(`one push of a ${size}-row pyramid`, await pushed(size));
  for (const [kind, make] of Object.entries(JUNK)) rows.set(`junk, ${kind}`, await refused(make()));
  console.log("Scale");
  console.table(Object.fromEntries(rows));
}
