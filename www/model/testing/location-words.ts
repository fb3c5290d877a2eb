// Where a program goes wrong, in words. What is only inferred is said to be so.

import type { Following, PuzzleDescription } from "../../pkg/gridyard.js";
import type { Crash, Place } from "../../runner/protocol.ts";
import { counted, grouped, sentence } from "../../text/words.ts";
import type { Fault, Finding } from "./follow/finding.ts";
import type { Location } from "./locate.ts";

const MOST_LISTED = 8;

interface LineMark extends Place {
  /** `fault` is known, and `suspect` is a hint. */
  kind: "fault" | "suspect";
}

export interface LocationWords {
  /** The step's number alone, or a few words where there is none. */
  step: string;
  /** The line's number alone, or several, or a few words. */
  line: string;
  /** What the step and the line are. */
  stepDetail: string;
  lineDetail: string;
  /** What the board was read from, or why there is none. */
  basis: string;
  stack: Place[];
  marks: LineMark[];
}

export function describeLocation(
  location: Location | undefined,
  crash: Crash | undefined,
  puzzle: PuzzleDescription,
  part: number,
): LocationWords {
  const following = puzzle.following.find((it) => it.part === part);
  const finding = location?.finding;
  const unfollowed = following
    ? "Its board could not be followed that far."
    : `In part ${part} of this puzzle, there is no board to follow.`;
  const steps =
    finding && following
      ? { ...describeStep(finding, puzzle.nouns.step, following), basis: basisOf(finding) }
      : { step: location ? "Not known" : "", stepDetail: location ? unfollowed : "", basis: "" };
  return { ...steps, ...describeLine(location, crash) };
}

function basisOf({ variables, isSure }: Finding): string {
  const names = new Intl.ListFormat("en-GB").format(variables.map((name) => `\`${name}\``));
  return isSure
    ? `Your board was read from ${names}.`
    : `Your board was taken to be ${names}. That is a guess, since it matched ours for only a few steps.`;
}

function describeStep(finding: Finding, noun: string, { setup, scoring }: Following) {
  const so = finding.isSure ? "is" : "seems to be";
  if (finding.kind === "agrees")
    return {
      step: "None",
      stepDetail: `The boards agree to the end, so the fault ${so} in ${scoring}.`,
    };
  const { kind, step, caption } = finding;
  const named = `${noun} ${grouped(step)}`;
  const rightly = `Ours: “${caption}”`;
  const words: Record<Fault["kind"], [step: string, detail: string]> = {
    start: [
      "The start",
      `The boards differ before the first ${noun}, so the fault ${so} in ${setup}.`,
    ],
    wrong: [String(step), `The boards first differ after ${named}. ${rightly}`],
    between: [
      `After ${step}`,
      `Your board changes at the line break after ${named}, which is no ${noun}.`,
    ],
    extra: [`After ${step}`, sentence(`${named} is the last, but your board goes on changing`)],
    early: [String(step), `Your loop ends before ${named}. ${rightly}`],
    crash: [String(step), `The boards agree until it crashes, in ${named}. ${rightly}`],
  };
  const [number, detail] = words[kind];
  return { step: number, stepDetail: finding.isSure ? detail : `This is a guess. ${detail}` };
}

function describeLine(location: Location | undefined, crash: Crash | undefined) {
  const at = (stack: Place[], lineDetail: string, kind: LineMark["kind"] = "fault") => ({
    line: String(stack[0]?.line),
    lineDetail,
    stack,
    marks: stack.slice(0, 1).map((place) => ({ ...place, kind })),
  });
  const none = (line: string, lineDetail: string, suspects: Place[] = []) => ({
    line,
    lineDetail,
    stack: [],
    marks: suspects.map((place) => ({ ...place, kind: "suspect" as const })),
  });
  const { finding, suspects, stuckAt } = location ?? {};
  const fault = finding?.kind === "agrees" ? undefined : finding;
  if (crash?.stack[0]?.line) {
    const earlier = fault?.culprit?.stack[0];
    const before = earlier ? ` Before that, line ${earlier.line} left a cell wrong.` : "";
    return at(crash.stack, `It stops here.${before}`);
  }
  if (fault?.culprit) {
    const { stack, cell, isExact } = fault.culprit;
    const what = isExact ? "This line" : "Something within this line's turns or calls";
    return at(
      stack,
      `${what} is the first to leave a cell wrong: ${cell.x},${cell.y}.`,
      fault.isSure ? "fault" : "suspect",
    );
  }
  if (stuckAt?.[0]) return at(stuckAt, "It was here when it was stopped.", "suspect");
  if (fault?.kind === "start")
    return none("None", "No line changed a cell wrongly: some were never set.");
  if (fault) {
    const branches = fault.stops.flatMap(({ stack, outcome }) =>
      outcome === undefined ? [] : (stack[0] ?? []),
    );
    const look = branches.length > 0 ? " The branches that it took are marked." : "";
    return none(
      "None",
      `No line changed a cell wrongly: something should have changed, and did not.${look}`,
      branches,
    );
  }
  if (!suspects) return none(location ? "None" : "", "");
  const { places, rightInputs } = suspects;
  const rights = `the ${counted(rightInputs, "input")} that it got right`;
  if (rightInputs === 0)
    return none("Not known", "It got no input right, so there is no run to set this one beside.");
  if (places.length === 0) return none("Not known", `Every line that ran also ran on ${rights}.`);
  const numbers = places.slice(0, MOST_LISTED).map(({ line }) => line);
  const listed = numbers.join(", ") + (places.length > MOST_LISTED ? "…" : "");
  return none(
    `Perhaps ${listed}`,
    `What is marked ran on the failing input, and on none of ${rights}. That is a hint, not proof.`,
    places,
  );
}
