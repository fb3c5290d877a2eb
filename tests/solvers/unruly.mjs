// A program that reads its input, and then misbehaves in one way chosen by name.
// Usage: unruly.mjs crash | silent | echo FILE | hang FILE, which gets the id of a child
// that hangs too
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [way, file] = process.argv.slice(2);
readFileSync(0);
if (way === "crash") throw new RangeError("off the map");
if (way === "silent") console.log("done");
if (way === "echo") console.log("Running part 2 on", file);
if (way === "hang") {
  const child = spawn(process.execPath, ["-e", "setInterval(Date.now, 1000)"], {
    stdio: "inherit",
  });
  writeFileSync(file, String(child.pid));
  setInterval(() => console.log("still going 123\n".repeat(5000)), 5);
}
