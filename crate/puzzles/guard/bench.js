// Seeded maps for the benchmark.

import { dice } from "../../../bench/dice.js";

const OFFSETS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** A square map, with the guard a little below its middle. */
class Layout {
  /** @param {number} side */
  constructor(side) {
    this.side = side;
    this.obstacles = new Uint8Array(side * side);
    this.start = Math.floor(0.6 * side) * side + (side >> 1);
  }

  /** The cells that the guard visits, or none if the guard never leaves. */
  visited() {
    const { side, obstacles, start } = this;
    const [facings, cells] = [new Uint8Array(side * side), []];
    let [x, y, facing] = [start % side, Math.floor(start / side), 0];
    for (let cell = start; !((facings[cell] ?? 0) & (1 << facing)); cell = y * side + x) {
      if (facings[cell] === 0) cells.push(cell);
      facings[cell] = (facings[cell] ?? 0) | (1 << facing);
      const [across = 0, down = 0] = OFFSETS[facing] ?? [];
      if (Math.min(x + across, y + down) < 0 || Math.max(x + across, y + down) >= side)
        return cells;
      if (obstacles[cell + down * side + across]) facing = (facing + 1) % 4;
      else [x, y] = [x + across, y + down];
    }
    return [];
  }

  text() {
    const signs = Array.from(this.obstacles, (it, cell) => (cell === this.start ? "^" : ".#"[it]));
    return signs.join("").replace(new RegExp(`.{${this.side}}`, "g"), "$&\n");
  }
}

/**
 * Real maps have about 810 obstacles and a route of about 5,000 cells. A random map's route is a
 * tenth as long, so obstacles are moved for as long as that lengthens it.
 * @param {number} seed
 */
function realistic(seed) {
  const [roll, layout] = [dice(seed), new Layout(130)];
  const { obstacles, start } = layout;
  const anyCell = () => roll(0, obstacles.length - 1);
  const places = Array.from({ length: 830 }, anyCell).filter((cell) => cell !== start);
  for (const cell of places) obstacles[cell] = 1;
  for (let route = layout.visited(); route.length < 5000; ) {
    const moved = roll(0, places.length - 1);
    const [from = 0, to = anyCell()] = [places[moved], route[roll(1, 2 * route.length)]];
    if (obstacles[to] || to === start) continue;
    [obstacles[from], obstacles[to]] = [0, 1];
    const changed = layout.visited();
    if (changed.length >= route.length) [places[moved], route] = [to, changed];
    else [obstacles[from], obstacles[to]] = [1, 0];
  }
  return layout.text();
}

/**
 * A route through half of all cells, which is the worst case for trying obstacles one by one.
 * @param {number} side
 */
function spiral(side) {
  const layout = new Layout(side);
  let [x, y] = [side >> 1, side >> 1];
  layout.start = y * side + x;
  for (let leg = 0; ; leg++) {
    const [[across = 0, down = 0] = [], length] = [OFFSETS[leg % 4], 2 * (leg >> 1) + 2];
    [x, y] = [x + across * length, y + down * length];
    if (Math.min(x, y) < 1 || Math.max(x, y) >= side - 1) return layout.text();
    layout.obstacles[(y + down) * side + x + across] = 1;
  }
}

/**
 * Obstacles everywhere, which is the worst case for memory. The guard's column is left clear.
 * @param {number} side
 */
function chequered(side) {
  const layout = new Layout(side);
  const isBlocked = (/** @type {number} */ cell) =>
    cell % side !== side >> 1 && (cell + Math.floor(cell / side)) % 2 === 0;
  layout.obstacles = layout.obstacles.map((_, cell) => Number(isBlocked(cell)));
  return layout.text();
}

export const race = { year: 2024, day: 6, make: realistic, rounds: 40 };

export const large = {
  "spiral, 632 x 632": () => spiral(632),
  "spiral, 2,000 x 2,000": () => spiral(2000),
  "chequered, 2,000 x 2,000": () => chequered(2000),
};
