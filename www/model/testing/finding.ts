// What a test found, as the page shows it and a document keeps it. It is plain words and pictures,
// with none of the engine's own records, so that those can change while this shape stays.

import * as v from "valibot";
import { Place } from "../../runner/protocol.ts";
import { Files, readJsonAs } from "../documents/program.ts";
import { Count } from "../documents/records.ts";
import type { OpenDocument } from "../workspace/open-document.ts";

/** A finding of another format is not shown, and the next test replaces it. */
export const FORMAT = 1;
/** Characters. A longer finding is kept without the values of its variables. */
const LONGEST_KEPT = 400_000;

const Whole = v.pipe(v.number(), v.integer());
const Point = v.object({ x: Whole, y: Whole });
const Texts = v.array(v.string());
const Places = v.array(Place);

/** A line that ran in the turn that goes wrong. */
const Stop = v.object({
  stack: Places,
  outcome: v.nullable(v.boolean()),
  /** All that it did has happened before this event. */
  until: Count,
  variables: v.optional(v.array(v.tuple([v.string(), v.string()]))),
});
export type Stop = v.InferOutput<typeof Stop>;

const Fault = v.object({
  of: v.picklist(["step", "item", "input", "move"]),
  /** Where a search goes wrong, as an input that is shown in place of the failing one. */
  position: v.optional(v.object({ text: v.string(), plan: v.string() })),
  /** The step of the right run that is set beside the program's, and the last that both agree on. */
  step: Count,
  lastAgreed: Whole,
  area: v.object({ ...Point.entries, width: Count, height: Count }),
  wrongCells: v.array(Point),
  /** The cell that the words name. */
  cell: v.optional(Point),
  /** Rows of `area`: after the step, and after each of a few before it. */
  right: v.array(Texts),
  /** The program's rows, from each of these events on. */
  theirs: v.array(v.tuple([Count, Texts])),
  walks: v.nullable(
    v.object({
      ours: v.array(Point),
      theirs: v.array(v.tuple([Count, Point])),
      partsAt: v.nullable(Count),
    }),
  ),
  stops: v.array(Stop),
  /** The index of the stop that is to blame. */
  culprit: v.optional(Count),
  /** Something was left undone, so the branches that were taken say most. */
  isOmission: v.boolean(),
});
export type Fault = v.InferOutput<typeof Fault>;

const Finding = v.object({
  format: v.literal(FORMAT),
  puzzle: v.string(),
  part: Count,
  tested: v.object({
    main: v.string(),
    /** The entry, and each file that a run loaded. Of a library only the path is here. */
    files: Files,
    /** Digests of the whole program with its choices, and of the document's text. */
    program: v.number(),
    input: v.number(),
  }),
  verdict: v.object({
    kind: v.picklist(["Right", "Wrong answer", "Crash", "Too slow", "Cannot test"]),
    summary: v.string(),
    notes: Texts,
    asksForAnswer: v.boolean(),
  }),
  /** While a long run goes on, the verdict is what it would be if that were stopped. */
  soFar: v.optional(v.object({ passed: Count })),
  own: v.optional(v.object({ result: v.string(), detail: v.string() })),
  failing: v.optional(v.string()),
  /** Whether that is the user's own, with nothing taken out. */
  isOwnInput: v.optional(v.boolean()),
  settled: v.optional(v.string()),
  printed: v.array(
    v.object({ slot: v.string(), line: v.string(), note: v.string(), isTaken: v.boolean() }),
  ),
  functions: Texts,
  mistakes: v.array(v.object({ title: v.string(), detail: v.string() })),
  substitutions: v.array(v.object({ file: v.string(), line: Count, source: v.string() })),
  /** A change to one line that mends it, or else what was tried. Neither is there until it is asked for. */
  fix: v.optional(v.object({ file: v.string(), line: Count, text: v.string(), inputs: Count })),
  noFix: v.optional(v.string()),
  words: v.object({
    step: v.string(),
    item: v.string(),
    line: v.string(),
    stepDetail: v.string(),
    itemDetail: v.string(),
    lineDetail: v.string(),
    basis: v.string(),
    stack: Places,
    marks: v.array(v.object({ ...Place.entries, kind: v.picklist(["fault", "suspect"]) })),
  }),
  fault: v.optional(Fault),
});
export type Finding = v.InferOutput<typeof Finding>;

/** A document has one for each part. It is never in a link. */
const nameFor = (part: number) => `finding-${part}`;

export function keepFinding(document: OpenDocument, finding: Finding): void {
  const whole = JSON.stringify(finding);
  const withoutVariables = (key: string, value: unknown) =>
    key === "variables" ? undefined : value;
  const json = whole.length > LONGEST_KEPT ? JSON.stringify(finding, withoutVariables) : whole;
  document.attach(nameFor(finding.part), json);
}

export function keptFinding(document: OpenDocument, puzzle: string, part: number) {
  const finding = readJsonAs(Finding, document.attachmentsOf(nameFor(part))[0]?.text);
  return finding?.puzzle === puzzle ? finding : undefined;
}
