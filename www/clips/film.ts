// What a clip can be made of, and the choices that make one of it.

import type { Context } from "../puzzles/drawing.ts";
import type { Cut, Pace, Shot } from "./schedule.ts";

/** The longer side of the picture in CSS pixels, roughly, and the pixels to each of them. */
export const SIZES = {
  small: { side: 400, density: 1 },
  medium: { side: 640, density: 1 },
  large: { side: 640, density: 2 },
};

export interface Look {
  size: keyof typeof SIZES;
  isDark: boolean;
  /** Close to the action, and not the whole board. */
  isClose: boolean;
  /** A count of steps can be an answer. */
  hidesAnswers: boolean;
}

export type Settings = Cut & Look;

/** A film's pictures in one look. Views remember what they drew, so shots must come in order. */
export interface Reel {
  /** Holds the last shot drawn, on a clear background. */
  context: Context;
  draw(shot: Shot): Promise<void>;
  close(): void;
}

export interface Film {
  title: string;
  /** The saved file's, without its extension. */
  fileName: string;
  /** What a step is called. */
  noun: string;
  first: number;
  last: number;
  /** The number shown for a step, where the film leaves some out. */
  numberOf?(step: number): number;
  pace: Pace;
  /** What the close view is called, if there is one, and whether to start with it. */
  closeView: { label: string; isDefault: boolean } | undefined;
  open(look: Look): Reel;
}

/** Lets the page handle input and paint. Unlike a timer, it is not slowed in a hidden tab. */
export function yieldToPage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
