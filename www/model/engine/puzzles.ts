// The puzzles, as the engine describes them.

import {
  __puzzles,
  __recognise,
  type Doc,
  type Kind,
  type PuzzleDescription,
} from "../../pkg/gridyard.js";
import { refuse } from "./problems.ts";

let described: PuzzleDescription[] | undefined;

export function allPuzzles(): PuzzleDescription[] {
  described ??= __puzzles();
  return described;
}

export const findPuzzle = (id: string | null) => allPuzzles().find((puzzle) => puzzle.id === id);

/** Refuses a name that only a later release knows. */
export function puzzleNamed(id: string): PuzzleDescription {
  return (
    findPuzzle(id) ??
    refuse(
      `the puzzle \`${id}\` needs a newer Gridyard`,
      "reload the page to get the latest version",
    )
  );
}

/** The puzzle of a fresh text, which must be `expected` if that is given. Throws the engine's refusal. */
export const recognise = (text: string, expected?: Kind): Kind => __recognise(text, expected);

export const refuseUnknownInput = () =>
  refuse("this holds no puzzle input", "paste the input itself");

/** A moment that names its puzzle, as all that the page makes do. */
export type NamedDoc = Doc & { puzzle: Kind };

export const startOf = (puzzle: Kind, text: string, part = 1): NamedDoc => ({
  puzzle,
  text,
  part,
  branch: null,
  position: 0,
});
