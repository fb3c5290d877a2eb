// The text box.

import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../text/words.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { takeText } from "../shell/listeners.ts";
import type { Shell } from "../shell/shell.ts";
import { textPastedBy } from "../shell/text-box.ts";

export function Input({ shell }: { shell: Shell }) {
  const { workspace, loader, textBox } = shell;
  const { session } = workspace.player;
  const id = useUniqueId();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => (box.current ? textBox.attach(box.current) : undefined), [textBox]);
  const handlers = useTyping(shell);
  const tools = loader.tools.value;
  const problem = tools?.intake.problem.value;
  return (
    <section class="input">
      <div class="row">
        <label for={id} class="title">
          Puzzle input
        </label>
        <FileButton label="Open file" onPick={(file) => shell.openFile(file)} />
      </div>
      <textarea
        ref={box}
        id={id}
        wrap={session.openPart.value?.puzzle.isProse && !session.problem.value ? "soft" : "off"}
        readOnly={textBox.isCut.value}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        placeholder={textBox.isVacant.value ? "Paste here" : "Paste your puzzle input"}
        aria-invalid={Boolean(problem && !problem.candidates)}
        aria-describedby={`${id}-help`}
        {...handlers}
      />
      {problem && <shell.tools.InputError shell={shell} problem={problem} />}
      <p id={`${id}-help`} class="muted input-help">
        {helpFor(shell)}
      </p>
    </section>
  );
}

function useTyping(shell: Shell) {
  const { workspace, textBox } = shell;
  /** What the edit that is under way does. A script that sets the value announces none. */
  const announced = useRef<{ replacesAll: boolean } | undefined>(undefined);
  // The browser's own undo knows nothing of text that the page put there.
  const skipToEdit = (event: Event, way: -1 | 1) => {
    event.preventDefault();
    if (way < 0 && workspace.document.value.isBlank) shell.tools.intake.revert();
    else workspace.player.paused().skipToEdit(way);
  };
  return {
    onKeyDown(event: KeyboardEvent) {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key === "z" || (key === "y" && event.ctrlKey))
        skipToEdit(event, key === "y" || event.shiftKey ? 1 : -1);
    },
    onBeforeInput(event: InputEvent) {
      const { inputType } = event;
      if (inputType.startsWith("history"))
        return skipToEdit(event, inputType === "historyUndo" ? -1 : 1);
      const pasted = textPastedBy(event);
      if (pasted) {
        event.preventDefault();
        return takeText(shell, pasted, true);
      }
      const { before, after } = textBox.selection() ?? {};
      announced.current = { replacesAll: before === "" && after === "" };
    },
    onInput({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }) {
      const edit = announced.current;
      announced.current = undefined;
      if (edit)
        shell.takeText(value, ({ intake }) => intake.type(value, edit.replacesAll), "typed");
      else if (value !== textBox.text.value)
        shell.takeText(value, ({ intake }) => intake.pasteWhole(value));
    },
    onBlur: () => workspace.document.value.history.endRun(),
  };
}

function helpFor({ workspace, textBox }: Shell): string {
  const { problem, openPart } = workspace.player.session;
  const help = !problem.value
    ? "Paste or drop yours. It is never uploaded."
    : openPart.value
      ? "The board still shows this document's last good text."
      : "This is a new document. Your others are in the gallery.";
  if (!textBox.isCut.value) return help;
  return `Only a piece of these ${grouped(textBox.text.value.length)} characters is shown, so it cannot be edited here. ${help}`;
}
