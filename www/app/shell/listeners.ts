// What the whole page listens for: keys, pastes, drops, crashes, and the tab coming and going.

import { LoadFailure } from "../../model/engine/fetching.ts";
import { handleKey, playingKeys } from "../../player/keys.ts";
import { isTextControl } from "../../ui/focus.ts";
import type { Shell } from "./shell.ts";
import { LONGEST_SHOWN } from "./text-box.ts";
import type { Tools } from "./tools.ts";

/** In a panel these scroll it, and must not drive. */
const SCROLLING_KEYS = /^(Arrow|Home|End| )/;

export function listenToPage(shell: Shell): void {
  const { workspace, recovery } = shell;
  addEventListener("keydown", (event) => forwardKey(shell, event));
  addEventListener("paste", (event) => takePaste(shell, event));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    shell.isDropping.value = true;
  });
  addEventListener("dragleave", () => {
    shell.isDropping.value = false;
  });
  addEventListener("drop", (event) => takeDrop(shell, event));

  const useGamepads = () => import("./gamepad.ts").then((it) => it.pollGamepads(shell));
  addEventListener("gamepadconnected", useGamepads);

  addEventListener("error", ({ error }) => recovery.handle(error));
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof LoadFailure)) return recovery.handle(event.reason);
    event.preventDefault();
    shell.loader.reportFailure();
  });

  addEventListener("beforeunload", (event) => {
    if (!workspace.suspend()) event.preventDefault();
  });
  addEventListener("pagehide", () => workspace.suspend());
  // Two windows side by side are never hidden.
  addEventListener("focus", () => workspace.store.refresh());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? workspace.suspend() : workspace.store.refresh(),
  );
}

/** A player hears the keys pressed inside it. The page's own player gets the rest. */
function forwardKey(shell: Shell, event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey } = event;
  // A dialog whose code is still on its way cannot close itself.
  if (key === "Escape" && shell.dialog.value && !document.querySelector("dialog[open]"))
    shell.closeDialog();
  if (shell.dialog.value || shell.isAwaitingPaste.value || event.defaultPrevented) return;
  const editor = shell.loader.tools.value?.editor;
  if (key === "?" && !ctrlKey && !metaKey && !isTextControl(target)) shell.openDialog("help");
  else if (shell.isAtWorkbench.value) return;
  else if (editor?.isTesting.value && isBackToEditor(event)) editor.setOpen(true);
  else if (!isWithin(target, SCROLLING_KEYS.test(key) ? ".player, .panel" : ".player")) {
    const isEditing = shell.workspace.player.session.isEditing.value;
    handleKey(
      event,
      shell.stage,
      isEditing ? shell.tools.editorCursor.keys : playingKeys(shell.stage),
    );
  }
}

const isBackToEditor = ({ key, target, ctrlKey, metaKey }: KeyboardEvent) =>
  /^(t|Escape)$/i.test(key) && !ctrlKey && !metaKey && !isTextControl(target);

function takePaste(shell: Shell, event: ClipboardEvent): void {
  const isInBox = shell.textBox.isTarget(event.target);
  if (shell.dialog.value || (isTextControl(event.target) && !isInBox)) return;
  const [text, file] = [event.clipboardData?.getData("text/plain"), event.clipboardData?.files[0]];
  event.preventDefault();
  if (text && isForTrace(shell, event)) takeTrace(shell, text);
  else if (text) takeText(shell, text, isInBox);
  else if (file) shell.openFile(file);
}

/** Text that arrives at once, at the text box's cursor or for the page as a whole. */
export function takeText(shell: Shell, text: string, isAtCursor: boolean): void {
  const selection = isAtCursor ? shell.textBox.selection() : undefined;
  const hasCaret = Boolean(selection?.before || selection?.after);
  const paste: (tools: Tools<Shell>) => unknown = ({ intake }) => {
    const hasJoined = intake.paste(text, selection);
    const isEditingText = hasJoined && isAtCursor && !intake.problem.value;
    if (!isEditingText) shell.showArrival();
  };
  shell.takeText(text, paste, hasCaret ? "at caret" : "whole");
}

export function takeTrace({ tools: { debugging } }: Shell, text: string): void {
  debugging.replaceTrace(text.length > LONGEST_SHOWN ? new Blob([text]) : text);
}

export const isWithin = (target: EventTarget | null, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

const isForTrace = (shell: Shell, { target }: Event) =>
  !shell.isAtWorkbench.value && isWithin(target, ".debug");

function takeDrop(shell: Shell, event: DragEvent): void {
  const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
  shell.isDropping.value = false;
  // A line dragged within or into a text control is the browser's to place.
  if (!file && isTextControl(event.target) && !text?.trim().includes("\n")) return;
  event.preventDefault();
  if (isForTrace(shell, event)) {
    if (file) shell.tools.debugging.replaceTrace(file);
    else if (text) takeTrace(shell, text);
  } else if (file) shell.openFile(file);
  else if (text) takeText(shell, text, false);
}
