const rows = require("node:fs").readFileSync("input.txt", "utf8").split("\n");
const WAYS = { "^": [0, -1], ">": [1, 0], v: [0, 1], "<": [-1, 0] };
let carts = rows.flatMap((row, y) =>
  [...row].flatMap((sign, x) => (WAYS[sign] ? [{ x, y, way: WAYS[sign], turns: 0 }] : [])),
);
for (let tick = 0; carts.length > 1 && tick < 20_000; tick++) {
  carts.sort((a, b) => a.y - b.y || a.x - b.x);
  for (const cart of [...carts]) {
    if (!carts.includes(cart)) continue;
    const [dx, dy] = cart.way;
    cart.x += dx;
    cart.y += dy;
    const track = rows[cart.y][cart.x];
    if (track === "/") cart.way = [-dy, -dx];
    if (track === "\\") cart.way = [dy, dx];
    if (track === "+") cart.way = [[dy, -dx], cart.way, [-dy, dx]][cart.turns++ % 3];
    const others = carts.filter((it) => it.x !== cart.x || it.y !== cart.y);
    if (others.length < carts.length - 1) carts = others;
  }
}
console.log(`Part 2: ${carts[0].x},${carts[0].y}`);
