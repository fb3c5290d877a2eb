// Drives the engine's checker with a runner, as the command line drives it with processes.

import { __Checker, type CheckPhase, type CheckResult, type Kind } from "../../pkg/gridyard.js";
import { isExample } from "../../runner/paths.ts";
import type { Crash, Project, Way } from "../../runner/protocol.ts";
import type { Runner, TimedResult } from "../../runner/runner.ts";

/** Milliseconds for one run. */
export const TIME_LIMIT = 10_000;
/** Characters. A stack or a memory that runs out on a longer input may only be the browser's. */
export const SMALL_INPUT = 400;
/** Milliseconds. A program that has only ever hung is tried in other ways, but not for as long. */
const RETRY_LIMIT = 2_500;

export interface Subject {
  puzzle: Kind;
  part: number;
  /** The user's own input, if the board has one. */
  own: string | undefined;
  earlierFailure: string | undefined;
}

export interface Attempt {
  input: string;
  way: Way;
  phase: CheckPhase["kind"];
  isRight: boolean;
  ending: TimedResult["ending"];
  crash: Crash | undefined;
  milliseconds: number;
}

export interface Checked {
  result: CheckResult;
  /** The way of giving the input that the checker settled on. */
  way: Way;
  attempts: Attempt[];
  /** What stopped the test before the checker had finished. */
  blocker: Crash | undefined;
}

export interface CheckListener {
  onPhase(phase: CheckPhase): void;
  onAttempt(attempt: Attempt): void;
}

/** The likeliest first. */
function waysFor({ files }: Project, part: number): Way[] {
  const plain = { args: [], replacesExamples: false, skipsAssertions: false };
  const hasExamples = files.some(({ path }) => isExample(path));
  const withFile = { ...plain, args: ["input.txt"] };
  return [
    plain,
    withFile,
    { ...plain, args: [String(part)] },
    { ...plain, skipsAssertions: true },
    { ...withFile, skipsAssertions: true },
    ...(hasExamples ? [{ ...plain, replacesExamples: true, skipsAssertions: true }] : []),
    { ...withFile, calls: { name: `part${part}`, with: "text" } },
    { ...withFile, calls: { name: `part${part}`, with: "lines" } },
  ];
}

/** Aborting the signal ends the check with what is known by then. */
export async function check(
  runner: Runner,
  project: Project,
  { puzzle, part, own, earlierFailure }: Subject,
  signal: AbortSignal,
  listener: CheckListener,
): Promise<Checked> {
  const ways = waysFor(project, part);
  const attempts: Attempt[] = [];
  const hoggings: TimedResult[] = [];
  let blocker: Crash | undefined;
  const checker = new __Checker(puzzle, part, ways.length, own, earlierFailure);
  const interrupt = () => checker.submit("interrupted", "", "", "", false, 0);
  try {
    for (let request = checker.request(); request; request = checker.request()) {
      const { input, phase, expected } = request;
      const way = ways[request.way] as Way;
      const hasOnlyHung = attempts.length > 0 && attempts.every((it) => it.ending === "timedOut");
      const timeLimit = hasOnlyHung && phase.kind === "calibrating" ? RETRY_LIMIT : TIME_LIMIT;
      listener.onPhase(phase);
      // Using up the memory takes seconds each time, and twice is proof enough.
      const run =
        hoggings.length > 1 && hoggings.length === attempts.length
          ? hoggings[0]
          : await runner
              .run(
                { input, way, timeLimit, awaited: String(expected) },
                {
                  signal,
                  isAnswered: ({ output, errors }) => checker.isAnsweredBy(output, errors),
                },
              )
              .catch((thrown) => (signal.aborted ? undefined : Promise.reject(thrown)));
      const { crash, output = "", errors = "" } = run ?? {};
      const isBlocked =
        crash && !/error|exhausted/.test(crash.cause) && !checker.isAnsweredBy(output, errors);
      if (isBlocked) blocker = crash;
      if (!run || isBlocked) {
        interrupt();
        continue;
      }
      const isRight = submit(checker, run, input, way);
      const { ending, milliseconds } = run;
      const attempt = { input, way, phase: phase.kind, isRight, ending, crash, milliseconds };
      attempts.push(attempt);
      if (crash?.cause === "exhausted" && run.isSpent) hoggings.push(run);
      listener.onAttempt(attempt);
    }
    const result = checker.result() as CheckResult;
    return { result, way: ways[result.conclusion.way] as Way, attempts, blocker };
  } finally {
    checker.free();
  }
}

function submit(checker: __Checker, run: TimedResult, input: string, way: Way): boolean {
  const { crash, output, errors, milliseconds } = run;
  // The checker does not shrink a hang, nor try it again and again, and these cost as much.
  const isLimit = crash?.cause === "exhausted" && (run.isSpent || input.length > SMALL_INPUT);
  const ending = run.ending === "finished" ? "finished" : crash && !isLimit ? "crashed" : "stopped";
  // A function that was called on a guess, and failed, may have wanted something else.
  const hasRead = run.readFrom !== undefined && !(way.calls && crash);
  return checker.submit(ending, crash?.message ?? "", output, errors, hasRead, milliseconds);
}
