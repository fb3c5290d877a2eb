// Beside the name of a drawing: the pack that it belongs to, and whether the pack has it.

import { grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";
import "./pack-place.css";

export function PackPlace({ shell }: { shell: Shell }) {
  const { packs, document } = shell.workspace;
  const { place, lack, isSaved } = shell.tools.editor.packDrawing;
  if (!place.value) {
    const source = packs.find(document.value.header.value.pack?.id);
    return source ? (
      <p class="pack-place copy">Your own copy: “{source.title}” stays as it is.</p>
    ) : null;
  }
  const { pack, level } = place.value;
  const status = lack.value
    ? `Needs ${lack.value}`
    : isSaved.value
      ? "Saved in the pack"
      : level
        ? "Not saved yet"
        : "Your next change adds it";
  return (
    <p class="pack-place">
      <Button
        class="trail"
        icon="back"
        title="Back to the pack"
        onPress={() => shell.finishEditing()}
      >
        <span class="pack-name">{pack.title}</span>{" "}
        {level && (
          <span>
            {grouped(level.number)} of {grouped(pack.levels.length)}
          </span>
        )}
      </Button>
      <span class={lack.value && level ? "faulty" : undefined} role="status">
        {status}
      </span>
    </p>
  );
}
