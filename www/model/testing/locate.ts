// Finds where a program goes wrong on its failing input, by running it again under observation.

import type { Counterexample, Followed, Given, PuzzleDescription } from "../../pkg/gridyard.js";
import type { Observation, Recording } from "../../runner/protocol.ts";
import { LONGEST_VALUE } from "../../runner/recording-limits.ts";
import type { Runner } from "../../runner/runner.ts";
import { type Attempt, type Checked, isAsSettled, TIME_LIMITS, withoutEndings } from "./check.ts";
import type { Follower } from "./follower.ts";
import { locateInSearch, type SearchRuns } from "./locate-in-search.ts";
import { type Suspects, suspectsOf } from "./suspects.ts";
import { type Views, viewsOf } from "./views.ts";

/** How many traps are followed beside the failing input, and then how many more inputs for their items. */
const TRAPS_FOLLOWED = 2;
const MORE_FOR_ITEMS = [2, 3];
/** Characters. The recording of a longer input would be cut short, and then no count is known. */
const LONGEST_WITH_ITEMS = 300;
/** Milliseconds. A run that took longer would take too long under observation. */
const SLOWEST_OTHER = 1_000;
/** Of the limits of a recording. */
const BRIEF_SHARE = 0.2;

interface Observed {
  input: string;
  isRight: boolean;
  printed: string | undefined;
  recording: Recording;
  hasCrashed: boolean;
}

type Other = Attempt & { isRight: boolean; answer: Given | undefined };

/** Plain JSON, so that it can be stored. */
export interface Location extends Followed {
  views: Views;
  /** Only where nothing was followed. */
  suspects?: Suspects | undefined;
}

export async function locate(
  runner: Runner,
  puzzle: PuzzleDescription,
  part: number,
  checked: Checked,
  { response, wrongAnswers }: Counterexample,
  signal: AbortSignal,
  follower: Follower,
  onLongRun: SearchRuns["onLongRun"],
): Promise<Location> {
  const input = checked.result.failingAsGiven ?? "";
  const record = async (text: string, observe: Observation) => {
    const timeLimit = TIME_LIMITS.usual + (observe.focus?.timeLimit ?? 0);
    const request = { input: text, way: checked.way, timeLimit, observe };
    return (await runner.run(request, { signal })).recording;
  };
  const plainRun = (text: string) =>
    checked.attempts.findLast((it) => it.input === text && it.way === checked.way);
  const isHang = response.kind === "hang";
  const answer = response.kind === "answer" ? response.detail.value : undefined;
  if (puzzle.searchesPositions && !isHang && response.kind !== "crash") {
    const [plain, printed] = [plainRun(input), answer?.toString()];
    const run = { input, printed, isRight: false, hasCrashed: false, hasFocus: true };
    const location = await locateInSearch({
      plainTime: plain?.milliseconds ?? 0,
      lastWords: printed && plain && wordsUpTo(printed, plain.output),
      record: (observe) => record(input, observe),
      follow: (recording, asked) =>
        follower({ puzzle: puzzle.id, part, runs: [{ ...run, recording, asked }] }, signal),
      onLongRun,
    });
    if (location) return location;
  }

  const others = alike(checked, input, wrongAnswers).filter(
    (it) => it.milliseconds < SLOWEST_OTHER,
  );
  const runs: Observed[] = [];
  const observed = async ({
    input,
    isRight,
    answer,
  }: Pick<Other, "input" | "isRight" | "answer">): Promise<Observed | undefined> => {
    // Where even the failing run is too long, only its first steps need to be borne out.
    const [share, printed] = [runs[0]?.recording.hasRunOut ? BRIEF_SHARE : 1, answer?.toString()];
    const plain = plainRun(input);
    const lastWords = printed && plain && wordsUpTo(printed, plain.output);
    const recording = await record(input, { kind: "variables", share, lastWords });
    return recording && { input, isRight, printed, recording, hasCrashed: false };
  };
  const hasCells = puzzle.tiles.length > 0;
  const failing = (hasCells || isHang) && (await observed({ input, isRight: false, answer }));
  if (failing && response.kind === "crash") {
    failing.hasCrashed = true;
    // A recording that runs out ends the run, so only a lighter one can say where it crashes.
    const whole = failing.recording.isCutShort
      ? await record(input, { kind: "lines" })
      : failing.recording;
    failing.recording.lastTurns = whole?.isCutShort === false ? whole.lastTurns : [];
  }
  if (failing) runs.push(failing);
  const followWith = async (probes: Other[]) => {
    for (const probe of failing && hasCells ? probes : []) {
      const run = await observed(probe);
      if (run) runs.push(run);
    }
    return follower({ puzzle: puzzle.id, part, runs }, signal);
  };
  const probes = probesAmong(others);
  const rich = byItemsFound(others.filter((it) => !probes.includes(it)));
  let followed = await followWith(probes);
  for (const [round, count] of MORE_FOR_ITEMS.entries()) {
    const { fault, hasRightItems, hasBoard, board } = followed;
    const lacksBoardOrWalk = (hasBoard && !board) || fault?.walks?.theirs.length === 0;
    const lacksCell = fault?.what.of === "item" && !fault.what.hand;
    const isFound = fault || hasRightItems || followed.rightScore;
    const isDone = isFound && !(round === 0 && (lacksBoardOrWalk || lacksCell));
    const isTooLong = round > 0 && runs[0]?.recording.hasRunOut;
    if (isDone || isTooLong || answer === undefined || rich.length === 0) break;
    followed = await followWith(rich.splice(0, count));
  }
  const location: Location = { ...followed, views: {} };
  if (!isHang) location.stoppedAt = [];
  if (followed.fault && failing) {
    const again = (observe: Observation) => record(input, observe);
    location.views = await viewsOf(followed.fault.stops, failing.recording, again);
  } else if (!followed.board && !followed.hasRightItems && !followed.rightScore && !isHang) {
    const inputsOf = (runs: Other[]) => runs.map((it) => it.input);
    const wrongs = inputsOf(others.filter((it) => !it.isRight && it.answer !== undefined));
    const rights = inputsOf(others.filter((it) => it.isRight));
    const lines = (text: string) => record(text, { kind: "lines" });
    location.suspects = await suspectsOf([input, ...wrongs], rights, lines);
  }
  return location;
}

/** What leads up to the last place where the answer is printed, with the answer. */
function wordsUpTo(answer: string, output: string): string | undefined {
  const last = [...output.matchAll(/-?\d+(,\d+)*/g)].findLast(([it]) => it === answer);
  return last && output.slice(0, last.index + answer.length).slice(-LONGEST_VALUE);
}

/** The other inputs that the program was given in the same way, and with the same line endings. */
function alike(checked: Checked, failing: string, answers: [string, Given][]): Other[] {
  const same = checked.attempts.filter(
    (it) => isAsSettled(checked, it) && it.phase !== "enlarging" && it.input !== failing,
  );
  const rights = new Set(checked.result.conclusion.rightInputs);
  const wrongs = new Map(answers.map(([text, answer]) => [withoutEndings(text), answer]));
  const distinct = new Map(same.map((it) => [it.input, it])).values();
  return [...distinct].map((it) => ({
    ...it,
    isRight: rights.has(it.input),
    answer: rights.has(it.input) ? it.expected : wrongs.get(withoutEndings(it.input)),
  }));
}

/** The first inputs are traps, which are small and busy. One that came out right says most. */
function probesAmong(others: Other[]): Other[] {
  const traps = others.filter(({ phase }) => phase === "settling").slice(0, TRAPS_FOLLOWED);
  const rest = others.filter((it) => !traps.includes(it) && it.phase !== "ownInput");
  const rights = rest.filter(({ isRight }) => isRight);
  const last = rights.find(({ phase }) => phase === "testing") ?? rights[0] ?? rest[0];
  return last ? [...traps, last] : traps;
}

/** The most first. A program finds no more right items than there are, or than it counts. */
function byItemsFound(others: Other[]): Other[] {
  const found = ({ answer, expected }: Other) => Math.min(Number(answer), Number(expected));
  return others
    .filter((it) => found(it) > 0 && it.input.length <= LONGEST_WITH_ITEMS)
    .toSorted((a, b) => found(b) - found(a) || a.input.length - b.input.length);
}
