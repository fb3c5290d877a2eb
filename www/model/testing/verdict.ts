// The checker's conclusion in words, with the page's own controls as the cures.

import type {
  Caveat,
  CheckPhase,
  CheckResponse,
  Counterexample,
  LineEndings,
  Obstacle,
  OwnResult,
} from "../../pkg/gridyard.js";
import type { Crash } from "../../runner/protocol.ts";
import type { Language } from "../../runner/runner.ts";
import { counted, grouped } from "../../text/words.ts";
import { type Checked, SMALL_INPUT, TIME_LIMIT } from "./check.ts";
import { LANGUAGE_NAMES } from "./language.ts";

export interface Verdict {
  kind: "Right" | "Wrong answer" | "Crash" | "Too slow" | "Cannot test";
  /** The rest of the first sentence. */
  summary: string;
  notes: string[];
  /** Only where the program is at fault. */
  counterexample?: Counterexample;
  crash?: Crash | undefined;
  /** Whether the input may be typed into the code. */
  ignoresInput?: boolean;
}

const LIMIT = `${TIME_LIMIT / 1000} s`;
const READ_A_FILE = "Have it read its input from any file, or from standard input.";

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
  calibrating: "Finding out how it reads its input",
  retesting: "Trying the input that failed last time",
  ownInput: "Trying the input on the board",
  diagnosing: "Comparing it with known mistakes",
};

export const cannotTest = (summary: string, ...notes: string[]): Verdict => ({
  kind: "Cannot test",
  summary,
  notes,
});

/** Gives nothing for a test that was stopped before it knew anything. */
export function verdictOf(checked: Checked, language: Language, part: number): Verdict | undefined {
  const { result, attempts, blocker, way } = checked;
  const { verdict, own, passed, read, caveats } = result.conclusion;
  const notes = [
    ...(own ? [ownNote(own)] : []),
    ...caveats.flatMap(caveatNote),
    ...wayNotes(checked),
  ];
  const inputs = counted(passed, "input");
  const lastCrash = (input?: string) =>
    attempts.findLast(
      (it) => it.crash && it.way === way && (input === undefined || it.input === input),
    )?.crash;
  if (blocker && verdict.kind !== "wrong") return { ...blocked(blocker, language), crash: blocker };
  switch (verdict.kind) {
    case "interrupted":
      return undefined;
    case "right":
      return {
        kind: "Right",
        summary: `on all ${inputs}.`,
        notes: [...notes, ...(read ? [`Read ${read}.`] : [])],
      };
    case "tooSlow": {
      const limit =
        lastCrash()?.cause === "exhausted"
          ? "the browser's stack or memory ran out"
          : `it took over ${LIMIT}`;
      const slower = `That is no fault found. Programs run more slowly here than in a terminal.`;
      return {
        kind: "Too slow",
        summary: `for the largest inputs, where ${limit}, but right on all ${inputs} that it finished.`,
        notes: [slower, ...notes],
      };
    }
    case "cannotTest":
      return { ...obstructed(verdict.detail, part), crash: lastCrash() };
    case "wrong": {
      const found = verdict.detail;
      const hasBeenRight = attempts.some((it) => it.isRight && it.way === way);
      const neverAnswered = caveats.some(({ kind }) => kind === "neverAnswered");
      // Neither of these says anything of its logic.
      if ((way.calls && !hasBeenRight) || (neverAnswered && found.response.kind === "noAnswer"))
        return cannotTest(
          "it prints no answer.",
          `End it with a line such as \`Part ${part}: 123\`.`,
        );
      const hasEnded = found.response.kind !== "crash" && found.response.kind !== "hang";
      const crash = hasEnded ? undefined : lastCrash(result.failingAsGiven ?? "");
      return { ...failed(found, crash), notes, counterexample: found, crash };
    }
  }
}

function failed(
  { response, case: { input, expected } }: Counterexample,
  crash: Crash | undefined,
): Pick<Verdict, "kind" | "summary"> {
  switch (response.kind) {
    case "answer":
    case "unclear":
      return {
        kind: "Wrong answer",
        summary: `on this input: it gives ${grouped(response.detail.value)}, not ${grouped(expected)}.`,
      };
    case "noAnswer":
      return {
        kind: "Wrong answer",
        summary: `on this input: it prints none, and should give ${grouped(expected)}.`,
      };
    case "crash":
      return {
        kind: "Crash",
        summary: `on this input: ${quoted(crash?.message ?? response.detail)}`,
      };
    case "hang":
      if (crash && input.length <= SMALL_INPUT)
        return { kind: "Crash", summary: `on this input: ${quoted(crash.message)}` };
      if (crash)
        return {
          kind: "Too slow",
          summary: "or too large for a browser: its stack or memory ran out on this input.",
        };
      return {
        kind: "Too slow",
        summary: `or endless: it had not finished this input after ${LIMIT}.`,
      };
  }
}

/** As code, on one line. */
const quoted = (message: string) =>
  `\`${message.replaceAll("`", "'").replace(/\s+/g, " ").slice(0, 300)}\``;

function blocked({ cause, name, message }: Crash, language: Language): Verdict {
  if (cause === "syntax")
    return cannotTest(`it is not valid ${LANGUAGE_NAMES[language]}: ${quoted(message)}`);
  if (cause === "feature")
    return cannotTest(
      `it needs ${quoted(name)}, which a browser does not have.`,
      "Take that out, or use the command line.",
    );
  const top = name.split(".")[0];
  const cure =
    language !== "python"
      ? "Drop that file here, or the folder that holds both. A package works if it is one script."
      : top === "numpy"
        ? "This copy of Gridyard was built without NumPy. Use the command line."
        : `If it is yours, drop that file here, or the folder that holds both. If it is a package, drop its wheel: \`pip download ${top}\` fetches it.`;
  const isAbsent = /^(ModuleNotFound|Error: Cannot find)/.test(message);
  return cannotTest(
    isAbsent ? `it needs the module ${quoted(name)}.` : `an import fails: ${quoted(message)}`,
    cure,
  );
}

function obstructed(obstacle: Obstacle, part: number): Verdict {
  const label = `End it with a line such as \`Part ${part}: 123\``;
  switch (obstacle.kind) {
    case "sameAnswer":
      return {
        ...cannotTest(
          `it prints ${grouped(obstacle.detail)} whatever the input is, so its input seems to be typed into the code.`,
          READ_A_FILE,
        ),
        ignoresInput: true,
      };
    case "neverReads":
      return {
        ...cannotTest(`it reads no input, and ${outcome(obstacle.detail)}`, READ_A_FILE),
        ignoresInput: true,
      };
    case "unrepeatable":
      return cannotTest(
        "it prints different numbers for the same input, so those may not be its answer.",
        `${label}.`,
      );
    case "unclear":
      return cannotTest(
        `it prints the right number, but its answer seems to be ${obstacle.detail.likeliest}.`,
        `${label}, and print less.`,
      );
    case "neverRight":
      return cannotTest(
        `it never prints the right number, and its answer may not be ${obstacle.detail.likeliest}.`,
        `${label}.`,
      );
    case "otherPart":
      return cannotTest(
        `it answers part ${3 - part}, and the board shows part ${part}.`,
        `Press Part ${3 - part}, and run the test again.`,
      );
    case "onlyOwnInput":
      return cannotTest(
        `it is right on the input on the board, and on no other. On another, ${outcome(obstacle.detail)}`,
        "Take out what is typed in from your input: an asserted answer, a size, a position or a name.",
      );
    case "missingFile":
      return cannotTest(
        `it cannot find a file: ${quoted(obstacle.detail)}`,
        "Drop that file here.",
      );
    case "missingModule":
      return cannotTest(
        `it cannot load a module: ${quoted(obstacle.detail)}`,
        "Drop that file here.",
      );
    case "failedAssertion":
      return cannotTest(
        `an assertion stops it on every input: ${quoted(obstacle.detail)}`,
        "If it asserts the answer to an example, drop the example's file here. If to your input, take that out.",
      );
  }
}

function outcome(response: CheckResponse): string {
  if (response.kind === "crash") return `it ends with ${quoted(response.detail)}`;
  if (response.kind === "hang") return `it is still running after ${LIMIT}.`;
  return response.kind === "noAnswer"
    ? "it prints no answer."
    : `it prints ${grouped(response.detail.value)}.`;
}

const endings = ({ isCrlf, endsLastLine }: LineEndings) =>
  `${isCrlf ? "Windows" : "Unix"} line endings and ${endsLastLine ? "a" : "no"} last newline`;

const OWN_NOTES = {
  right: "It is right on the input on the board.",
  wrong: "Its answer to the input on the board is wrong.",
  crash: "It crashes on the input on the board.",
  tooSlow: "It did not finish the input on the board.",
  unclear: "Its answer to the input on the board could not be read for sure.",
};

const ownNote = (own: OwnResult) =>
  own.kind === "rightOnlyWith"
    ? `It is right on the input on the board, once that has ${endings(own.detail)}.`
    : OWN_NOTES[own.kind];

const CAVEAT_NOTES = {
  needsOfficialSize:
    "It fails on small inputs but not on those of the official size, so every input had that size.",
  neverAnswered: "It read its input, but gave no answer to any that was tried.",
  mayOnlyBeSlow: "The command line can give it more time and more memory.",
  shrinkingRanOutOfTime: "Shrinking ran out of time. Run the test again to go on with it.",
  shrinkingInterrupted: "Shrinking was stopped, so a smaller input may fail too.",
  stillOwnInput: "This is still your own input, so do not post it.",
};

const caveatNote = (caveat: Caveat) =>
  caveat.kind === "needsLineEndings"
    ? `It needs ${endings(caveat.detail)}, so every input had them.`
    : CAVEAT_NOTES[caveat.kind];

function wayNotes({ way }: Checked): string[] {
  if (way.calls)
    return [
      `It prints nothing itself, so its function for this part was called with the input's ${way.calls.with}.`,
    ];
  if (way.replacesExamples) return ["It reads an example file, so that held each test input."];
  return way.skipsAssertions
    ? ["An assertion stopped it on every input, so assertions were turned off."]
    : [];
}
