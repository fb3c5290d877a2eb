// Asks which day a text is, where it does not show that.

import { searchPuzzles } from "../../model/engine/puzzle-search.ts";
import { puzzleNamed } from "../../model/engine/puzzles.ts";
import type { Kind } from "../../pkg/gridyard.js";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";

function readAs(shell: Shell, puzzle: Kind): void {
  shell.workspace.player.session.readDraftAs(puzzle);
  shell.showArrival();
}

export function WhichDay({ shell, candidates }: { shell: Shell; candidates: Kind[] }) {
  return (
    <>
      <p>
        <strong>Which day is this?</strong> Many days have an input like it, so choose yours.
        Gridyard knows no other that fits.
      </p>
      <div class="offers">
        {candidates.map(puzzleNamed).map(({ id, title, source }) => (
          <Button key={id} class="primary" onPress={() => readAs(shell, id)}>
            {title}, {source.label}
          </Button>
        ))}
      </div>
    </>
  );
}

/** For a text that is too damaged to be recognised, so that its owner learns what is wrong. */
export function NameThePuzzle({ shell }: { shell: Shell }) {
  const puzzles = searchPuzzles("");
  return (
    <select
      aria-label="Read it as"
      onChange={({ currentTarget: { selectedIndex } }) => {
        const puzzle = puzzles[selectedIndex - 1];
        if (puzzle) shell.workspace.player.session.readDraftAs(puzzle.id);
      }}
    >
      <option disabled selected>
        Read it as…
      </option>
      {puzzles.map(({ id, title, source }) => (
        <option key={id}>
          {title}, {source.label}
        </option>
      ))}
    </select>
  );
}
