// Timing, and a fresh copy of the shipped module.

import { readFileSync } from "node:fs";

const PACKAGE = new URL("../www/pkg/", import.meta.url);
let copies = 0;

/** Each copy has a memory of its own, whose size is its peak, since wasm never shrinks. */
export async function freshEngine() {
  /** @type {typeof import("../www/pkg/gridyard.js")} */
  const engine = await import(`${PACKAGE}gridyard.js?copy=${copies++}`);
  const { memory } = engine.initSync({
    module: readFileSync(new URL("gridyard_bg.wasm", PACKAGE)),
  });
  return { engine, peakMebibytes: () => Math.round(memory.buffer.byteLength / 2 ** 20) };
}

/** @type {<T>(job: () => T) => { result: T, milliseconds: number }} */
export const timed = (job) => {
  const start = performance.now();
  const result = job();
  return { result, milliseconds: performance.now() - start };
};

/** @param {number[]} numbers */
export const median = (numbers) =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

/** @param {number} number */
export const rounded = (number) => Number(number.toPrecision(3));

/** @param {import("../www/pkg/gridyard.js").Solved} solved */
export function answersOf(solved) {
  if ("error" in solved) throw new Error(solved.error.message);
  return [solved.part1 ?? solved.status1, solved.part2 ?? solved.status2].join(" ");
}
