// An elevator solver for one part, with one fault chosen by name, or "none".
// Usage: elevator.mjs FAULT [FILE] [PART]
import { readFileSync } from "node:fs";

const [fault, file = 0, part = "1"] = process.argv.slice(2);
const pairs = part === "2" ? { elerium: [0, 0], dilithium: [0, 0] } : {};
for (const [floor, line] of readFileSync(file, "utf8").split("\n").entries()) {
  for (const [, name, kind] of line.matchAll(/(\w+)(?:-compatible)? (generator|microchip)/g)) {
    pairs[name] = Object.assign(pairs[name] ?? [], { [kind === "generator" ? 0 : 1]: floor });
  }
}
const start = Object.values(pairs).flat();

const tally = (items, kind, floor) =>
  items.filter((at, it) => it % 2 === kind && at === floor).length;
const counts = (items) => [0, 1, 2, 3].map((floor) => [0, 1].map((it) => tally(items, it, floor)));

function isSafe(items) {
  if (fault === "frying-ignored") return true;
  if (fault === "counts-only")
    return counts(items).every(([rtgs, chips]) => !rtgs || chips <= rtgs);
  return items.every(
    (at, item) => item % 2 === 0 || items[item - 1] === at || !tally(items, 0, at),
  );
}

function key(car, items) {
  const codes = items.flatMap((at, item) => (item % 2 ? [] : `${at}${items[item + 1]}`));
  return `${car}:${fault === "counts-only" ? counts(items) : codes.sort()}`;
}

function loads(car, items) {
  const here = items.flatMap((at, item) => (at === car ? item : []));
  const twos = here.flatMap((first) => here.filter((it) => it > first).map((it) => [first, it]));
  return [...(fault === "rides-empty" ? [[]] : []), ...here.map((item) => [item]), ...twos];
}

function search() {
  const queue = [[0, start, fault === "one-off" ? 1 : 0]];
  const seen = new Set([key(0, start)]);
  for (const [car, items, rides] of queue) {
    if (items.every((floor) => floor === 3)) return rides;
    for (const to of [car + 1, car - 1].filter((floor) => floor >= 0 && floor <= 3)) {
      for (const load of loads(car, items)) {
        const next = items.map((at, item) => (load.includes(item) ? to : at));
        if (!isSafe(next) || seen.has(key(to, next))) continue;
        seen.add(key(to, next));
        queue.push([to, next, rides + 1]);
      }
    }
  }
  return -1;
}

function count() {
  const toClear = (floor) => 2 * (start.filter((at) => at <= floor).length - 1) - 1;
  return toClear(0) + toClear(1) + toClear(2);
}

console.log(`Fewest rides: ${fault === "two-up-one-down" ? count() : search()}`);
