// Part 2, which tries an obstacle in each cell of the guard's own route.
const rows = require("node:fs").readFileSync("input.txt", "utf8").trim().split("\n");
const top = rows.findIndex((row) => row.includes("^"));
const start = { x: rows[top].indexOf("^"), y: top };

function walk(obstacle) {
  let [{ x, y }, dx, dy] = [start, 0, -1];
  const [route, seen] = [[], new Set()];
  while (rows[y]?.[x]) {
    if (seen.has(`${x},${y},${dx},${dy}`)) return null;
    seen.add(`${x},${y},${dx},${dy}`);
    const ahead = `${x + dx},${y + dy}`;
    if (rows[y + dy]?.[x + dx] === "#" || ahead === obstacle) [dx, dy] = [-dy, dx];
    else {
      [x, y] = [x + dx, y + dy];
      route.push(ahead);
    }
  }
  return route;
}

const candidates = [...new Set(walk())].filter((cell) => cell !== `${start.x},${start.y}`);
const inside = candidates.filter((cell) => rows[cell.split(",")[1]]?.[cell.split(",")[0]]);
const found = inside.filter((cell) => walk(cell) === null);
console.log("Part 2:", found.length);
