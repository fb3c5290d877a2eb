// Part 1, with the rope as four numbers and the visited cells as text.
const WAYS = { R: [1, 0], L: [-1, 0], U: [0, -1], D: [0, 1] };
const visited = new Set();
let [headX, headY, tailX, tailY] = [0, 0, 0, 0];
for (const line of require("node:fs").readFileSync("input.txt", "utf8").trim().split("\n")) {
  const [way, count] = line.split(" ");
  for (let step = 0; step < Number(count); step++) {
    headX += WAYS[way][0];
    headY += WAYS[way][1];
    if (Math.abs(headX - tailX) > 1 || Math.abs(headY - tailY) > 1) {
      tailX += Math.sign(headX - tailX);
      tailY += Math.sign(headY - tailY);
    }
    visited.add(`${tailX},${tailY}`);
  }
}
console.log("Part 1:", visited.size);
