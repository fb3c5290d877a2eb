const rows = require("node:fs").readFileSync("input.txt", "utf8").split("\n").slice(2, 4);
const ENERGY = { A: 1, B: 10, C: 100, D: 1000 };
const STOPS = [0, 1, 3, 5, 7, 9, 10];

function isClear(hall, start, end) {
  const [first, last] = start < end ? [start + 1, end] : [end, start - 1];
  for (let x = first; x <= last; x++) {
    if (hall[x] !== ".") return false;
  }
  return true;
}

function* moves({ hall, rooms }) {
  for (const [x, kind] of hall.entries()) {
    if (kind === ".") continue;
    const own = "ABCD".indexOf(kind);
    if (!isClear(hall, x, 2 * own + 2)) continue;
    if (rooms[own].replaceAll(kind, "") !== "") continue;
    const price = (Math.abs(x - 2 * own - 2) + 2 - rooms[own].length) * ENERGY[kind];
    yield [price, { hall: hall.with(x, "."), rooms: rooms.with(own, kind + rooms[own]) }];
  }
  for (const [at, room] of rooms.entries()) {
    if (room.replaceAll("ABCD"[at], "") === "") continue;
    for (const x of STOPS) {
      if (!isClear(hall, 2 * at + 2, x)) continue;
      const price = (Math.abs(x - 2 * at - 2) + 3 - room.length) * ENERGY[room[0]];
      yield [price, { hall: hall.with(x, room[0]), rooms: rooms.with(at, room.slice(1)) }];
    }
  }
}

function least(start) {
  const [queue, best] = [[{ cost: 0, rank: 0, state: start }], new Map()];
  while (queue.length > 0) {
    const { cost, state } = queue.sort((a, b) => b.rank - a.rank).pop();
    if (state.rooms.join("") === "AABBCCDD") return cost;
    for (const [price, next] of moves(state)) {
      const [key, total] = [JSON.stringify(next), cost + price];
      if (best.has(key) && best.get(key) <= total) continue;
      best.set(key, total);
      const rank = total;
      queue.push({ cost: total, rank, state: next });
    }
  }
}

const rooms = [3, 5, 7, 9].map((x) => rows[0][x] + rows[1][x]);
console.log(least({ hall: [..."..........."], rooms }));
