// Messages for the user. Each topic shows its latest only.

import { signal } from "@preact/signals";
import type { Scene } from "../../pkg/gridyard.js";

/** Milliseconds. */
const ADVICE_TIME = 8000;
/** The topic of a notice about the present step, which goes with the next. */
export const ABOUT_STEP = "step";

/** The topic of the verdict on a pasted solution, which goes with its level. */
export const ABOUT_SOLUTION = "solution";

/** The topic of the notice that the last file did not decode. */
export const ABOUT_ENCODING = "encoding";

export interface Notice {
  topic: string;
  text: string;
  isError?: boolean;
  action?: { label: string; run: () => void };
}

interface Advice {
  text: string;
  isError: boolean;
  refusedScene: Scene | undefined;
}

export class Notices {
  /** Over the board, until dismissed. */
  readonly shown = signal<readonly Notice[]>([]);
  /** Under the board, for a few seconds or until the next step. */
  readonly advice = signal<Advice | undefined>(undefined);
  /** For screen readers only. */
  readonly announcement = signal("");
  private adviceTimer: ReturnType<typeof setTimeout> | undefined;

  notify(notice: Notice): void {
    this.shown.value = [...this.shown.peek().filter(({ topic }) => topic !== notice.topic), notice];
    if (!notice.isError) this.announce(notice.text);
  }

  dismiss(topic: string): void {
    const others = this.shown.peek().filter((notice) => notice.topic !== topic);
    if (others.length < this.shown.peek().length) this.shown.value = others;
  }

  advise(text: string, isError = false, refusedScene?: Scene): void {
    this.clearAdvice();
    this.advice.value = { text, isError, refusedScene };
    this.adviceTimer = setTimeout(() => {
      this.advice.value = undefined;
    }, ADVICE_TIME);
    if (!isError) this.announce(text);
  }

  clearAdvice(): void {
    clearTimeout(this.adviceTimer);
    this.advice.value = undefined;
    this.dismiss(ABOUT_STEP);
  }

  announce(text: string): void {
    this.announcement.value = text;
  }
}
