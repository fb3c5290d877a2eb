// Notices, unasked, when a level can no longer be won, and finds the last step where it could.

import { signal } from "@preact/signals";
import type { Jobs } from "../jobs/jobs.ts";
import { type Board, docOf, hasPushed, isBeingPlayed, pushesOf } from "./board.ts";
import type { Planner } from "./planner.ts";

/** Milliseconds. Nobody asked for this search, so it must not drain a phone. */
const LONGEST_LOOK = 4000;

export class Lookout {
  /** Set while the position is known to be lost. */
  readonly lastWinnable = signal<number | undefined>(undefined);
  /** Whether the position since the last push has been looked at, or is being. */
  private isLooking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private planner: Planner,
    private jobs: Jobs,
  ) {}

  follow(board: Board | undefined, previous: Board | undefined): void {
    if (board?.setup.level && previous && this.stillHolds(board, previous)) return;
    this.stop();
    this.lastWinnable.value = undefined;
    if (!board || !isBeingPlayed(board) || board.position === 0) return;
    this.isLooking = true;
    if (pushesOf(board) === 0 && typeof this.planner.par.value === "number") return;
    const picture = board.setup.simulation.toText();
    if (this.planner.isWinnable(picture)) return;
    this.timer = setTimeout(() => this.jobs.drop("lookout"), LONGEST_LOOK);
    this.jobs.run("lookout", "anyPlan", docOf(board), (ending) => {
      if (!("value" in ending)) return;
      if (ending.value.status === "gave-up" && !ending.value.unproved) return;
      this.planner.remember(picture, ending.value);
      if (ending.value.status === "impossible") this.findLastWinnable(board);
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.isLooking = false;
    this.jobs.drop("lookout");
  }

  /** A walk can be walked back, and no move mends a lost position. */
  private stillHolds(board: Board, previous: Board): boolean {
    const shared = Math.min(board.position, previous.position);
    if (board.setup !== previous.setup || pastOf(board, shared) !== pastOf(previous, shared))
      return false;
    const [lost, steps] = [this.lastWinnable.value, board.position - previous.position];
    if (lost !== undefined) return board.position > lost;
    return this.isLooking && (steps === 0 || (steps === 1 && !hasPushed(board)));
  }

  private findLastWinnable(board: Board): void {
    this.jobs.run("lookout", "rescue", docOf(board), (ending) => {
      if ("value" in ending) this.lastWinnable.value = ending.value.position ?? undefined;
    });
  }
}

/** The same for two timelines of one level that share their first `steps`. A move is one character. */
function pastOf({ branch }: Board, steps: number): string {
  const from = Math.min(branch?.from ?? steps, steps);
  return `${from} ${branch?.actions.slice(0, steps - from) ?? ""}`;
}
