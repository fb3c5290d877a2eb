// Finds where a program goes wrong on its failing input, by running it again under observation.

import type { Counterexample, PuzzleDescription } from "../../pkg/gridyard.js";
import type { Observation, Place, Recording } from "../../runner/protocol.ts";
import type { Runner } from "../../runner/runner.ts";
import { type Attempt, type Checked, TIME_LIMITS } from "./check.ts";
import { type Fault, type Finding, follow } from "./follow/finding.ts";
import { lastStep, stackAt } from "./follow/lines.ts";
import { Reference } from "./follow/reference.ts";
import { Sighting } from "./follow/sources.ts";

/** How many other inputs the board is looked for on, and how many have their lines listed. */
const OTHERS_FOLLOWED = 3;
const OTHERS_LISTED = 12;
/** Milliseconds. A run that took longer would take too long under observation. */
const SLOWEST_OTHER = 1_000;
/** How many lines of one step can be stepped through. */
export const MOST_STOPS = 2_000;

type Other = Attempt & { isRight: boolean };

export interface Location {
  finding: Finding | undefined;
  /** For each event of the wrong step, the variables once it had run. */
  views: Map<number, [name: string, value: string][]>;
  /** Where no board was followed: the lines that ran on the failing input, and on no right one. */
  suspects: { places: Place[]; rightInputs: number } | undefined;
  /** Where a program that does not end was, when it was stopped. */
  stuckAt: Place[] | undefined;
}

export async function locate(
  runner: Runner,
  puzzle: PuzzleDescription,
  part: number,
  checked: Checked,
  { response }: Counterexample,
  signal: AbortSignal,
): Promise<Location> {
  const input = checked.result.failingAsGiven ?? "";
  const record = async (text: string, observe: Observation) => {
    const request = { input: text, way: checked.way, timeLimit: TIME_LIMITS.usual, observe };
    return (await runner.run(request, { signal })).recording;
  };
  const others = alike(checked, input).filter((it) => it.milliseconds < SLOWEST_OTHER);
  const following = puzzle.following.find((it) => it.part === part);
  const isHang = response.kind === "hang";
  const failing = following || isHang ? await record(input, { kind: "variables" }) : undefined;
  const location: Location = {
    finding: undefined,
    views: new Map(),
    suspects: undefined,
    stuckAt: undefined,
  };
  if (isHang && failing?.isCutShort) location.stuckAt = stackAt(failing, lastStep(failing));

  if (following && failing) {
    const referenceOf = (text: string) => new Reference(puzzle.id, following, text);
    const printed = response.kind === "answer" ? response.detail.value : undefined;
    const answer = typeof printed === "number" ? printed : undefined;
    const sightings = [new Sighting(failing, referenceOf(input), answer, false)];
    for (const { input: text, isRight } of probesAmong(others)) {
      const recording = await record(text, { kind: "variables" });
      if (recording) sightings.push(new Sighting(recording, referenceOf(text), undefined, isRight));
    }
    location.finding = follow(sightings, response.kind === "crash");
  }
  const { finding } = location;
  if (finding && "stops" in finding && failing) {
    location.views = await viewsOf(finding, failing, (observe) => record(input, observe));
  } else if (!finding && !isHang) {
    const rights = others.filter(({ isRight }) => isRight).slice(0, OTHERS_LISTED);
    location.suspects = await suspectsOf(input, rights, (text) => record(text, { kind: "lines" }));
  }
  return location;
}

/** The other inputs that the program was given in the same way, and with the same line endings. */
function alike({ attempts, way, result }: Checked, failing: string): Other[] {
  const endings = (text: string) => `${text.includes("\r")} ${text.endsWith("\n")}`;
  const same = attempts.filter(
    (it) =>
      it.way === way &&
      it.phase !== "enlarging" &&
      it.input !== failing &&
      endings(it.input) === endings(failing),
  );
  const rights = new Set(result.conclusion.rightInputs);
  return [
    ...new Map(same.map((it) => [it.input, { ...it, isRight: rights.has(it.input) }])).values(),
  ];
}

/** The first inputs are traps, which are small and busy. One that came out right says most. */
function probesAmong(others: Other[]): Other[] {
  const traps = others.filter(({ phase }) => phase === "settling").slice(0, OTHERS_FOLLOWED - 1);
  const rest = others.filter((it) => !traps.includes(it) && it.phase !== "ownInput");
  const rights = rest.filter(({ isRight }) => isRight);
  const last = rights.find(({ phase }) => phase === "testing") ?? rights[0] ?? rest[0];
  return last ? [...traps, last] : traps;
}

/** A second run, which counts only if it takes the same path as the first. */
async function viewsOf(
  { stops }: Fault,
  first: Recording,
  record: (observe: Observation) => Promise<Recording | undefined>,
): Promise<Location["views"]> {
  const [from, to] = [stops[0]?.event, stops.slice(0, MOST_STOPS).at(-1)?.until];
  if (from === undefined || to === undefined) return new Map();
  const second = await record({ kind: "views", from, to });
  const pathOf = (recording?: Recording) => recording?.events.slice(from, to).join();
  return new Map(pathOf(second) === pathOf(first) ? second?.views : []);
}

async function suspectsOf(
  failing: string,
  rights: Attempt[],
  record: (input: string) => Promise<Recording | undefined>,
): Promise<Location["suspects"]> {
  const linesOf = async (input: string) => {
    const recording = await record(input);
    const places = recording?.reached.flatMap((site) => recording.sites[site] ?? []);
    return places && !recording?.isCutShort
      ? new Map(places.map((it) => [`${it.line} ${it.file}`, it]))
      : undefined;
  };
  const suspects = await linesOf(failing);
  let rightInputs = 0;
  for (const { input } of suspects ? rights : []) {
    const innocent = await linesOf(input);
    for (const key of innocent?.keys() ?? []) suspects?.delete(key);
    rightInputs += Number(innocent !== undefined);
  }
  const places = rightInputs > 0 ? [...(suspects?.values() ?? [])] : [];
  return {
    places: places.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    rightInputs,
  };
}
