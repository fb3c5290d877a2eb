// Part 2, in a grid far larger than the cave, for Deno.
enum Tile {
  Air,
  Rock,
  Sand,
}

const cave: Tile[][] = Array.from({ length: 200 }, () => Array(1000).fill(Tile.Air));
let floor = 0;
for (const line of Deno.readTextFileSync("cave.txt").trim().split("\n")) {
  const corners = line.split(" -> ").map((it) => it.split(",").map(Number) as [number, number]);
  let [x, y] = corners[0];
  for (const [toX, toY] of corners) {
    for (; x !== toX || y !== toY; x += Math.sign(toX - x), y += Math.sign(toY - y))
      cave[y][x] = Tile.Rock;
    cave[y][x] = Tile.Rock;
    floor = Math.max(floor, y + 2);
  }
}

function drop(x: number, y: number): void {
  const next = [x, x - 1, x + 1].find((it) => cave[y + 1][it] === Tile.Air);
  if (next !== undefined && y + 1 < floor) drop(next, y + 1);
  else cave[y][x] = Tile.Sand;
}

let grains = 0;
for (; cave[0][500] === Tile.Air; grains++) drop(500, 0);
console.log(`Part 2: ${grains}`);
