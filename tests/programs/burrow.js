const rows = require("node:fs").readFileSync("input.txt", "utf8").split("\n");
const ENERGY = { A: 1, B: 10, C: 100, D: 1000 };

// Eleven cells of the hall, and then two for each room.
const store = (cells) => cells.join("");
const load = (stored) => [...stored];

function moves(stored) {
  const [cells, all] = [load(stored), []];
  const add = (from, to, x, room) => {
    const [door, after] = [2 * room + 2, cells.with(from, ".").with(to, cells[from])];
    const way = cells.slice(Math.min(x, door), Math.max(x, door) + 1);
    if (way.filter((it) => it !== ".").length > (from === x ? 1 : 0)) return;
    const steps = way.length + ((Math.max(from, to) - 11) % 2);
    all.push({ next: store(after), price: steps * ENERGY[cells[from]] });
  };
  for (const [room, own] of [..."ABCD"].entries()) {
    const top = 11 + 2 * room;
    const isReady = [top, top + 1].every((it) => cells[it] === "." || cells[it] === own);
    const lowest = cells[top + 1] === "." ? top + 1 : top;
    for (const x of [0, 1, 3, 5, 7, 9, 10]) {
      if (!isReady) add(cells[top] === "." ? top + 1 : top, x, x, room);
      else if (cells[x] === own) add(x, lowest, x, room);
    }
  }
  return all;
}

const known = new Map();
function least(position) {
  const key = load(position).join("");
  if (key.endsWith("AABBCCDD")) return 0;
  if (known.has(key)) return known.get(key);
  let best = Infinity;
  for (const { next, price } of moves(position)) best = Math.min(best, price + least(next));
  known.set(key, best);
  return best;
}

const rooms = [3, 5, 7, 9].flatMap((x) => [rows[2][x], rows[3][x]]);
console.log(least(store([..."...........", ...rooms])));
