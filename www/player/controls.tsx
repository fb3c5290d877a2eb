// Undo, redo, restart and restore; Hint and Solve.

import { useComputed } from "@preact/signals";
import { canSearch } from "../model/play/planner.ts";
import { Button } from "../ui/button.tsx";
import type { Stage } from "./stage.ts";

export function Controls({ stage }: { stage: Stage }) {
  const { model } = stage;
  const { board, openPart, canUndo, canRedo } = model.session;
  const hasMoved = useComputed(() => (board.value?.position ?? 0) > 0).value;
  const canRestore = useComputed(() =>
    Boolean(board.value?.branch && openPart.value?.info.scriptLength),
  ).value;
  const steps = `${openPart.value?.puzzle.nouns.step}s`;
  return (
    <div class={stage.isLevel.value ? "level-actions" : "controls"}>
      <Button
        class="undo"
        icon="undo"
        labelClass="wide"
        title="Undo (Z)"
        isEnabled={canUndo.value}
        onPress={() => model.undo()}
      >
        Undo
      </Button>
      <Button
        class="redo"
        icon="redo"
        labelClass="wide"
        title="Redo (Y)"
        isEnabled={canRedo.value}
        onPress={() => model.redo()}
      >
        Redo
      </Button>
      <Button
        class="restart"
        icon="restart"
        labelClass="wide"
        title="Restart (R)"
        isEnabled={hasMoved}
        onPress={() => model.paused().restart()}
      >
        Restart
      </Button>
      {openPart.value && canSearch(openPart.value) && (
        <>
          <Button
            class="hint"
            icon="hint"
            labelClass="narrow"
            title="Hint (I)"
            onPress={() => stage.hint()}
          >
            Hint
          </Button>
          <Button
            class="solve"
            icon="solve"
            labelClass="narrow"
            title="Watch a way to win from here"
            onPress={() => model.solve()}
          >
            Solve
          </Button>
        </>
      )}
      {canRestore && !stage.isLevel.value && (
        <Button
          icon="restore"
          labelClass="narrow"
          title={`Bring back the input's own ${steps}`}
          onPress={() => model.paused().restoreSteps()}
        >
          Restore<span class="unseen"> {steps}</span>
        </Button>
      )}
    </div>
  );
}
