// The keyboard. A focused control keeps the keys that work it, and the browser keeps its shortcuts.

import { type Direction, OFFSETS } from "../puzzles/view.ts";
import { isTextControl } from "../ui/focus.ts";
import type { Stage } from "./stage.ts";

/** CSS pixels. */
const PAN_STEP = 80;
const DIRECTIONS: Record<Direction, string[]> = {
  left: ["arrowleft", "a", "h"],
  right: ["arrowright", "d", "l"],
  up: ["arrowup", "w", "k"],
  down: ["arrowdown", "s", "j"],
};

/** By the key's name in lower case. */
type Commands = Record<string, (() => void) | undefined>;

export interface KeyMap {
  steer(direction: Direction, isShifted: boolean): void;
  commands: Commands;
}

export function playingKeys(stage: Stage): KeyMap {
  const { model } = stage;
  return {
    steer: (direction) => stage.steer(direction),
    commands: {
      " ": () => stage.hasTimeline && model.playback.toggle(),
      enter: () => stage.choose(),
      z: () => model.undo(),
      y: () => model.redo(),
      r: () => model.paused().restart(),
      ",": () => model.stepBy(-1),
      ".": () => model.stepBy(1),
      home: () => model.goTo(0),
      end: () => model.goTo(Number.POSITIVE_INFINITY),
      i: () => stage.hint(),
      backspace: () => model.rewind(),
      m: () => stage.toggleSound(),
      f: () => stage.toggleFollow(),
    },
  };
}

function cameraKeys(stage: Stage): Commands {
  const zoomIn = () => stage.zoomBy(1);
  return { "+": zoomIn, "=": zoomIn, "-": () => stage.zoomBy(-1), "0": () => stage.fit() };
}

export function handleKey(event: KeyboardEvent, stage: Stage, keys: KeyMap): void {
  // Autofill sends key events that have no key.
  const key = event.key?.toLowerCase() ?? "";
  const action =
    key === "escape" && isTextControl(event.target)
      ? () => stage.focus()
      : !belongsToControl(event.target, key) && actionFor(event, key, stage, keys);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionFor(event: KeyboardEvent, key: string, stage: Stage, { steer, commands }: KeyMap) {
  if (event.ctrlKey || event.metaKey) {
    const isUndoKey = !event.altKey && (key === "z" || (key === "y" && event.ctrlKey));
    return isUndoKey ? commands[event.shiftKey ? "y" : key] : undefined;
  }
  const direction = (Object.keys(DIRECTIONS) as Direction[]).find((it) =>
    DIRECTIONS[it].includes(key),
  );
  if (!direction) return event.altKey ? undefined : { ...cameraKeys(stage), ...commands }[key];
  if (!event.altKey) return () => steer(direction, event.shiftKey);
  // Alt alone with an arrow is the browser's Back and Forward.
  const { x, y } = OFFSETS[direction];
  return event.shiftKey ? () => stage.pan(-PAN_STEP * x, -PAN_STEP * y) : undefined;
}

function belongsToControl(target: EventTarget | null, key: string): boolean {
  if (isTextControl(target)) return true;
  const isPress = key === " " || key === "enter";
  const isNavigation = /^(arrow|home|end)/.test(key);
  if (target instanceof HTMLSelectElement) return isPress || isNavigation;
  if (target instanceof HTMLInputElement) return target.type === "range" ? isNavigation : isPress;
  return isPress && (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement);
}
