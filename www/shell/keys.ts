// The keyboard. Keys do nothing while typing, under a dialog, or with Ctrl or Cmd held.

import type { Direction } from "../puzzles/view.ts";
import { isTyping } from "./dom.ts";

const DIRECTIONS: Record<Direction, string[]> = {
  left: ["arrowleft", "a", "h"],
  right: ["arrowright", "d", "l"],
  up: ["arrowup", "w", "k"],
  down: ["arrowdown", "s", "j"],
};

export interface KeyMap {
  steer(direction: Direction, isShifted: boolean): void;
  /** By the key's name in lower case. */
  commands: Record<string, (() => void) | undefined>;
}

export function listenForKeys(keyMap: () => KeyMap, pan: (direction: Direction) => void): void {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (event.ctrlKey || event.metaKey || belongsElsewhere(event.target, key)) return;
    const { steer, commands } = keyMap();
    const direction = (Object.keys(DIRECTIONS) as Direction[]).find((it) =>
      DIRECTIONS[it].includes(key),
    );
    const command = direction ? () => steer(direction, event.shiftKey) : commands[key];
    // Alt alone with an arrow is the browser's Back and Forward.
    const action = event.altKey ? direction && event.shiftKey && (() => pan(direction)) : command;
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** A focused control keeps the keys that work it. */
function belongsElsewhere(target: EventTarget | null, key: string): boolean {
  if (isTyping(target) || document.querySelector("dialog[open]")) return true;
  const isPress = key === " " || key === "enter";
  const isNavigation = /^(arrow|home|end)/.test(key);
  if (target instanceof HTMLSelectElement) return isPress || isNavigation;
  if (target instanceof HTMLInputElement) return target.type === "range" ? isNavigation : isPress;
  return isPress && (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement);
}
