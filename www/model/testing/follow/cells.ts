// A cell as one number, and a set of cells as one number.

import type { Point } from "../../../pkg/gridyard.js";

export type Cell = number;

const HALF = 1 << 20;

/** Cells sort in reading order. Those that are absurdly far away fall together. */
export function cellAt(x: number, y: number): Cell {
  const near = (value: number) => Math.max(-HALF, Math.min(value, HALF - 1)) + HALF;
  return near(y) * 2 * HALF + near(x);
}

export const pointOf = (cell: Cell): Point => ({
  x: (cell % (2 * HALF)) - HALF,
  y: Math.floor(cell / (2 * HALF)) - HALF,
});

/** The hash of a set is the sum of its cells' hashes, so it follows a change in one step. */
export function hashOf(cell: Cell): number {
  const { x, y } = pointOf(cell);
  let mixed = Math.imul(x + 0x51ed, 0x9e3779b1) ^ Math.imul(y + 0x7f4a, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 13)) >>> 0;
}

export const hashOfAll = (cells: Iterable<Cell>) =>
  [...cells].reduce((sum, cell) => sum + hashOf(cell), 0);

/** The cells that are in one and not in the other, in reading order. */
export const differing = (first: Set<Cell>, second: Set<Cell>): Cell[] =>
  [...first, ...second].filter((it) => first.has(it) !== second.has(it)).sort((a, b) => a - b);
