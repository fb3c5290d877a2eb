// A gamepad with the standard layout. It plays the board, and in a dialog it moves the focus.

import type { Direction } from "../../puzzles/view.ts";
import type { Shell } from "./shell.ts";

/** Milliseconds. */
const FIRST_REPEAT = 320;
const REPEAT = 130;
/** How far a stick must lean, from 0 to 1. */
const LEAN = 0.6;

const BUTTONS = {
  confirm: 0,
  undo: 1,
  rewind: 2,
  hint: 3,
  redo: 5,
  restart: 8,
  menu: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
type Control = keyof typeof BUTTONS;

const isDirection = (control: Control): control is Direction => BUTTONS[control] >= BUTTONS.up;

function controlsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): Control[] {
  const down = (Object.keys(BUTTONS) as Control[]).filter((it) => buttons[BUTTONS[it]]?.pressed);
  if (Math.max(Math.abs(x), Math.abs(y)) < LEAN) return down;
  return [...down, Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up"];
}

let isPolling = false;

/** A gamepad sends no events, so it is read each frame for as long as one is connected. */
export function pollGamepads(shell: Shell): void {
  /** When each control that is down acts again. */
  let due = new Map<Control, number>();
  const poll = (time: number) => {
    const gamepads = navigator.getGamepads().filter((it) => it !== null);
    isPolling = gamepads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    const before = due;
    due = new Map();
    for (const control of new Set(gamepads.flatMap(controlsDown))) {
      const next = before.get(control);
      const isDue = next === undefined || time >= next;
      const repeats = isDirection(control) || (control === "undo" && !shell.dialog.value);
      const delay = !repeats ? Infinity : next === undefined ? FIRST_REPEAT : REPEAT;
      due.set(control, isDue ? time + delay : next);
      if (isDue) (shell.dialog.value ? workDialog : workBoard)(shell, control);
    }
  };
  if (!isPolling) requestAnimationFrame(poll);
  isPolling = true;
}

function workBoard(shell: Shell, control: Control): void {
  const { stage, workspace } = shell;
  const { player } = workspace;
  if (player.session.isEditing.value) return;
  const isWon = player.session.board.value?.frame.won;
  const commands = {
    confirm: () => (isWon && workspace.onward.value ? shell.goOnward() : stage.choose()),
    undo: () => player.undo(),
    redo: () => player.redo(),
    rewind: () => player.rewind(),
    hint: () => stage.hint(),
    restart: () => player.paused().restart(),
    menu: () => shell.openDialog("gallery"),
  };
  if (isDirection(control)) stage.steer(control);
  else commands[control]();
}

function workDialog(shell: Shell, control: Control): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("dialog[open] button")];
  const at = buttons.findIndex((button) => button.matches(":focus"));
  if (control === "confirm") buttons[at]?.click();
  else if (control === "undo" || control === "menu") shell.closeDialog();
  else if (isDirection(control)) {
    const step = control === "left" || control === "up" ? -1 : 1;
    buttons[Math.max(at + step, 0)]?.focus({ focusVisible: true });
  }
}
