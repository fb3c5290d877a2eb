// Whether a pasted text is an input of its own, or a piece of the text at the caret.

import { __examine } from "../../pkg/inputs.js";

const CALL = /\w\(/;
const SENTENCE = /[a-z] [a-z]+ [a-z]/;

/** The text box at the moment of a paste. */
export interface Selection {
  before: string;
  after: string;
}

export type Meaning = "input" | "piece" | "either";

/** A program with an example typed into it reads as an input too, but it calls something. */
export function isInputNotProgram(text: string): boolean {
  return !CALL.test(text) && __examine(text).puzzle !== null;
}

/** `hasError` is of the open text, which may then be waiting for just this piece. */
export function meaningOf(pasted: string, selection: Selection, hasError: boolean): Meaning {
  const { before, after } = selection;
  const alone = __examine(pasted);
  if (!alone.problem && (!hasError || repeats(pasted, selection) || isProse(before + after)))
    return "input";
  const joined = __examine(before + pasted + after);
  if (alone.problem) {
    // The text around a piece cures the error that it has alone, and so any other is further down.
    const line = countLines(before) - 1 + (alone.problem.line ?? 1);
    const isCured = !joined.problem || (joined.problem.line ?? 0) > line;
    return isCured || !alone.puzzle || countLines(pasted.trim()) === 1 ? "piece" : "input";
  }
  // Only the top of an input can have its outline and still be a piece.
  const standsAlone = (alone.hasOutline && before !== "") || joined.puzzle !== alone.puzzle;
  if (joined.problem && standsAlone) return "input";
  return joined.hasOutline && !alone.hasOutline ? "piece" : "either";
}

/** Such as a login page, which no data can mend. */
const isProse = (text: string) => SENTENCE.test(text) && !__examine(text).puzzle;

const countLines = (text: string) => text.split(/\r\n?|\n/).length;

/** Whether the paste is the open text over again. One line could be there twice by chance. */
function repeats(pasted: string, { before, after }: Selection): boolean {
  const squeezed = (text: string) => text.replace(/\s+/g, "");
  const isTelling = (text: string) => new Set(text.split("\n").slice(0, -1)).size > 1;
  return (
    (isTelling(before) && squeezed(pasted).startsWith(squeezed(before))) ||
    (isTelling(after.trimStart()) && squeezed(pasted).endsWith(squeezed(after)))
  );
}
