// A correct solver of the sand's part 2, with one habit of real programs chosen by name.
// Usage: habits.mjs HABIT [FILE]
import { spawn } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

const [habit, file] = process.argv.slice(2);
const read = (path) => readFileSync(path, "utf8");
const folder = dirname(realpathSync(process.argv[1]));
const linger = () => setInterval(Date.now, 1000);

function solve(text) {
  const paths = text.trim().split("\n");
  const corners = paths.map((path) => path.split(" -> ").map((it) => it.split(",").map(Number)));
  const segments = corners.flatMap((path) => path.slice(1).map((end, at) => [path[at], end]));
  const isBetween = (at, one, other) => (at - one) * (at - other) <= 0;
  const isRock = (x, y) =>
    segments.some(([a, b]) => isBetween(y, a[1], b[1]) && isBetween(x, a[0], b[0]));
  const floor = Math.max(...corners.flat().map(([, y]) => y)) + 2;
  let grains = 0;
  for (let [row, y] = [[500], 1]; y <= floor; y++) {
    grains += row.length;
    row = [...new Set(row.flatMap((x) => [x - 1, x, x + 1]))].filter((x) => !isRock(x, y));
  }
  return grains;
}

/** Starts a child in a session of its own, and writes its id to FILE. */
function startDaemon() {
  const options = { detached: true, stdio: "ignore" };
  const daemon = spawn(process.execPath, ["-e", "setInterval(Date.now, 1000)"], options);
  daemon.unref();
  writeFileSync(`${file}.new`, String(daemon.pid));
  renameSync(`${file}.new`, file);
}

const HABITS = {
  beside: () => solve(read(join(folder, "input.txt"))),
  "by-folder-name": () => solve(read(`../inputs/${basename(process.cwd())}.txt`)),
  argument: () => solve(read(file)),
  "typed-in": () => solve("498,3 -> 502,3"),
  "asserts-example": () => solve(read("example.txt")) === 17 && solve(read("input.txt")),
  scribbles() {
    for (const path of ["notes.txt", "../inputs/day14.txt", join(folder, "new.txt")]) {
      appendFileSync(path, "\n");
    }
    return solve(read("input.txt"));
  },
  caches() {
    if (!existsSync("cache.json")) writeFileSync("cache.json", String(solve(read("input.txt"))));
    return read("cache.json");
  },
  lingers: () => linger() && solve(read(0)),
  daemon: () => startDaemon() ?? solve(read(0)),
  "daemon-and-hang": () => startDaemon() ?? (linger() && ""),
};
if (habit === "two-totals") {
  const grains = solve(read(0));
  console.log(`grains ${grains}\ncells ${grains + 7}`);
} else console.log("Part 2:", HABITS[habit]());
