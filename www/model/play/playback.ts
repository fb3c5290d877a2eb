// Playing the timeline against the clock.

import { computed, signal, untracked } from "@preact/signals";
import type { Kind } from "../../pkg/gridyard.js";
import type { RequestFrame } from "./frames.ts";
import type { Session } from "./session.ts";
import { isShaft } from "./shaft.ts";

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 3000, 10_000];
const WALKING_SPEED = 14;
/** A document gets the slowest speed that plays it within this many seconds. */
const WATCHABLE_TIME = 15;
/** A board that scrolls is a blur at more. */
const SCROLLING_SPEED = 30;
/** A tab that was hidden resumes where it was, not where it would have got to. */
const LONGEST_FRAME = 100;

export class Playback {
  /** A walk is the player's own doing, and has its own pace. */
  private mode = signal<"paused" | "replay" | "walk">("paused");
  /** The user's choice lasts for that document, through both parts. */
  private chosen = signal<{ documentId: string; speed: number } | undefined>(undefined);
  private cancelFrame: (() => void) | undefined;

  /** Play stops here, if the timeline goes further. */
  lastStep = Infinity;

  readonly isPlaying = computed(() => this.mode.value !== "paused");
  readonly speed = computed(() => {
    const [chosen, openPart] = [this.chosen.value, this.session.openPart.value];
    if (chosen?.documentId === this.session.history.value.id) return chosen.speed;
    const length = untracked(() => this.session.board.value?.length ?? 0);
    const needed = Math.max(
      Math.min(
        length / WATCHABLE_TIME,
        openPart && isShaft(openPart.info.bounds) ? SCROLLING_SPEED : Infinity,
      ),
      openPart ? this.calmSpeedOf(openPart.puzzle.id) : 0,
    );
    return SPEEDS.find((speed) => speed >= needed) ?? Math.max(...SPEEDS);
  });

  constructor(
    private session: Session,
    private requestFrame: RequestFrame,
    private calmSpeedOf: (puzzle: Kind) => number,
  ) {}

  /** Steps a second right now; 0 when paused. */
  get rate(): number {
    const mode = this.mode.peek();
    return mode === "walk" ? WALKING_SPEED : mode === "replay" ? this.speed.peek() : 0;
  }

  get isReplaying(): boolean {
    return this.mode.peek() === "replay";
  }

  /** With no speed, it suits the document again. */
  choose(speed: number | undefined): void {
    this.chosen.value = speed ? { documentId: this.session.history.value.id, speed } : undefined;
  }

  toggle(): void {
    if (this.isPlaying.value) {
      this.pause();
      return;
    }
    if (this.isAtEnd()) this.session.seek(0);
    this.play("replay");
  }

  play(mode: "replay" | "walk"): void {
    this.pause();
    if (this.isAtEnd()) return;
    this.mode.value = mode;
    let owed = 1;
    let last: number | undefined;
    const tick = (time: number) => {
      owed += (Math.min(time - (last ?? time), LONGEST_FRAME) * this.rate) / 1000;
      last = time;
      this.cancelFrame = this.requestFrame(tick);
      const steps = Math.floor(owed);
      owed -= steps;
      const next = (this.session.board.value?.position ?? 0) + steps;
      if (steps > 0) this.session.seek(Math.min(next, this.lastStep));
      if (this.isAtEnd()) this.pause();
    };
    this.cancelFrame = this.requestFrame(tick);
  }

  pause(): void {
    this.cancelFrame?.();
    this.mode.value = "paused";
  }

  private isAtEnd(): boolean {
    const board = this.session.board.peek();
    return !board || board.position >= Math.min(board.length, this.lastStep);
  }
}
