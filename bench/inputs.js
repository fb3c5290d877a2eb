// Seeded inputs with the shape of real ones, at any size.

/** @typedef {[x: number, y: number]} Cell */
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
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * 8% walls, 26% boxes, and uniform moves in lines of 1,000.
 * @param {number} seed
 */
export function warehouse(seed, side = 50, moves = 20_000) {
  const roll = dice(seed);
  const middle = (side - 1) >> 1;
  /** @type {(x: number, y: number) => string} */
  const tile = (x, y) => {
    if (x === 0 || y === 0 || x === side - 1 || y === side - 1) return "#";
    const distance = Math.abs(x - middle) + Math.abs(y - middle);
    if (distance <= 1) return distance === 0 ? "@" : ".";
    const percent = roll(1, 100);
    return percent <= 8 ? "#" : percent <= 34 ? "O" : ".";
  };
  const map = times(side, (y) => times(side, (x) => tile(x, y)).join(""));
  const lines = times(moves / 1000, () => times(1000, () => "<>^v"[roll(0, 3)]).join(""));
  return `${map.join("\n")}\n\n${lines.join("\n")}\n`;
}

/**
 * A group of shelves, a cup or a comb, centred near `x` with its top at `y`.
 * @type {(roll: Roll, x: number, y: number) => Cell[][]}
 */
const obstacle = (roll, x, y) => {
  const half = roll(4, 9);
  const kind = roll(0, 2);
  if (kind === 0) {
    /** @type {(left: number, level: number) => Cell[]} */
    const shelf = (left, level) => [
      [left, level],
      [left + 4, level],
    ];
    return times(4, (row) =>
      times(row + 1, (at) => shelf(x - 2 - 3 * row + 6 * at, y + 3 * row)),
    ).flat();
  }
  if (kind === 1) {
    const base = y + roll(8, 10);
    /** @type {(lip: number, wall: number) => Cell[]} */
    const side = (lip, wall) => [
      [lip, y],
      [lip, y + 2],
      [wall, y + 2],
      [wall, base],
    ];
    return [[...side(x - 2, x - half), ...side(x + 2, x + half).reverse()]];
  }
  /** @type {(at: number) => Cell[]} */
  const tooth = (at) => [
    [at, y + 10],
    [at, y + roll(0, 9)],
    [at, y + 10],
  ];
  return [times(half + 1, (index) => tooth(x - half + 2 * index)).flat()];
};

/**
 * Each obstacle stands where sand spills off the one above, and most lines are repeats.
 * @param {number} seed
 */
export function sand(seed, depth = 170) {
  const roll = dice(seed);
  /** @type {Cell[][]} */
  const paths = [];
  const taken = new Set();
  const fall = [500];
  const stream = () => fall.at(-1) ?? 500;
  for (let top = roll(13, 17); top < depth - 12; top += roll(13, 15)) {
    for (const path of obstacle(roll, stream() + roll(-1, 1), top)) {
      paths.push(path);
      path.forEach(([x2, y2], index) => {
        const [x1, y1] = path[index - 1] ?? [x2, y2];
        for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
          for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) taken.add(`${x},${y}`);
        }
      });
    }
    while (fall.length <= top + 11) {
      const next = [0, -1, 1]
        .map((drift) => stream() + drift)
        .find((x) => !taken.has(`${x},${fall.length}`));
      if (next === undefined) taken.add(`${fall.pop()},${fall.length}`);
      else fall.push(next);
    }
  }
  paths.push([
    [stream() - 6, depth],
    [stream() + 6, depth],
  ]);
  const lines = paths.map((path) => path.join(" -> "));
  const pick = () => lines[roll(0, lines.length - 1)] ?? "";
  const repeats = times(
    2 * lines.length,
    () => times(3, pick).sort((a, b) => b.length - a.length)[0],
  );
  const shuffled = [...lines, ...repeats].map((line) => ({ line, order: roll(0, 1e9) }));
  return shuffled
    .sort((a, b) => a.order - b.order)
    .map(({ line }) => `${line}\n`)
    .join("");
}

const ELEMENTS = "gold boron barium cerium copper neon nickel radon sodium silver tin xenon".split(
  " ",
);

/**
 * The puzzle's sentences.
 * @param {number[][]} pairs The floor of each generator and its chip, from 0.
 */
export function building(pairs, floors = 4) {
  const ordinals = "first second third fourth fifth sixth seventh eighth".split(" ");
  const sentences = times(floors, (floor) => {
    const items = pairs.flatMap((pair, index) => {
      const name = ELEMENTS[index % 12] + "o".repeat(Math.floor(index / 12));
      return [`a ${name} generator`, `a ${name}-compatible microchip`].filter(
        (_, kind) => pair[kind] === floor,
      );
    });
    const list =
      items.length > 2
        ? `${items.slice(0, -1).join(", ")}, and ${items.at(-1)}`
        : items.join(" and ");
    return `The ${ordinals[floor]} floor contains ${list || "nothing relevant"}.\n`;
  });
  return sentences.join("");
}

/**
 * A solvable start: most pairs on floors 1 and 3, and at most two chips alone on floor 2.
 * @param {number} seed
 */
export function elevator(seed, pairs = 5) {
  const roll = dice(seed);
  return building(
    times(pairs, (index) =>
      index === 0 ? [0, 0] : index <= 2 ? [0, roll(0, 1)] : roll(0, 1) ? [0, 0] : [2, 2],
    ),
  );
}

/**
 * A safe start with its generators on some floors, and each chip with its own or on another.
 * @param {number} seed
 */
export function spread(seed, pairs = 20) {
  const roll = dice(seed);
  const powered = [0, 1, 2, 3].filter((floor) => floor === 0 || roll(0, 2) > 0);
  const place = () => {
    const [generator, chip] = [powered[roll(0, powered.length - 1)] ?? 0, roll(0, 3)];
    return [generator, powered.includes(chip) ? generator : chip];
  };
  return building([[0, 0], ...times(pairs - 1, place)]);
}

/**
 * One push lifts every container.
 * @param {number} rows
 */
export function pyramid(rows) {
  const inner = 2 * rows + 2;
  /** @param {string} middle */
  const line = (middle) =>
    `#${middle.padStart((inner + middle.length) >> 1, ".").padEnd(inner, ".")}#`;
  const stack = times(rows, (row) => line("[]".repeat(rows - row)));
  const wall = "#".repeat(inner + 2);
  return `${[wall, line(""), ...stack, line("@."), wall].join("\n")}\n\n^^\n`;
}
