// `npm run bench` runs every part; `npm run bench -- race size` runs those named.

import { cpus } from "node:os";
import { hints } from "./hints.js";
import { page } from "./page.js";
import { race } from "./race.js";
import { runner } from "./runner-memory.js";
import { scale } from "./scale.js";
import { size } from "./size.js";
import { visit } from "./visit.js";

const wanted = process.argv.slice(2);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
for (const [name, part] of Object.entries({ race, scale, hints, page, runner, visit, size })) {
  if (wanted.length === 0 || wanted.includes(name)) await part();
}
