// Hide answers. Every number and sentence that comes from the engine passes through here on its
// way to the screen, so no panel has to know which of them would give an answer away.

import { computed, type ReadonlySignal } from "@preact/signals";
import { grouped } from "../../text/words.ts";
import type { Answers } from "./answers.ts";
import type { Planner } from "./planner.ts";
import type { Session } from "./session.ts";

export const MASK = "?";
/** The neighbours of a smaller answer are too common to hide. */
const LEAST_WITH_MARGIN = 10;
/** A number with its commas, so that the pair `497,8` is not taken for the number 8. */
const NUMBER = /(\b(?:part|floor|line|column) )?\d+(?:,\d+)*/gi;
/** A number with a word after it, and the word before it. */
const BEFORE_WORD = /(\w+ )?(?<![\d,-])\d+(?:,\d{3})*(?= [a-z])/gi;
/** A count of items and their list, whose length is that count again. */
const LISTED = /[\d,]+ (missing|extra) [a-z ]+: ([^;.]+)[^.]*/g;

export class Spoilers {
  private secrets = computed((): (number | string | null)[] => {
    const board = this.areHidden.value ? this.session.board.value : undefined;
    if (!board) return [];
    const solution = this.answers.ofBoard.value;
    const secrets = typeof solution === "string" ? [] : [solution.part1, solution.part2];
    // The board knows its own part's answer sooner than the worker does, or if that was stopped.
    const { info, puzzle } = board.openPart;
    const par = this.planner.par.value;
    if (info.opensWithPlan) return [...secrets, typeof par === "number" ? par : null];
    if (board.branch || typeof solution !== "string") return secrets;
    const finalScore = board.position === board.length ? board.score : null;
    return [finalScore, puzzle.nouns.score ? board.length : null];
  });

  constructor(
    readonly areHidden: ReadonlySignal<boolean>,
    private session: Session,
    private answers: Answers,
    private planner: Planner,
  ) {}

  /** Where the answer is a count, "grain 968 is one too many" gives it away too. */
  hides(value: number | string): boolean {
    if (typeof value === "string") return this.secrets.value.includes(value);
    const { info, puzzle } = this.session.openPart.value ?? {};
    const isCount = info?.answer === "fewest-steps" || Boolean(puzzle?.nouns.score);
    const margin = (secret: number) => (isCount && secret >= LEAST_WITH_MARGIN ? 1 : 0);
    return this.secrets.value.some(
      (it) => typeof it === "number" && Math.abs(it - value) <= margin(it),
    );
  }

  /** With commas between its thousands. */
  number(number: number): string {
    return this.hides(number) ? MASK : grouped(number);
  }

  /** A count from which the answer follows, such as the steps still to come. */
  clue(number: number): string {
    return this.areHidden.value ? MASK : grouped(number);
  }

  /** The length of the timeline, which is a clue wherever the score counts steps. */
  length(length: number): string {
    return this.session.openPart.value?.puzzle.nouns.score
      ? this.clue(length)
      : this.number(length);
  }

  /** For what is said of a trace, where "3 missing cells" leads from the user's count to the answer. */
  withoutCounts(text: string): string {
    if (!this.areHidden.value) return text;
    const step = this.session.openPart.value?.puzzle.nouns.step;
    const place = new RegExp(`^(${step}s?|part|floor|line|column|at|from) $`, "i");
    const unlisted = text.replace(LISTED, "At least one is $1: $2");
    return this.text(unlisted).replace(BEFORE_WORD, (all, word = "") =>
      place.test(word) ? all : word + MASK,
    );
  }

  text(text: string): string {
    if (this.secrets.value.length === 0) return text;
    return text.replace(NUMBER, (digits, label) => {
      if (this.hides(digits)) return MASK;
      const number = Number(digits.replaceAll(",", ""));
      const isWhole = digits === String(number) || digits === grouped(number);
      return !label && isWhole && this.hides(number) ? MASK : digits;
    });
  }
}
