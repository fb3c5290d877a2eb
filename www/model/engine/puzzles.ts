// The puzzles, as the engine describes them.

import {
  __puzzles,
  __recognise,
  type Doc,
  type Kind,
  type PuzzleDescription,
  Simulation,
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

/** The puzzle that a fresh text is meant for. If there is none, throws the engine's reason. */
export function recognise(text: string): Kind {
  const puzzle = __recognise(text);
  if (puzzle) return puzzle;
  Simulation.open({ text, part: 1, branch: null, position: 0 }).free();
  return refuseUnknownInput();
}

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
