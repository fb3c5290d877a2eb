// The puzzles, as the engine describes them.

import type { Doc, Kind, PuzzleDescription } from "../../pkg/gridyard.js";
import { type Engine, engine } from "./instance.ts";
import { refuse } from "./problems.ts";

const described = new WeakMap<Engine, PuzzleDescription[]>();

/** Until the tools are loaded, there is only the puzzle that has levels. */
export function allPuzzles(): PuzzleDescription[] {
  const puzzles = described.get(engine()) ?? engine().__puzzles();
  described.set(engine(), puzzles);
  return puzzles;
}

export const findPuzzle = (id: string | null) => allPuzzles().find((puzzle) => puzzle.id === id);

/** As `--puzzle` and a day's address have it. */
export const dayOf = ({ year, day }: PuzzleDescription) => `${year}-${day}`;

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
