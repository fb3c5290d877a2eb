const text = require("node:fs").readFileSync("input.txt", "utf8");
const cells = text.split("\n").map((row) => [...row]);
const known = new Map();
const doorOf = (kind) => 3 + 2 * "ABCD".indexOf(kind);

function isOpen(from, to) {
  const way = cells[1].slice(Math.min(from, to), Math.max(from, to) + 1);
  return way.every((sign, at) => sign === "." || at + Math.min(from, to) === from);
}

function after(x, y, toX, toY) {
  const kind = cells[y][x];
  const price = (Math.abs(x - toX) + Math.abs(y - toY)) * 10 ** "ABCD".indexOf(kind);
  cells[y][x] = ".";
  cells[toY][toX] = kind;
  const rest = least();
  cells[toY][toX] = ".";
  cells[y][x] = kind;
  return price + rest;
}

function least() {
  const key = cells.join();
  if (known.has(key)) return known.get(key);
  let best = Infinity;
  let full = 0;
  for (const kind of "ABCD") {
    const door = doorOf(kind);
    const room = (cells[2][door] + cells[3][door]).replaceAll(".", "");
    const isReady = room.replaceAll(kind, "") === "";
    if (room === kind + kind) full++;
    for (const x of [1, 2, 4, 6, 8, 10, 11]) {
      if (!isReady && isOpen(door, x)) best = Math.min(best, after(door, 4 - room.length, x, 1));
      if (isReady && cells[1][x] === kind && isOpen(x, door))
        best = Math.min(best, after(x, 1, door, 3 - room.length));
    }
  }
  known.set(key, full === 4 ? 0 : best);
  return known.get(key);
}

console.log(least());
