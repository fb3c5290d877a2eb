// The puzzles, as the engine describes them.

import { refuse } from "./problems.ts";
import { __puzzles, type Doc, type Kind, type PuzzleDescription } from "./wasm.ts";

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
    refuse(`the puzzle \`${id}\` needs a newer Gridyard`, "reload the page to get the latest version")
  );
}

/** A moment that names its puzzle, as all that the page makes do. */
export type NamedDoc = Doc & { puzzle: Kind };

export const startOf = (puzzle: Kind, text: string, part = 1): NamedDoc => ({
  puzzle,
  text,
  part,
  branch: null,
  position: 0,
});
