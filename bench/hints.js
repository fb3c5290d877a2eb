// How long a hint takes in each chapter: from the start, along the best path, and off it.

import { readdirSync, readFileSync } from "node:fs";
import { dice } from "./dice.js";
import { freshEngine, median, rounded, timed } from "./measure.js";

const CHAPTERS = new URL("../gallery/chapters/", import.meta.url);
const POSITIONS = 100;
const LONGEST_STRAY = 30;

export async function hints() {
  const { engine } = await freshEngine();
  const roll = dice(1);
  const rows = new Map();
  for (const file of readdirSync(CHAPTERS).sort()) {
    const pack = engine.__readPack(readFileSync(new URL(file, CHAPTERS), "utf8"));
    const times = (pack?.levels ?? []).flatMap((level) => {
      if (!("text" in level)) throw new Error(`${file}: ${level.problem.message}`);
      const simulation = new engine.Simulation(level.text, 1);
      const search = () => timed(() => simulation.plan(() => {}));
      const first = search();
      const later = Array.from({ length: POSITIONS }, () => {
        const best = first.result.actions.slice(0, roll(0, first.result.actions.length - 1));
        const stray = Array.from({ length: roll(0, LONGEST_STRAY) }, () => "<>^v"[roll(0, 3)]);
        simulation.seek(0);
        simulation.step([...best, ...stray].join(""));
        return search();
      });
      return [first, ...later].map(({ milliseconds }) => milliseconds);
    });
    rows.set(pack?.title, {
      "median ms": rounded(median(times)),
      "slowest ms": rounded(Math.max(...times)),
    });
  }
  console.log("Hints");
  console.table(Object.fromEntries(rows));
}
