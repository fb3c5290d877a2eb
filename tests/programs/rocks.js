const jets = require("node:fs").readFileSync("input.txt", "utf8").trim();
const SHAPES = ["00 10 20 30", "10 01 11 21 12", "00 10 20 21 22", "00 01 02 03", "00 10 01 11"];
const tower = new Set();
const isFree = ([x, y]) => x >= 0 && x < 7 && y > 0 && !tower.has(`${x},${y}`);
let [height, jet] = [0, 0];
for (let count = 0; count < 2022; count++) {
  let rock = SHAPES[count % 5].split(" ").map(([x, y]) => [2 + +x, height + 4 + +y]);
  for (;;) {
    const push = jets[jet++ % jets.length] === "<" ? -1 : 1;
    const pushed = rock.map(([x, y]) => [x + push, y]);
    if (pushed.every(isFree)) rock = pushed;
    const fallen = rock.map(([x, y]) => [x, y - 1]);
    if (!fallen.every(isFree)) break;
    rock = fallen;
  }
  for (const [x, y] of rock) tower.add(`${x},${y}`);
  height = Math.max(height, ...rock.map(([, y]) => y));
}
console.log("Part 1:", height);
