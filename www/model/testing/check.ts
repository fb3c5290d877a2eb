// Drives the engine's checker with a runner, as the command line drives it with processes. It
// reports what each run did, and judges nothing.

import {
  __Checker,
  type CheckPhase,
  type CheckRequest,
  type CheckResult,
  type Kind,
  type Patience,
} from "../../pkg/gridyard.js";
import type { Crash, Invocation, Printed, Project } from "../../runner/protocol.ts";
import type { Runner, TimedResult } from "../../runner/runner.ts";
import type { Choices } from "../documents/program.ts";
import { likeliestFunction, type ProgramFunction, waysFor } from "./ways.ts";

/** Milliseconds for one run. */
export const TIME_LIMITS: Record<Patience, number> = {
  brief: 2_500,
  usual: 10_000,
  long: 60_000,
  full: Infinity,
};

export interface Subject {
  puzzle: Kind;
  part: number;
  /** The user's own input, if the board has one. */
  own: string | undefined;
  earlierFailure: string | undefined;
  choices: Choices;
  /** For a check of the small inputs alone. An earlier check settles how the program is run. */
  trial?: { earlier: Checked | undefined };
}

export interface Attempt {
  input: string;
  way: Invocation;
  phase: CheckPhase["kind"];
  expected: CheckRequest["expected"];
  output: string;
  crash: Crash | undefined;
  readFrom: string | undefined;
  milliseconds: number;
}

export interface Checked {
  result: CheckResult;
  /** The way of giving the input that the checker settled on. */
  way: Invocation;
  attempts: Attempt[];
  functions: ProgramFunction[];
  /** False too if the board's input lacks the official shape. */
  hasOwnInput: boolean;
}

export interface CheckListener {
  onRequest(request: CheckRequest): void;
  /** Before a run that may keep the user waiting. It is awaited, and may use the runner. */
  onSoFar(checked: Checked): Promise<void>;
  /** During such a run. */
  onPrinted(printed: Printed): void;
}

const SILENCE: Printed = { output: "", errors: "" };
const ENDINGS = {
  error: "crashed",
  exhausted: "exhausted",
  syntax: "unsupported",
  module: "unsupported",
  feature: "unsupported",
} as const;

/** Equal for two texts that end their lines alike. */
const endingsOf = (text: string) => `${text.includes("\r")} ${text.endsWith("\n")}`;

/** Equal for two texts that differ only in their line endings. */
export const withoutEndings = (text: string) => text.replaceAll("\r", "").trimEnd();

/** Whether it had the way and the line endings that a check settled on. */
export function isAsSettled(
  { result, way }: Checked,
  attempt: Pick<Attempt, "input" | "way">,
): boolean {
  const { isCrlf, endsLastLine } = result.conclusion.settled.conditions.lineEndings;
  const hasEndings = endingsOf(attempt.input) === `${isCrlf} ${endsLastLine}`;
  return hasEndings && JSON.stringify(attempt.way) === JSON.stringify(way);
}

/** Aborting the signal ends the check with what is known by then. */
export async function check(
  runner: Pick<Runner, "run">,
  project: Project,
  { puzzle, part, own, earlierFailure, choices, trial }: Subject,
  signal: AbortSignal,
  listener?: CheckListener,
): Promise<Checked> {
  const { all, guessed: guessedWays } = waysFor(project, part, choices);
  const conditions = trial?.earlier?.result.conclusion.settled.conditions;
  // The earlier check has found the name of any function that is called.
  const ways = conditions && trial?.earlier ? all.with(conditions.way, trial.earlier.way) : all;
  const attempts: Attempt[] = [];
  let functions: ProgramFunction[] = [];
  let isSilent = true;
  const { slot } = choices;
  const checker = new __Checker(puzzle, part, {
    ...{ ways: ways.length, guessedWays },
    ...{ own, earlierFailure, slot },
    scope: conditions ? { smallInputsUnder: conditions } : trial ? "smallInputs" : "whole",
  });
  const checkedOf = (result: CheckResult): Checked => ({
    result,
    way: ways[result.conclusion.settled.conditions.way] as Invocation,
    attempts,
    functions,
    hasOwnInput: checker.hasOwnInput(),
  });

  const attempt = async ({ input, way: index, patience, phase, expected }: CheckRequest) => {
    const way = ways[index] as Invocation;
    if (way.calls) way.calls.name ||= likeliestFunction(functions, part, isSilent) ?? "";
    if (way.calls?.name === "") return checker.submit("finished", "", "", "", false, 0);
    let printed = SILENCE;
    const timeLimit = TIME_LIMITS[patience];
    const isLong = timeLimit > TIME_LIMITS.usual;
    // A run that stops itself too early starts again, which a long one cannot afford.
    const awaited = isLong ? undefined : String(expected);
    const run = await runner
      .run(
        { input, way, timeLimit, awaited },
        {
          signal,
          isAnswered: ({ output, errors }) => checker.isAnsweredBy(output, errors),
          onPrinted(soFar) {
            printed = soFar;
            if (isLong) listener?.onPrinted(soFar);
          },
        },
      )
      .catch((thrown) => (signal.aborted ? undefined : Promise.reject(thrown)));
    if (!run) return checker.submit("interrupted", "", printed.output, printed.errors, false, 0);
    const { output, crash, readFrom, milliseconds } = run;
    const asked = { input, way, phase: phase.kind, expected };
    attempts.push({ ...asked, output, crash, readFrom, milliseconds });
    functions = run.functions ?? functions;
    isSilent &&= way.calls !== undefined || !run.functions || !/\d/.test(run.output);
    submit(checker, project, run);
  };

  try {
    for (let request = checker.request(); request; request = checker.request()) {
      if (request.soFar) await listener?.onSoFar(checkedOf(request.soFar));
      listener?.onRequest(request);
      await attempt(request);
    }
    return checkedOf(checker.result() as CheckResult);
  } finally {
    checker.free();
  }
}

function submit(checker: __Checker, project: Project, run: TimedResult): void {
  const { crash, output, errors, readFrom, milliseconds } = run;
  const ending = crash ? ENDINGS[crash.cause] : run.ending;
  const [place] = crash?.cause === "error" ? crash.stack : [];
  const file = project.files.find(({ path }) => path === place?.file);
  // As a terminal's trace would quote it.
  const line = place && file?.text.split("\n")[place.line - 1]?.trim();
  checker.submit(
    ending,
    [crash?.message, line].filter(Boolean).join("\n"),
    output,
    errors,
    readFrom !== undefined,
    milliseconds,
  );
}
