// Whether a pasted text is an input of its own, or a piece of the text at the caret.

import { __examine, type Examined } from "../../pkg/gridyard.js";
import { overRepeats, type Selection, squeezed } from "./overlap.ts";

const CALL = /\w\(/;
const LETTER = /[a-z]/i;
const SIGN = /[!-~]/;
const SENTENCE = /[a-z] [a-z]+ [a-z]/;

/** The open text with a paste in it, in each way that the paste could be meant. */
export interface Joins {
  atCaret: string;
  /** The paste repeats what is beside the caret, and here that is kept once. */
  once?: string;
  above?: string;
}

export type Meaning =
  { is: "input" } | { is: "piece"; joined: string } | { is: "doubt"; joins: Joins };

/** What is open when a paste comes. */
export interface Target {
  text: string;
  /** It may then be waiting for just this piece. */
  hasError: boolean;
  caret: Selection;
  /** The user chose no place, and `caret` is the error's. */
  isAssumed: boolean;
}

/** Lines that only want their day named are a sound input. One such line is more likely a piece. */
function examine(text: string): Examined {
  const examined = __examine(text);
  const [puzzle] = examined.problem?.candidates ?? [];
  return puzzle && countLines(text.trim()) > 1 ? { ...examined, puzzle, problem: null } : examined;
}

/** A program with an example typed into it reads as an input too, but it calls something. */
export function isInputNotProgram(text: string): boolean {
  return !CALL.test(text) && examine(text).puzzle !== null;
}

export function meaningOf(pasted: string, target: Target): Meaning {
  const { hasError, caret, isAssumed } = target;
  const { before, after } = caret;
  const alone = examine(pasted);
  if (!alone.problem && (!hasError || repeats(pasted, caret) || isProse(before + after)))
    return { is: "input" };
  const atCaret = spliced(pasted, caret);
  const joined = examine(atCaret);
  const once = hasError && withoutRepeats(pasted, caret, joined);
  const above = !alone.problem && stackedAbove(pasted, target);
  const joins = { atCaret, ...(once && { once }), ...(above && { above }) };
  if (once) return { is: "doubt", joins };
  if (standsAlone(pasted, alone, joined, caret)) return { is: "input" };
  if (isAssumed && !mends(pasted, alone, joined, caret)) return { is: "input" };
  if (alone.problem) return { is: "piece", joined: atCaret };
  const isPiece = !above && joined.hasOutline && !alone.hasOutline;
  return isPiece ? { is: "piece", joined: atCaret } : { is: "doubt", joins };
}

function standsAlone(pasted: string, alone: Examined, joined: Examined, caret: Selection): boolean {
  const { before, after } = caret;
  const open = before + after;
  // Together they may read well only because the paste's puzzle takes the open text for prose.
  if (!joined.problem)
    return !alone.problem && ![null, joined.puzzle].includes(examine(open).puzzle);
  if (alone.problem) {
    // The text around a piece cures the error that it has alone, and so any other is further down.
    const line = countLines(before) - 1 + (alone.problem.line ?? 1);
    const isCured = (joined.problem.line ?? 0) > line;
    return !isCured && alone.puzzle !== null && countLines(pasted.trim()) > 1;
  }
  // Bare walls could be either map's, so a text with no sign of its own is judged with the paste.
  const hasOwnSign = [...new Set(open)].some((it) => SIGN.test(it) && !pasted.includes(it));
  const puzzle = (hasOwnSign && examine(open).puzzle) || joined.puzzle;
  // Only the top of an input can have its outline and still be a piece.
  return (alone.hasOutline && before !== "") || puzzle !== alone.puzzle;
}

/** Whether the paste is data, and leaves no error or one further down. */
function mends(pasted: string, alone: Examined, { problem }: Examined, { before }: Selection) {
  if (!alone.puzzle && LETTER.test(pasted)) return false;
  return !problem || (alone.problem !== null && (problem.line ?? 0) > countLines(before));
}

/** Lines that are copied for the top of a text often lack their last ending. */
function spliced(pasted: string, { before, after }: Selection): string {
  const [plain, ended] = [before + pasted + after, `${pasted}\n${after}`];
  return before === "" && examine(plain).problem && !examine(ended).problem ? ended : plain;
}

/** Gives nothing if dropping the repeat does harm, as it does to a row of plain floor. */
function withoutRepeats(pasted: string, caret: Selection, joined: Examined): string | undefined {
  const grown = overRepeats(pasted, caret);
  if (!grown) return undefined;
  const start = grown.before === caret.before ? pasted : pasted.trimStart();
  const once = grown.before + (grown.after === caret.after ? start : start.trimEnd()) + grown.after;
  const { problem } = examine(once);
  return !problem || problem.message === joined.problem?.message ? once : undefined;
}

/** Rows of one length fit in either order, unless a mark says where they were lost. */
function stackedAbove(pasted: string, { text, caret }: Target): string | undefined {
  if (squeezed(caret.before) !== squeezed(text)) return undefined;
  const stacked = `${pasted.trimEnd()}\n${caret.before}`;
  const rows = stacked.trim().split(/[\r\n]+/);
  const isBlock = rows.every((row) => row.length === rows[0]?.length);
  return isBlock && !examine(stacked).problem ? stacked : undefined;
}

/** Such as a login page, which no data can mend. */
const isProse = (text: string) => SENTENCE.test(text) && !examine(text).puzzle;

const countLines = (text: string) => text.split(/\r\n?|\n/).length;

/** Whether the paste is the open text over again. One line could be there twice by chance. */
function repeats(pasted: string, { before, after }: Selection): boolean {
  const isTelling = (text: string) => new Set(text.split("\n").slice(0, -1)).size > 1;
  return (
    (isTelling(before) && squeezed(pasted).startsWith(squeezed(before))) ||
    (isTelling(after.trimStart()) && squeezed(pasted).endsWith(squeezed(after)))
  );
}
