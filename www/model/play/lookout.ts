// Notices, unasked, when a level can no longer be won, and finds the step to go back to.
//
// A plain loss, such as a box in a corner, shows with no search, and is reported at once. Searches
// then look for a loss that is not plain, or for an earlier one. It has a worker of its own, so
// that it waits for neither par nor a hint.

import { signal } from "@preact/signals";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";
import type { Result } from "../jobs/tasks.ts";
import { type Board, docOf, hasPushed, isBeingPlayed, pushesOf } from "./board.ts";
import type { Planner } from "./planner.ts";

/** Milliseconds. Nobody asked for this search, so it must not drain a phone. */
const LONGEST_SEARCH = 4000;

export class Lookout {
  /** Set while the position is known to be lost. On a hard level it may be lost earlier too. */
  readonly lastWinnable = signal<number | undefined>(undefined);
  readonly jobs: Jobs;
  /** Whether the position since the last push has been looked at, or is being. */
  private isLooking = false;
  /** False once the player has cancelled a search in this level. */
  private maySearch = true;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private planner: Planner,
    spawnWorker: SpawnWorker,
  ) {
    this.jobs = new Jobs(spawnWorker);
  }

  follow(board: Board | undefined, previous: Board | undefined): void {
    if (board?.openPart.level && previous && this.stillHolds(board, previous)) return;
    this.stop();
    this.lastWinnable.value = undefined;
    this.maySearch ||= board?.openPart.text !== previous?.openPart.text;
    this.isLooking = board !== undefined && isBeingPlayed(board);
    if (!board || !this.isLooking || !this.mayRewind(board)) return;
    const picture = board.openPart.simulation.toText();
    if (this.planner.isWinnable(picture)) return;
    this.glance(board, ({ isLost, step }) => {
      if (isLost) return this.report(board, step);
      this.search("anyPlan", board, (plan) => {
        if (plan.status === "gave-up" && !plan.unproved) return;
        this.planner.remember(picture, plan);
        if (plan.status === "impossible") this.report(board, step);
      });
    });
  }

  /** A level that is lost with no push, or from the start, has no step to go back to. */
  mayRewind(board: Board): boolean {
    return pushesOf(board) > 0 && this.planner.par.value !== "impossible";
  }

  /** For a position that another search has proved lost. */
  takeLoss(board: Board): void {
    this.glance(board, ({ step }) => this.report(board, step));
  }

  close(): void {
    clearTimeout(this.timer);
    this.jobs.stopAll("cancelled");
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.jobs.drop("lookout");
    this.jobs.drop("rewind");
  }

  private glance(board: Board, use: (glance: Result<"glance">) => void): void {
    this.stop();
    this.jobs.run("lookout", "glance", docOf(board), (end) => "value" in end && use(end.value));
  }

  private report(board: Board, step: number | undefined): void {
    this.lastWinnable.value = step;
    if (step === undefined) return;
    this.search("rescue", board, ({ status, position }) => {
      if (status !== "gave-up") this.lastWinnable.value = position ?? undefined;
    });
  }

  private search<Name extends "anyPlan" | "rescue">(
    name: Name,
    board: Board,
    use: (result: Result<Name>) => void,
  ): void {
    if (!this.maySearch) return;
    this.stop();
    this.timer = setTimeout(() => this.stop(), LONGEST_SEARCH);
    this.jobs.run(name === "rescue" ? "rewind" : "lookout", name, docOf(board), (ending) => {
      if ("value" in ending) use(ending.value);
      else this.maySearch = false;
    });
  }

  /** A walk can be walked back, and no move mends a lost position. */
  private stillHolds(board: Board, previous: Board): boolean {
    const shared = Math.min(board.position, previous.position);
    if (board.openPart !== previous.openPart || pastOf(board, shared) !== pastOf(previous, shared))
      return false;
    const [lost, steps] = [this.lastWinnable.value, board.position - previous.position];
    if (lost !== undefined) return board.position > lost;
    return this.isLooking && (steps === 0 || (steps === 1 && !hasPushed(board)));
  }
}

/** The same for two timelines of one level that share their first `steps`. A move is one character. */
function pastOf({ branch }: Board, steps: number): string {
  const from = Math.min(branch?.from ?? steps, steps);
  return `${from} ${branch?.actions.slice(0, steps - from) ?? ""}`;
}
