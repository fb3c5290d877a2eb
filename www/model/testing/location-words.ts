// Where a program goes wrong, in words. What is only inferred is said to be so.

import type {
  BoardBasis,
  ItemBlame,
  Lead,
  ProgramFault,
  PuzzleDescription,
  StepFault,
} from "../../pkg/gridyard.js";
import type { Crash, Place } from "../../runner/protocol.ts";
import { counted, grouped } from "../../text/words.ts";
import type { Location } from "./locate.ts";
import type { Suspects } from "./suspects.ts";

const MOST_LISTED = 5;
const UNFOLLOWED =
  "Its board could not be followed. Print it after each step, and use Compare my output.";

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
): LocationWords {
  const { hasBoard, board, fault } = location ?? {};
  const item = fault?.what.of === "item" ? fault.what : undefined;
  const isUnknown = hasBoard && !item && !location?.hasRightItems;
  const move = fault?.what.of === "move" ? fault.what : undefined;
  const steps =
    (move && { step: move.name, stepDetail: move.message }) ??
    describeScore(location) ??
    (board
      ? describeStep(board, fault, puzzle)
      : { step: isUnknown ? "Not known" : "", stepDetail: isUnknown ? UNFOLLOWED : "" });
  const bases = [
    board && basisOf(board),
    move && `Your positions were read from ${move.holder}.`,
    item?.counter &&
      `Your answer was read from ${item.counter}${item.hand && `, and each item's cell from ${item.hand}`}.`,
  ];
  return {
    ...steps,
    item: item?.cell ? `${item.cell.x},${item.cell.y}` : "",
    itemDetail: item ? `${item.message}${fault?.caption ? ` Ours: “${fault.caption}”` : ""}` : "",
    basis: bases.filter(Boolean).join(" "),
    ...describeLine(location, crash),
  };
}

function describeScore(location: Location | undefined) {
  const { fault, rightScore } = location ?? {};
  if (fault?.what.of === "score")
    return { step: String(fault.what.round), stepDetail: fault.what.message };
  return rightScore ? { step: "None seen", stepDetail: rightScore } : undefined;
}

function basisOf({ variables, isSure }: BoardBasis): string {
  const names = new Intl.ListFormat("en-GB").format(variables.map((name) => `\`${name}\``));
  return isSure
    ? `Your board was read from ${names}.`
    : `Your board was taken to be ${names}. That is a guess, since it matched ours for only a few steps.`;
}

function describeStep(
  { isSure, makesAnswer, setup }: BoardBasis,
  fault: ProgramFault | null | undefined,
  { nouns: { step: noun, score } }: PuzzleDescription,
) {
  if (fault?.what.of === "input") return { step: "The input", stepDetail: fault.what.message };
  const so = isSure ? "is" : "seems to be";
  if (fault?.what.of !== "step")
    return {
      step: "None",
      stepDetail: makesAnswer
        ? `The boards agree to the end, so the fault ${so} in the ${score ? "counting" : "scoring"}.`
        : "The boards agree to the end. The fault is in the answer, or in what a board does not show.",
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
    lateCrash: [
      String(step),
      `It crashes in ${named}. The boards agree as far as they were recorded. ${rightly}`,
    ],
  };
  const [number, detail] = words[what.kind];
  return { step: number, stepDetail: isSure ? detail : `This is a guess. ${detail}` };
}

const BLAMES: Record<ItemBlame, string> = {
  counts: "counts it",
  miscounts: "does the counting. Which cell each count is for could not be seen",
  omits: "counts the others, and not this one",
  turnsDown: "is the last branch taken with it in hand, before it would be counted",
  neverTries: "goes through the candidates, and never comes to it",
  prices: "makes that cost",
  drops: "is the last branch taken there, and the search goes no further",
};

type LineWords = Pick<LocationWords, "line" | "lineDetail" | "stack" | "marks">;

const isSameLine = (a: Place | undefined, b: Place | undefined) =>
  a?.file === b?.file && a?.line === b?.line;

const marked = (places: Place[], kind: LineMark["kind"]) => places.map((it) => ({ ...it, kind }));

const at = (stack: Place[], lineDetail: string, kind: LineMark["kind"] = "fault"): LineWords => ({
  line: String(stack[0]?.line),
  lineDetail,
  stack,
  marks: marked(stack.slice(0, 1), kind),
});

const none = (line: string, lineDetail: string, suspects: Place[] = []): LineWords => ({
  line,
  lineDetail,
  stack: [],
  marks: marked(suspects, "suspect"),
});

function describeLine(location: Location | undefined, crash: Crash | undefined): LineWords {
  const { board, fault, suspects, stoppedAt, answerLine, hasRightItems } = location ?? {};
  if (crash?.stack[0]?.line) {
    const [last, ...makers] = location?.crashLine ?? [];
    // A board that went wrong before is the likelier cause.
    const earlier: Lead | undefined = fault?.culprit
      ? { stack: fault.culprit.stack, does: "leaves a cell wrong before that", weight: "wrong" }
      : undefined;
    const leads = earlier ? [earlier] : isSameLine(last?.stack[0], crash.stack[0]) ? makers : [];
    return withLeads(at(crash.stack, "It stops here."), leads);
  }
  const isSeen = fault?.what.of === "item" || fault?.what.of === "move";
  const sure = isSeen || hasRightItems || board?.isSure ? "fault" : "suspect";
  if (fault?.culprit) {
    const { stack, isExact } = fault.culprit;
    const what = isExact ? "This line" : "Something within this line's turns or calls";
    const first = fault.leads.find(({ weight }) => weight === "likeliest");
    if (!first) return withLeads(at(stack, `${what} ${deedOf(fault)}.`, sure), fault.leads);
    const deed: Lead = { stack, does: deedOf(fault), weight: "hint" };
    return withLeads(at(first.stack, `This line ${first.does}.`, "suspect"), [
      deed,
      ...fault.leads,
    ]);
  }
  if (stoppedAt?.[0]) return at(stoppedAt, "It was here when it was stopped.", "suspect");
  const [lead, ...leads] = fault?.leads ?? [];
  if (lead) return withLeads(at(lead.stack, `This line ${lead.does}.`, "suspect"), leads);
  if (fault) return none("Not known", "");
  const hint = suspects && describeSuspects(suspects);
  const [making, ...makers] = answerLine ?? [];
  if (!making || hint?.marks.length) return hint ?? none(location ? "Not known" : "", "");
  const what = hasRightItems ? "It counts the right things, and this" : "This";
  const unseen = hint ? " What goes into it could not be followed." : "";
  const kind = hasRightItems || board?.makesAnswer ? sure : "suspect";
  return withLeads(at(making.stack, `${what} line ${making.does}.${unseen}`, kind), makers);
}

function deedOf({ what, culprit }: ProgramFault): string {
  if (what.of === "item") return BLAMES[what.blame];
  if (what.of === "move") return what.deed;
  if (what.of === "input") return "builds that list";
  return `is the first to leave a cell wrong: ${culprit?.cell?.x},${culprit?.cell?.y}`;
}

function withLeads(words: LineWords, leads: Lead[]): LineWords {
  const [own, sentences, marks] = [words.stack[0], [words.lineDetail], [...words.marks]];
  for (const { stack, does, weight } of leads) {
    const [[place], isWrong] = [stack, weight === "wrong"];
    const isAt = (it: Place | undefined) => isSameLine(it, place);
    if (!place || (marks.some(isAt) && !isWrong)) continue;
    const named = `Line ${place.line}${place.file === own?.file ? "" : ` of ${place.file}`}`;
    const look = isWrong ? ": look there first" : "";
    sentences.push(isAt(own) ? `It also ${does}.` : `${named} ${does}${look}.`);
    if (!isAt(own)) marks.push({ ...place, kind: isWrong ? "fault" : "suspect" });
  }
  return { ...words, lineDetail: sentences.join(" "), marks };
}

function describeSuspects({ places, wrongInputs, rightInputs, rightRuns }: Suspects): LineWords {
  const rights = `the ${counted(rightInputs, "input")} that it got right`;
  if (rightInputs === 0)
    return none("Not known", "It got no input right, so there is no run to set this one beside.");
  const listed = places.slice(0, MOST_LISTED);
  if (!listed[0]) return none("Not known", `No line sets its wrong runs apart from ${rights}.`);
  const wrongs = wrongInputs > 1 ? `all ${wrongInputs} failing inputs` : "the failing input";
  return none(
    `Perhaps ${listed.map(({ line }) => line).join(", ")}${places.length > MOST_LISTED ? "…" : ""}`,
    `Line ${listed[0].line} ran on ${wrongs}, and on ${rightRuns || "none"} of ${rights}. That is a hint, not proof.`,
    listed,
  );
}
