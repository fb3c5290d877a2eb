// Where a program goes wrong, in words. What is only inferred is said to be so.

import type {
  BoardBasis,
  ItemBlame,
  ProgramFault,
  PuzzleDescription,
  StepFault,
} from "../../pkg/gridyard.js";
import type { Crash, Place } from "../../runner/protocol.ts";
import { counted, grouped } from "../../text/words.ts";
import type { Location } from "./locate.ts";

const MOST_LISTED = 8;

interface LineMark extends Place {
  /** `fault` is known, and `suspect` is a hint. */
  kind: "fault" | "suspect";
}

export interface LocationWords {
  /** The step's number alone, or a few words where there is none. */
  step: string;
  /** The wrong item's cell, as `x,y`. */
  item: string;
  /** The line's number alone, or several, or a few words. */
  line: string;
  /** What the step, the item and the line are. */
  stepDetail: string;
  itemDetail: string;
  lineDetail: string;
  /** What the board or the items were read from. */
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
  const { hasBoard, board, fault } = location ?? {};
  const item = fault?.what.of === "item" ? fault.what : undefined;
  const unfollowed = hasBoard
    ? "Its board could not be followed that far."
    : `In part ${part} of this puzzle, there is no board to follow.`;
  const isUnknown = location && !item;
  const steps = board
    ? describeStep(board, fault, puzzle)
    : { step: isUnknown ? "Not known" : "", stepDetail: isUnknown ? unfollowed : "" };
  const bases = [
    board && basisOf(board),
    item && `Your answer was read from ${item.counter}, and each item's cell from ${item.hand}.`,
  ];
  return {
    ...steps,
    item: item?.cell ? `${item.cell.x},${item.cell.y}` : "",
    itemDetail: item ? `${item.message}${fault?.caption ? ` Ours: “${fault.caption}”` : ""}` : "",
    basis: bases.filter(Boolean).join(" "),
    ...describeLine(location, crash),
  };
}

function basisOf({ variables, isSure }: BoardBasis): string {
  const names = new Intl.ListFormat("en-GB").format(variables.map((name) => `\`${name}\``));
  return isSure
    ? `Your board was read from ${names}.`
    : `Your board was taken to be ${names}. That is a guess, since it matched ours for only a few steps.`;
}

function describeStep(
  { isSure, setup }: BoardBasis,
  fault: ProgramFault | null | undefined,
  { nouns: { step: noun, score } }: PuzzleDescription,
) {
  if (fault?.what.of === "input") return { step: "The input", stepDetail: fault.what.message };
  const so = isSure ? "is" : "seems to be";
  if (fault?.what.of !== "step")
    return {
      step: "None",
      stepDetail: `The boards agree to the end, so the fault ${so} in the ${score ? "counting" : "scoring"}.`,
    };
  const { what, step, caption } = fault;
  const named = `${noun} ${grouped(step)}`;
  const rightly = `Ours: “${caption}”`;
  const words: Record<StepFault, [step: string, detail: string]> = {
    start: [
      "The start",
      `The boards differ before the first ${noun}, so the fault ${so} in ${setup}.`,
    ],
    wrong: [String(step), `The boards first differ after ${named}. ${rightly}`],
    between: [
      `After ${step}`,
      `Your board changes at the line break after ${named}, which is no ${noun}.`,
    ],
    extra: [`After ${step}`, `Your board makes more changes than ours, which ends with ${named}.`],
    early: [String(step), `Your loop ends before ${named}. ${rightly}`],
    stalled: [String(step), `Your board stops changing before ${named}. ${rightly}`],
    crash: [String(step), `The boards agree until it crashes, in ${named}. ${rightly}`],
  };
  const [number, detail] = words[what.kind];
  return { step: number, stepDetail: isSure ? detail : `This is a guess. ${detail}` };
}

const BLAMES: Record<ItemBlame, string> = {
  counts: "counts it",
  turnsDown: "is the last branch taken with it in hand, before it would be counted",
  tries: "has it in hand, and does not count it",
  neverTries: "goes through the candidates, and never comes to it",
};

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
  const { board, fault, suspects, stoppedAt } = location ?? {};
  if (crash?.stack[0]?.line) {
    const earlier = fault?.culprit?.stack[0];
    const before = earlier ? ` Before that, line ${earlier.line} left a cell wrong.` : "";
    return at(crash.stack, `It stops here.${before}`);
  }
  if (fault?.culprit) {
    const { stack, cell, isExact } = fault.culprit;
    const what = isExact ? "This line" : "Something within this line's turns or calls";
    if (fault.what.of === "item") return at(stack, `${what} ${BLAMES[fault.what.blame]}.`);
    return at(
      stack,
      `${what} is the first to leave a cell wrong: ${cell.x},${cell.y}.`,
      board?.isSure ? "fault" : "suspect",
    );
  }
  if (stoppedAt?.[0]) return at(stoppedAt, "It was here when it was stopped.", "suspect");
  if (fault?.what.of === "item") return none("Not known", "");
  if (fault?.what.of === "step" && fault.what.kind === "start")
    return none("None", "No line changed a cell wrongly: some were never set.");
  if (fault) {
    const branches = fault.stops.flatMap(({ stack, outcome }) =>
      outcome === null ? [] : (stack[0] ?? []),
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
