// The editor's toolbar, which takes the place of the player's controls.

import type { EditingMode } from "../../player/player.tsx";
import { Button, Choices } from "../../ui/button.tsx";
import { DraftInput } from "../../ui/draft-input.tsx";
import type { Shell } from "../shell/shell.ts";
import "./editor.css";

export function editingMode(shell: Shell): EditingMode {
  const { editor, editorCursor } = shell;
  return {
    toolbar: <Toolbar shell={shell} />,
    help: editor.kit.value?.help ?? "",
    brush: (from, to) => editor.paint(from, to),
    keys: editorCursor.keys,
  };
}

function Toolbar({ shell }: { shell: Shell }) {
  const { editor, workspace } = shell;
  const kit = editor.kit.value;
  const { width = 0, height = 0 } = workspace.player.session.setup.value?.info.bounds ?? {};
  const close = () => {
    editor.setOpen(false);
    shell.showBoard();
  };
  return (
    <div class="editor">
      <div class="tools">
        <Choices
          options={kit?.tools.map(({ name, label }) => ({ value: name, label })) ?? []}
          chosen={editor.tool.value}
          onChoose={(tool) => editor.pick(tool)}
        />
      </div>
      {kit?.resizable && (
        <div class="size">
          <DraftInput
            aria-label="Width"
            isNumeric
            value={String(width)}
            onCommit={(typed) => editor.resize(Number(typed), height)}
          />
          <span aria-hidden="true">×</span>
          <DraftInput
            aria-label="Height"
            isNumeric
            value={String(height)}
            onCommit={(typed) => editor.resize(width, Number(typed))}
          />
        </div>
      )}
      <Button
        icon="undo"
        labelClass="unseen"
        title="Undo edit (Z)"
        isEnabled={editor.canUndo.value}
        onPress={() => editor.undo()}
      >
        Undo edit
      </Button>
      <Button
        icon="redo"
        labelClass="unseen"
        title="Redo edit (Y)"
        isEnabled={editor.canRedo.value}
        onPress={() => editor.redo()}
      >
        Redo edit
      </Button>
      <Button isEnabled={kit !== undefined} onPress={() => editor.startBlank()}>
        New
      </Button>
      <Button class="primary" onPress={close}>
        Done
      </Button>
    </div>
  );
}
