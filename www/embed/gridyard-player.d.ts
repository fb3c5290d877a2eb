/** Where a player stands. */
export interface StepDetail {
  /** How many steps have been played. */
  step: number;
  /** How many the timeline has. */
  length: number;
  score: number;
  /** One sentence on what the last step did. Its wording may change. */
  caption: string;
  won: boolean;
}

export interface GridyardPlayerEventMap extends HTMLElementEventMap {
  /** A board was opened, or came to another step. At speed, steps are passed over. */
  step: CustomEvent<StepDetail>;
  /** The text, the link or an option was refused, or the engine could not be loaded. */
  error: ErrorEvent;
}

/**
 * `<gridyard-player>`, which importing this module defines. Its attributes are `text`, `link`,
 * `puzzle`, `part`, `autoplay`, `loop`, `speed`, `theme`, `from`, `to`, `playable` and `hide-answers`.
 * Its methods may be called before the board is there.
 */
export interface GridyardPlayer extends HTMLElement {
  /** A puzzle input or a level. Setting it removes `link`. */
  text: string | null;
  /** A Gridyard link, or its fragment. Setting it removes `text`. */
  link: string | null;
  /** How many steps have been played. */
  readonly step: number;
  /** How many the timeline has; 0 until the board is there. */
  readonly length: number;
  readonly paused: boolean;
  /** Plays on, or from the start if it is at the end. Off screen, it waits until it is seen. */
  play(): void;
  pause(): void;
  /** Goes to the nearest step between `from` and `to`. Throws a `TypeError` for `NaN`. */
  seek(step: number): void;

  addEventListener<Type extends keyof GridyardPlayerEventMap>(
    type: Type,
    listener: (this: GridyardPlayer, event: GridyardPlayerEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...rest: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof GridyardPlayerEventMap>(
    type: Type,
    listener: (this: GridyardPlayer, event: GridyardPlayerEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...rest: Parameters<HTMLElement["removeEventListener"]>): void;
}

export declare const GridyardPlayer: { prototype: GridyardPlayer; new (): GridyardPlayer };

declare global {
  interface HTMLElementTagNameMap {
    "gridyard-player": GridyardPlayer;
  }
}
