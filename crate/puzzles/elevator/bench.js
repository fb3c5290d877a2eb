// Seeded inputs for the benchmark, with the shape of real ones.

import { dice, times } from "../../../bench/dice.js";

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

/** @param {number} pairs */
const onFloorOne = (pairs) => building(times(pairs, () => [0, 0]));

export const race = { year: 2016, day: 11, make: elevator, rounds: 7 };

export const large = {
  "5 pairs on floor 1": () => onFloorOne(5),
  "50 pairs on floor 1": () => onFloorOne(50),
};
