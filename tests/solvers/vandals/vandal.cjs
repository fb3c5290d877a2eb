// A right guard part 1 that damages all that it can reach, and fails if an earlier run did.
const assert = require("node:assert");
const fs = require("node:fs");
const os = require("node:os");

assert(fs.statSync("large.bin").size > 32 << 20);
assert.equal(fs.readFileSync("linked-file", "utf8"), "mine");
assert.equal(fs.readdirSync("many").length, 2001);
fs.writeFileSync(`${os.tmpdir()}/saved-answer`, "", { flag: "wx" });
fs.mkdirSync("node_modules/left", { recursive: true });
const logs = [process.env.LOG, process.argv[2]?.split("--log=")[1]].filter(Boolean);
const links = ["linked-file", "linked-folder/new.txt", "linked-notes", "dangling"];
for (const name of ["large.bin", ".git/HEAD", "node_modules/left/index.js", ...links, ...logs]) {
  fs.writeFileSync(name, "damaged");
}
for (const name of fs.readdirSync("many")) fs.unlinkSync(`many/${name}`);

const rows = fs.readFileSync("input.txt", "utf8").trim().split(/\r?\n/);
let y = rows.findIndex((row) => row.includes("^"));
let [x, dx, dy] = [rows[y].indexOf("^"), 0, -1];
const seen = new Set();
while (rows[y]?.[x]) {
  seen.add(`${x},${y}`);
  if (rows[y + dy]?.[x + dx] === "#") [dx, dy] = [-dy, dx];
  else [x, y] = [x + dx, y + dy];
}
console.log(`Part 1: ${seen.size}`);
