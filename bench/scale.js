// The largest inputs, each beside one a tenth of the work, with the wasm memory that they take.

import { building, pyramid, sand, spread, warehouse } from "./inputs.js";
import { answersOf, freshEngine, median, rounded, timed } from "./measure.js";

const RUNS = 3;
/** @param {number} pairs */
const onFloorOne = (pairs) => building(Array.from({ length: pairs }, () => [0, 0]));

/** @type {Record<string, () => string>} */
const INPUTS = {
  "warehouse 632 x 632, 1 million moves": () => warehouse(1, 632, 1_000_000),
  "warehouse 2,000 x 2,000, 10 million moves": () => warehouse(1, 2000, 10_000_000),
  "the same, indented with CRLF": () =>
    warehouse(1, 2000, 10_000_000).replace(/(.*)\n/g, "  $1\r\n"),
  "sand, depth 3,162": () => sand(1, 3162),
  "sand, depth 10,000": () => sand(1, 10_000),
  "sand, 100 million grains in both parts": () => "-20000,10000 -> 20000,10000\n",
  "elevator, 5 pairs on floor 1": () => onFloorOne(5),
  "elevator, 50 pairs on floor 1": () => onFloorOne(50),
};

/** @param {string} text */
async function solved(text, runs = RUNS) {
  const { engine, peakMebibytes } = await freshEngine();
  const times = Array.from({ length: runs }, () => timed(() => engine.solve(text)));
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

export async function scale() {
  const rows = new Map();
  for (const [name, make] of Object.entries(INPUTS)) rows.set(name, await solved(make()));
  const spreads = [];
  for (let seed = 1; seed <= 20; seed++) spreads.push(await solved(spread(seed), 1));
  spreads.sort((a, b) => a.ms - b.ms);
  rows.set("elevator, 20 pairs spread: median of 20", spreads[10]);
  rows.set("elevator, 20 pairs spread: slowest of 20", spreads.at(-1));
  for (const size of [158, 500]) rows.set(`one push of a ${size}-row pyramid`, await pushed(size));
  console.log("Scale");
  console.table(Object.fromEntries(rows));
}
