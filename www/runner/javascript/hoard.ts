// A worker cannot ask how much memory it holds, and running out crashes its process. This catches
// the quickest way of getting there, by counting what is made, whether or not it is still held.

import type { Hooks } from "./script.ts";

/** Bytes. A grid that is made afresh for each try is far smaller. */
const HUGE_ARRAY = 2 ** 22;
const MOST_BYTES = 2 ** 30;
const BYTES_PER_ITEM = 8;

/** A run with no time limit may rightly make and drop any amount, so it is not watched. */
export function hoardWatch(timeLimit: number): Hooks["weigh"] {
  if (timeLimit === Infinity) return (array) => array;
  let total = 0;
  return (array) => {
    const { length = 0, byteLength = length * BYTES_PER_ITEM } = Object(array);
    if (byteLength >= HUGE_ARRAY) total += byteLength;
    if (total > MOST_BYTES) throw new RangeError("out of memory: it has made 1 GiB of arrays");
    return array;
  };
}
