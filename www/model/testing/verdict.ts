// The checker's conclusion in words. It decides nothing.

import type { Caveat, CheckPhase, Counterexample, Untested } from "../../pkg/gridyard.js";
import type { Crash } from "../../runner/protocol.ts";
import type { Language } from "../../runner/runner.ts";
import { counted, written } from "../../text/words.ts";
import { type Checked, isAsSettled } from "./check.ts";
import { describeHindrance, LIMIT, quoted } from "./hindrance-words.ts";
import { describeEndings } from "./settled-words.ts";

export interface Verdict {
  kind: "Right" | "Wrong answer" | "Crash" | "Too slow" | "Cannot test";
  /** The rest of the first sentence. */
  summary: string;
  notes: string[];
  /** Only where the program is at fault. */
  counterexample?: Counterexample;
  crash?: Crash | undefined;
  /** What may cure it: reading a file in place of a string, or saying which number is the answer. */
  cure?: "substitute" | "point" | undefined;
}

export function describePhase(phase: CheckPhase): { what: string; share: number | undefined } {
  if (phase.kind === "testing") {
    const { done, total } = phase.detail;
    return { what: `Testing input ${done + 1} of ${total}`, share: done / total };
  }
  const what =
    phase.kind === "shrinking"
      ? `Found a fault. Shrinking the input: ${counted(phase.detail.bytes, "character")}`
      : PHASES[phase.kind];
  return { what, share: undefined };
}

const PHASES = {
  settling: "Finding out how it reads its input",
  retesting: "Trying the input that failed last time",
  enlarging: "Trying whether it needs the official size",
  ownInput: "Running your input",
  officialSize: "Running an input of the official size",
  secondOfficialSize: "Running a second input of the official size",
  diagnosing: "Comparing it with known mistakes",
};

export const cannotTest = (summary: string, ...notes: string[]): Verdict => ({
  kind: "Cannot test",
  summary,
  notes,
});

/** Gives nothing for a test that was stopped before it knew anything. */
export function verdictOf(checked: Checked, language: Language, part: number): Verdict | undefined {
  const { result, attempts, way } = checked;
  const { verdict, passed, caveats, settled } = result.conclusion;
  const crashes = attempts.filter((it) => it.crash && it.way === way);
  const crashWith = (ending: string) =>
    crashes.findLast(({ crash }) => crash && ending.includes(crash.message))?.crash;
  const notes = caveats.map((it) => describeCaveat(it, crashWith));
  const inputs = counted(passed, "input");
  switch (verdict.kind) {
    case "interrupted":
      return undefined;
    case "right": {
      const later = caveats.find((it) => it.kind === "crashesAfterAnswer");
      const summary = `on all ${inputs}, up to the official size.`;
      return { kind: "Right", summary, notes, crash: later && crashWith(later.detail) };
    }
    case "tooSlow":
      return { kind: "Too slow", summary: UNTESTED[verdict.detail](inputs), notes };
    case "cannotTest": {
      const hindrance = verdict.detail;
      const crash =
        hindrance.kind === "unsupported"
          ? crashWith(hindrance.detail)
          : crashes.findLast((it) => hindrance.kind !== "unclear" || isAsSettled(checked, it))
              ?.crash;
      const { summary, advice, cure } = describeHindrance(hindrance, {
        ...{ crash, language, part },
        isText: settled.isText,
        called: way.calls?.name,
        functions: checked.functions,
      });
      const before = passed > 0 ? [`Before that, it was right on ${inputs}.`] : [];
      return { ...cannotTest(summary, ...before, advice), crash, cure };
    }
    case "wrong": {
      const found = verdict.detail;
      const onFailing = crashes.findLast(({ input }) => input === result.failingAsGiven);
      const crash = found.response.kind === "crash" ? onFailing?.crash : undefined;
      return { ...describeFault(found, crash), notes, counterexample: found, crash };
    }
  }
}

const UNTESTED: Record<Untested, (inputs: string) => string> = {
  everything: () => "to test: it finished no input.",
  officialSize: (inputs) =>
    `to finish an input of the official size before it was stopped, so a fault that shows only there went untested. It is right on the ${inputs} before it.`,
  someSmallInputs: (inputs) =>
    `to finish every small input, so some traps went untested. It is right on ${inputs}, up to the official size.`,
};

function describeFault(
  { response, case: { expected } }: Counterexample,
  crash: Crash | undefined,
): Pick<Verdict, "kind" | "summary"> {
  switch (response.kind) {
    case "answer":
      return {
        kind: "Wrong answer",
        summary: `on this input: it gives ${written(response.detail.value)}, not ${written(expected)}.`,
      };
    case "noAnswer":
      return {
        kind: "Wrong answer",
        summary: `on this input: it prints none, and should give ${written(expected)}.`,
      };
    case "hang":
      return {
        kind: "Too slow",
        summary: `because it seems endless: it had not finished this small input after ${LIMIT}.`,
      };
    default:
      return {
        kind: "Crash",
        summary: `on this input: ${quoted(crash?.message ?? response.detail)}`,
      };
  }
}

export const RIGHT_IF_CHANGED = "Right only once it is changed";

/** What stands beside the verdict as "Your input". */
export function describeOwnInput({ result, attempts, hasOwnInput }: Checked, isGiven: boolean) {
  const own = result.conclusion.own?.[1];
  if (own?.kind === "right" && result.conclusion.verdict.kind === "wrong")
    return { result: "Right", detail: "This fault does not change its answer." };
  const given = result.conclusion.ownAnswer;
  if (own?.kind === "wrong" && given !== null) {
    // As the puzzle's own site does, this keeps the right answer to itself.
    const miss =
      Number(given) - Number(attempts.findLast((it) => it.phase === "ownInput")?.expected);
    const side = miss ? `, which is too ${miss > 0 ? "high" : "low"}` : "";
    return { result: "Wrong", detail: `It gives ${written(given)}${side}.` };
  }
  if (own?.kind === "rightOnlyWith") {
    const failure = given === null ? "fails" : `gives ${written(given)}, which is wrong`;
    const detail = `With its last newline, as you pasted it, your program ${failure}. Strip that newline when you read the input.`;
    return { result: RIGHT_IF_CHANGED, detail };
  }
  if (own) return OWN_RESULTS[own.kind];
  if (hasOwnInput) return { result: "Not tried", detail: "" };
  return isGiven
    ? { result: "Not tried", detail: "It does not have the shape of a real input." }
    : { result: "Not given", detail: "Paste it into Puzzle input to have it tried too." };
}

const OWN_RESULTS = {
  right: { result: "Right", detail: "" },
  wrong: { result: "Wrong", detail: "" },
  crash: { result: "Wrong", detail: "It crashes on it." },
  noAnswer: { result: "Wrong", detail: "It prints no answer to it." },
  notFinished: { result: "Not finished", detail: "" },
};

const CAVEAT_NOTES = {
  needsOfficialSize:
    "It fails on small inputs but not on those of the official size, so every input had that size.",
  neverAnswered: "It read its input, but gave no answer to any that was tried.",
  mayOnlyBeSlow: "If it is only slow, the command line can give it more time.",
  fewerSmallInputs: "It is slow, so it got every trap, but fewer random inputs than usual.",
  shrinkingRanOutOfTime: "Shrinking ran out of time. Run the test again to go on with it.",
  shrinkingInterrupted: "Shrinking was stopped, so a smaller input may fail too.",
  secondInputUnfinished: "It was stopped during a second, generated input of the official size.",
  stillOwnInput: "This is still your own input, so do not post it.",
};

function describeCaveat(caveat: Caveat, crashWith: (ending: string) => Crash | undefined): string {
  if (caveat.kind === "needsLineEndings")
    return `It needs ${describeEndings(caveat.detail)}, so every input had them. It goes wrong on a file with ${caveat.detail.isCrlf ? "Unix ones" : "a last newline, as a downloaded one has"}.`;
  if (caveat.kind !== "crashesAfterAnswer") return CAVEAT_NOTES[caveat.kind];
  const crash = crashWith(caveat.detail);
  const [place] = crash?.stack ?? [];
  const where = place ? `, on line ${place.line} of ${place.file}` : "";
  const ends = crash?.cause === "error" ? "crashes" : "cannot go on here";
  return `It ${ends} after its answer${where}: ${quoted(crash?.message ?? caveat.detail)}. The answer still counts.`;
}
