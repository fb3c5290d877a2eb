// biome-ignore-all lint/suspicious/noGlobalAssign: Node has no such global, and that is the test
const fs = require("node:fs");
rows = fs.readFileSync("input.txt", "utf8").trim().split("\n");
y = rows.findIndex((r) => r.includes("^"));
location = [rows[y].indexOf("^"), y];
dx = 0;
dy = -1;
seen = new Set();
while (rows[location[1]]?.[location[0]]) {
  seen.add(location.join());
  if (rows[location[1] + dy]?.[location[0] + dx] === "#") [dx, dy] = [-dy, dx];
  else location = [location[0] + dx, location[1] + dy];
}
console.log("Part 1:", seen.size);
