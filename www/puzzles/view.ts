// What the player asks of a puzzle's view. A view draws frames and turns gestures into actions;
// whether an action is legal, and what it does, is the engine's business.

import type { Point, Rect, Scene } from "../pkg/gridyard.js";

export type Direction = "left" | "right" | "up" | "down";

export const OFFSETS: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** What a gesture asks the player to do. */
export type Intent =
  | { kind: "act"; action: string }
  | { kind: "walk"; to: Point }
  | { kind: "step"; by: number }
  /** Redraw, and tell a screen reader. */
  | { kind: "mark"; text: string }
  /** Tell everyone. */
  | { kind: "advise"; text: string };

/** Every `stride`th cell of an area. */
export interface Cells {
  x: number;
  y: number;
  columns: number;
  rows: number;
  stride: number;
  values: Uint16Array;
}

/** Cell `x,y` has its top left at the device pixel `left + x * scale, top + y * scale`. */
export interface Placement {
  left: number;
  top: number;
  scale: number;
}

export interface Surface extends Placement {
  context: CanvasRenderingContext2D;
  /** Device pixels to a CSS pixel. */
  density: number;
  dark: boolean;
  bounds: Rect;
  /** The visible cells of `within`, or all that are visible. */
  read(within?: Rect): Cells;
}

/** A load that the player has hold of by one `cell`, which they may be dragging `over` another. */
export interface Held {
  area: Rect;
  cell: Point;
  over?: Point;
}

export interface Moment<S> {
  scene: S;
  /** How far the last step has played out, from 0 to 1. */
  phase: number;
  /** An action to point out. */
  hint?: string | undefined;
  /** What would have come of the action that was just refused. */
  refused?: S | undefined;
  /** Steps a second in a replay. It is absent or 0 in a picture that must keep still. */
  rate?: number;
  /** In milliseconds, for motion that outlasts a step. */
  time?: number;
  held?: Held | undefined;
}

/** Keys in brackets are shown as keys. */
interface Instructions {
  keyboard: string;
  touch: string;
}

export interface View<S = Scene> {
  readonly instructions: Instructions;
  /** The longest that a step takes to play out, in milliseconds. */
  readonly stepTime: number;
  /** Steps a second for a short replay. */
  readonly calmSpeed: number;
  /** Cells of room around the bounds. */
  readonly margin: number;
  /** Whether it is played by steering, so that a touch screen needs a D-pad. */
  readonly hasPad?: boolean;
  /** Whether its captions give the reason for each step, and so need more room. */
  readonly hasLongCaptions?: boolean;
  draw(surface: Surface, moment: Moment<S>): void;
  /** Whether what was last drawn moves on by itself, and so needs another frame. */
  readonly isInMotion?: boolean;
  /**
   * Draws cells that are not the engine's, such as a user's print. Without this, they are shown as
   * text. `scene` is the right run's at that step, for what cells cannot say.
   */
  drawCells?(surface: Surface, scene?: S): void;
  /** The point that follow mode keeps in the middle. */
  focus(moment: Moment<S>): Point;
  steer(direction: Direction, scene: S): Intent | undefined;
  tap?(cell: Point, scene: S): Intent | undefined;
  /** The cells of the load of which a cell with this value is part. */
  loadAt?(cell: Point, value: number): Rect | undefined;
  /** Whether a drag from this cell moves what is on it, and not the board. */
  canCarry?(cell: Point, scene: S): boolean;
  /** With no `to`, the drag is not over. */
  carry?(from: Point, to: Point | undefined, scene: S): Intent | undefined;
  /** Enter. */
  choose?(scene: S): Intent | undefined;
  /** The timeline moved, so any choice made on the board is stale. */
  forget?(): void;
  /** Prepares for a hinted action, and says it in words. */
  suggest?(action: string, scene: S): string;
}
