// Makes a finding from the outcome of a test.

import type { PrintedLine, ProgramFault, PuzzleDescription } from "../../pkg/gridyard.js";
import { type Fault, type Finding, FORMAT } from "./finding.ts";
import type { Location } from "./locate.ts";
import { describeLocation } from "./location-words.ts";
import type { Outcome } from "./test-run.ts";

export function findingOf(
  { verdict, location, printed, mistakes, ...rest }: Outcome,
  puzzle: PuzzleDescription,
  part: number,
  tested: Finding["tested"],
): Finding {
  const { kind, summary, notes, crash, cure, counterexample } = verdict;
  const words = describeLocation(location, crash, puzzle);
  return {
    ...rest,
    ...{ format: FORMAT, puzzle: puzzle.id, part, tested },
    verdict: { kind, summary, notes, asksForAnswer: cure === "point" },
    failing: counterexample?.case.input,
    printed: printed.map((it) => ({
      slot: it.slot,
      line: it.answer.line,
      note: noteOn(it, printed),
      isTaken: it.isTaken,
    })),
    mistakes: mistakes.map(({ title, detail }) => ({ title, detail })),
    words: { ...words, line: withFileNames(words, tested.main) },
    fault: location?.fault ? faultOf(location.fault, location.views) : undefined,
  };
}

/** The numbers are those of the first marks. Where all are in the entry, they stand alone. */
export function withFileNames({ line, marks }: Finding["words"], main: string): string {
  const files = marks.slice(0, line.match(/\d+/g)?.length).map(({ file }) => file);
  if (files.every((file) => file === main)) return line;
  return line.replace(/\d+/g, (number) => {
    const file = files.shift();
    return file === files[0] ? number : `${number} of ${file}`;
  });
}

function faultOf(fault: ProgramFault, views: Location["views"]): Fault {
  const { what, step, pictures, walks, stops, culprit } = fault;
  const opening = culprit?.event ?? -1;
  const blamed = stops.findIndex(({ event, until }) => event <= opening && opening < until);
  // These two go wrong after their step, and not in it.
  const isAfterStep = what.of === "step" && (what.kind === "between" || what.kind === "extra");
  return {
    ...pictures,
    ...{ of: what.of === "score" ? "step" : what.of, step, walks },
    position: what.of === "move" ? { text: what.position, plan: what.plan } : undefined,
    lastAgreed: isAfterStep ? step : step - 1,
    cell: (what.of === "item" ? what.cell : what.of === "step" && culprit?.cell) || undefined,
    stops: stops.map(({ stack, outcome, until }) => ({
      ...{ stack, outcome, until },
      variables: views[until - 1],
    })),
    culprit: blamed < 0 ? undefined : blamed,
    isOmission:
      what.of === "item"
        ? ["omits", "turnsDown", "drops"].includes(what.blame)
        : !culprit && pictures.wrongCells.length > 0,
  };
}

function noteOn({ answer, isTaken }: PrintedLine, all: PrintedLine[]): string {
  const sharesLine = all.filter((it) => it.answer.line === answer.line).length > 1;
  const notes = [
    sharesLine && `the ${answer.value}`,
    answer.stream === "errors" && "standard error",
    isTaken && "your answer",
  ];
  return notes.filter(Boolean).join(", ");
}
