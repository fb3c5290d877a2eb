// Finding puzzles in the catalog.

import type { PuzzleDescription } from "../../pkg/gridyard.js";
import { allPuzzles } from "./puzzles.ts";

/**
 * Those that `query` names, as in `rope bridge`, or that match its every word and number. The latest
 * year is first, with its days in order.
 */
export function searchPuzzles(query: string): PuzzleDescription[] {
  const terms: string[] = query.toLowerCase().match(/\d+|\p{L}+/gu) ?? [];
  return allPuzzles()
    .filter((puzzle) => terms.includes(puzzle.id) || terms.every((term) => matches(puzzle, term)))
    .sort((left, right) => right.year - left.year || left.day - right.day);
}

function matches({ id, title, year, day, nouns, rules }: PuzzleDescription, term: string): boolean {
  // A year is found as it is typed.
  if (/\d/.test(term))
    return Number(term) === day || (term.length > 1 && `${year}`.startsWith(term));
  return ["day", id, title, nouns.input, rules].join(" ").toLowerCase().includes(term);
}
