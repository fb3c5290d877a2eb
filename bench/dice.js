// What the puzzles' seeded inputs are made with.

/** @typedef {(low: number, high: number) => number} Roll */

/**
 * Draws whole numbers from low to high, both included.
 * @param {number} seed
 * @returns {Roll}
 */
export function dice(seed) {
  let state = Math.imul(seed, 2654435761) | 1;
  return (low, high) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
}

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
