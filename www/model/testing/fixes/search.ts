// Looks for a change to one line that makes a program right, by trying many.
//
// Most changes are ruled out by one run on the failing input. Only the checker passes one.

import type { PuzzleDescription } from "../../../pkg/gridyard.js";
import type { Place, Project } from "../../../runner/protocol.ts";
import type { Language, Runner } from "../../../runner/runner.ts";
import { check, isAsSettled, type Subject, TIME_LIMITS, withoutEndings } from "../check.ts";
import { type Change, changedFile, changesTo } from "./changes.ts";
import { Hurdles } from "./hurdles.ts";
import { trial } from "./trial.ts";

/** Milliseconds. */
const LONGEST_SEARCH = 45_000;
const PROGRESS_INTERVAL = 200;

export interface FixSearch {
  /** With the number of inputs that the program is then right on. */
  fix?: Change & { inputs: number };
  tried: number;
  total: number;
}

export interface Patient {
  project: Project;
  language: Language;
  puzzle: PuzzleDescription;
  /** Its `earlierFailure` is the failing input. */
  subject: Subject;
  marks: Place[];
}

export async function searchForFix(
  runner: Runner,
  { project, language, puzzle, subject, marks }: Patient,
  signal: AbortSignal,
  onProgress: (tried: number, total: number) => void,
): Promise<FixSearch> {
  const deadline = Date.now() + LONGEST_SEARCH;
  const faulty = await check(
    runner,
    project,
    { ...subject, trial: { earlier: undefined } },
    signal,
  );
  const earlier = withoutEndings(subject.earlierFailure ?? "");
  const failing = faulty.attempts.findLast(
    (it) => isAsSettled(faulty, it) && withoutEndings(it.input) === earlier,
  );
  if (!failing) return { tried: 0, total: 0 };
  const { recording, milliseconds } = await runner.run(
    {
      input: failing.input,
      way: faulty.way,
      timeLimit: TIME_LIMITS.usual,
      observe: { kind: "lines" },
    },
    { signal },
  );
  const signs = puzzle.tiles.flatMap((it) => [...it.signs]);
  const tiles = signs.filter((it) => failing.input.includes(it));
  const changes = recording ? changesTo(project.files, language, tiles, recording, marks) : [];
  const hurdles = new Hurdles(runner, faulty, subject, failing, milliseconds, signal);

  const asSettled = { ...subject, trial: { earlier: faulty } };
  let [tried, shownAt] = [0, 0];
  for (const change of changes) {
    if (Date.now() > deadline) break;
    if (Date.now() > shownAt + PROGRESS_INTERVAL) {
      shownAt = Date.now();
      onProgress(tried, changes.length);
    }
    tried++;
    const changed = changedFile(project.files, change);
    if (!(await hurdles.areClearedBy(changed))) continue;
    const inputs = await trial(runner, project, changed, asSettled, hurdles, signal);
    if (inputs) return { fix: { ...change, inputs }, tried, total: changes.length };
  }
  return { tried, total: changes.length };
}
