// Ranks a program's lines by how closely running them goes with failing.

import type { Place, Recording } from "../../runner/protocol.ts";

/** How many inputs of each kind have their lines listed. */
const MOST_WRONG = 5;
const MOST_RIGHT = 12;

export interface Suspects {
  /** The likeliest first. Each ran on every wrong input, and on fewer than half of the right ones. */
  places: Place[];
  wrongInputs: number;
  rightInputs: number;
  /** On how many of the right inputs the first of them ran. */
  rightRuns: number;
}

/** The first wrong input is the failing one. `record` lists the lines that run on an input. */
export async function suspectsOf(
  wrongs: string[],
  rights: string[],
  record: (input: string) => Promise<Recording | undefined>,
): Promise<Suspects | undefined> {
  const linesIn = async (inputs: string[]) => {
    const runs: Map<string, Place>[] = [];
    for (const input of inputs) {
      const recording = await record(input);
      if (!recording || recording.isCutShort) continue;
      const places = recording.reached.flatMap((site) => recording.sites[site] ?? []);
      runs.push(new Map(places.map((it) => [`${it.line} ${it.file}`, it])));
    }
    return runs;
  };
  const [failing] = await linesIn(wrongs.slice(0, 1));
  if (!failing) return undefined;
  const right = await linesIn(rights.slice(0, MOST_RIGHT));
  const wrong = [failing, ...(await linesIn(right.length > 0 ? wrongs.slice(1, MOST_WRONG) : []))];
  const ranked = [...failing]
    .filter(([key]) => wrong.every((it) => it.has(key)))
    .map(([key, place]) => ({ place, rightRuns: right.filter((it) => it.has(key)).length }))
    .filter(({ rightRuns }) => 2 * rightRuns < right.length)
    .sort((a, b) => a.rightRuns - b.rightRuns || a.place.line - b.place.line);
  return {
    places: ranked.map(({ place }) => place),
    wrongInputs: wrong.length,
    rightInputs: right.length,
    rightRuns: ranked[0]?.rightRuns ?? 0,
  };
}
