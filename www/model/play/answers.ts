// Both answers to the text on the board.

import { computed, signal } from "@preact/signals";
import type { Solution } from "../../pkg/gridyard.js";
import type { Jobs, Stop } from "../jobs/jobs.ts";
import type { OpenPart } from "./board.ts";
import type { Session } from "./session.ts";

export type AnswerState = Solution | Stop | "solving" | "no input";

export class Answers {
  /** The answers to the board's text, even while the text box holds another with an error. */
  readonly ofBoard = signal<AnswerState>("no input");
  /** Only ever the answers to the text in the box. */
  readonly shown = computed(() => (this.session.problem.value ? "no input" : this.ofBoard.value));
  /** Whether an answer is a text, such as `7,3`. */
  readonly hasText = computed(() => {
    const state = this.ofBoard.value;
    const values = typeof state === "string" ? [] : [state.part1, state.part2];
    return values.some((value) => typeof value === "string");
  });

  constructor(
    private session: Session,
    private jobs: Jobs,
  ) {}

  follow(openPart: OpenPart | undefined, previous: OpenPart | undefined): void {
    if (openPart?.text !== previous?.text || openPart?.puzzle !== previous?.puzzle) this.solve();
  }

  solve(): void {
    const openPart = this.session.openPart.peek();
    this.jobs.drop("answers");
    // A level shows no answers.
    const isWanted = openPart && !openPart.level;
    this.ofBoard.value = isWanted ? "solving" : "no input";
    if (!isWanted) return;
    this.jobs.run(
      "answers",
      "solve",
      { text: openPart.text, puzzle: openPart.puzzle.id },
      (ending) => {
        if ("stopped" in ending) this.ofBoard.value = ending.stopped;
        else
          this.ofBoard.value =
            "value" in ending && "puzzle" in ending.value ? ending.value : "failed";
      },
    );
  }
}
