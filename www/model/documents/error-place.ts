// What of a text is selected for an error, so that typing or pasting there mends it.

import type { Problem } from "../../pkg/gridyard.js";

const LINE_ENDING = /\r\n|[\n\r\u0085\u2028\u2029]/g;
const SPACES_TO_LINE_END = /[ \t]*(?=[\n\r\u0085\u2028\u2029]|$)/y;

/** Empty where something is missing: at the end of a line, or where the engine says so. */
export function placeOfError(text: string, { line, column, length = 1 }: Problem) {
  if (!line || !column) return undefined;
  let start = text.startsWith("\ufeff") ? 1 : 0;
  LINE_ENDING.lastIndex = 0;
  for (let passed = 1; passed < line && LINE_ENDING.test(text); passed++)
    start = LINE_ENDING.lastIndex;
  start = after(text, start, column - 1);
  SPACES_TO_LINE_END.lastIndex = start;
  if (!SPACES_TO_LINE_END.test(text)) return { start, end: after(text, start, length) };
  return { start: SPACES_TO_LINE_END.lastIndex, end: SPACES_TO_LINE_END.lastIndex };
}

/** The engine counts characters, and JavaScript counts UTF-16 units. */
function after(text: string, start: number, characters: number): number {
  let offset = start;
  for (let passed = 0; passed < characters; passed++)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}
