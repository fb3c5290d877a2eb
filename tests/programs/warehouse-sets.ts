// Part 2, with the containers as a set of numbers that each move makes anew, for Bun.
const STEPS: Record<string, number> = { "<": -1, ">": 1, "^": -1000, v: 1000 };

const [picture, moves] = (await Bun.file("input").text()).split("\n\n");
const placesOf = (sign: string): number[] =>
  picture
    .split("\n")
    .flatMap((row, y) => [...row].flatMap((it, x) => (it === sign ? 1000 * y + 2 * x : [])));
const walls = new Set(placesOf("#").flatMap((it) => [it, it + 1]));
let containers = new Set(placesOf("O"));
let [robot] = placesOf("@");

for (const move of moves.replaceAll("\n", "")) {
  const step = STEPS[move];
  const moving = new Set<number>();
  const cells = new Set([robot + step]);
  for (const cell of cells) {
    const container = [cell, cell - 1].find((it) => containers.has(it));
    if (container === undefined) continue;
    moving.add(container);
    cells.add(container + step).add(container + step + 1);
  }
  if ([...cells].some((it) => walls.has(it))) continue;
  const next = new Set<number>();
  for (const container of containers) {
    next.add(moving.has(container) ? container + step : container);
  }
  containers = next;
  robot += step;
}
console.log(
  [...containers].reduce((sum, it) => sum + 100 * Math.floor(it / 1000) + (it % 1000), 0),
);
