// The editor's toolbar, which takes the place of the player's controls.

import type { ComponentProps } from "preact";
import { SELECT } from "../../model/workspace/editor.ts";
import type { EditingMode } from "../../player/player.tsx";
import { capitalised } from "../../text/words.ts";
import { Button, Choices } from "../../ui/button.tsx";
import { DraftInput } from "../../ui/draft-input.tsx";
import { isTouch } from "../../ui/media.ts";
import { RuleSwitch } from "../levels/rule-switch.tsx";
import type { Shell } from "../shell/shell.ts";
import "./editor.css";

/** In characters. */
const SHOWN_END = 16;

export function editingMode(shell: Shell): EditingMode {
  const { editor, editorCursor } = shell.tools;
  return {
    toolbar: <Toolbar shell={shell} />,
    help: helpFor(shell),
    brush: (from, to) => editor.paint(from, to),
    keys: editorCursor.keys,
  };
}

function helpFor({ tools: { editor }, workspace }: Shell): string {
  if (editor.selection.area.value) {
    return isTouch.value
      ? "Drag the selection to move it. Tap it to put it down."
      : "Drag it, or [←] [↑] [→] [↓]  ·  [M] mirror  ·  [F] flip  ·  [Del] erase  ·  [Enter] put down";
  }
  if (editor.tool.value === SELECT) return "Drag over an area, and then move or mirror it.";
  const help = editor.unused.summary.value ?? editor.kit.value?.help ?? "";
  // An input of one line is not on the board, and its end is out of sight in the text box.
  const text = workspace.player.session.openPart.value?.text.trimEnd();
  return text && !text.includes("\n") ? `${help} It ends with ${text.slice(-SHOWN_END)}` : help;
}

/** During a test, it stands where a pack's trail would. */
export function BackToEditor({ shell }: { shell: Shell }) {
  const goBack = () => {
    shell.tools.editor.setOpen(true);
    shell.showBoard();
  };
  return (
    <Button class="trail back-to-editor" icon="back" title="Back to editor (Esc)" onPress={goBack}>
      Back to editor
    </Button>
  );
}

function Toolbar({ shell }: { shell: Shell }) {
  const { editor, editorCursor } = shell.tools;
  const kit = editor.kit.value;
  const pick = (tool: string, { detail }: MouseEvent) => {
    editor.pick(tool);
    // After Enter on a tool, the next Enter is for painting.
    if (detail === 0) editorCursor.show();
  };
  const test = () => {
    editor.test();
    shell.showBoard();
  };
  return (
    <div class="editor">
      <div class="tools">
        <Choices
          options={kit?.tools.map((it) => ({ value: it.name, label: capitalised(it.label) })) ?? []}
          chosen={editor.tool.value?.name}
          onChoose={pick}
        />
      </div>
      <div class="changes">
        {kit?.selectable && (
          <>
            <Button
              class="select"
              icon="select"
              title={`Select an area (${editor.tools.value.length})`}
              aria-pressed={editor.tool.value === SELECT}
              onPress={(event) => pick(SELECT.name, event)}
            >
              Select
            </Button>
            <IconButton icon="mirror" hotkey="M" onPress={() => editor.reverse("isMirrored")}>
              Mirror left to right
            </IconButton>
            <IconButton icon="flip" hotkey="F" onPress={() => editor.reverse("isFlipped")}>
              Flip upside down
            </IconButton>
          </>
        )}
        <RuleSwitch shell={shell} />
        <UnusedSwitch shell={shell} />
        <IconButton
          icon="undo"
          hotkey="Z"
          isEnabled={editor.canUndo.value}
          onPress={() => editor.undo()}
        >
          Undo edit
        </IconButton>
        <IconButton
          icon="redo"
          hotkey="Y"
          isEnabled={editor.canRedo.value}
          onPress={() => editor.redo()}
        >
          Redo edit
        </IconButton>
      </div>
      <div class="whole">
        {kit?.resizable && <Size shell={shell} />}
        <Button isEnabled={kit !== undefined} onPress={() => editor.startBlank()}>
          New
        </Button>
        {editor.canTest.value && (
          <Button title="Play it from the start (T)" onPress={test}>
            Test
          </Button>
        )}
        <Button class="primary" onPress={() => shell.finishEditing()}>
          Done
        </Button>
      </div>
    </div>
  );
}

function IconButton({
  hotkey,
  ...rest
}: ComponentProps<typeof Button> & { hotkey: string; children: string }) {
  return <Button labelClass="unseen" title={`${rest.children} (${hotkey})`} {...rest} />;
}

function UnusedSwitch({ shell }: { shell: Shell }) {
  const { isWanted, isApplicable } = shell.tools.editor.unused;
  if (!isApplicable.value) return null;
  return (
    <Button
      icon="unused"
      labelClass="unseen"
      title="Mark the loads and floor that the best solution never uses"
      aria-pressed={isWanted.value}
      onPress={() => {
        isWanted.value = !isWanted.value;
      }}
    >
      Mark unused
    </Button>
  );
}

function Size({ shell }: { shell: Shell }) {
  const [{ workspace, stage }, { editor }] = [shell, shell.tools];
  const { width = 0, height = 0 } = workspace.player.session.openPart.value?.info.bounds ?? {};
  // The browser's own undo has nothing to take back once a size is committed.
  const onKeyDown = (event: KeyboardEvent) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key === "z" || (key === "y" && event.ctrlKey)) {
      event.preventDefault();
      stage.focus();
      void (key === "y" || event.shiftKey ? editor.redo() : editor.undo());
    }
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its fields let through
    <div class="size" onKeyDown={onKeyDown}>
      <DraftInput
        aria-label="Width"
        isNumeric
        value={String(width)}
        onCommit={(typed) => editor.resize(Number(typed), height)}
        onEnter={() => stage.focus()}
      />
      <span aria-hidden="true">×</span>
      <DraftInput
        aria-label="Height"
        isNumeric
        value={String(height)}
        onCommit={(typed) => editor.resize(width, Number(typed))}
        onEnter={() => stage.focus()}
      />
    </div>
  );
}
