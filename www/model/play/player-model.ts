// All that one board needs, and what a player can do with it. Any number can exist at once.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Kind, Point } from "../../pkg/gridyard.js";
import { counted, sentence } from "../../text/words.ts";
import type { DocumentHistory } from "../documents/history.ts";
import { generation } from "../engine/instance.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";
import { Answers } from "./answers.ts";
import { type Board, docOf } from "./board.ts";
import type { RequestFrame } from "./frames.ts";
import { ABOUT_STEP, Notices } from "./notices.ts";
import { canSearch, Planner } from "./planner.ts";
import { Playback } from "./playback.ts";
import { Session } from "./session.ts";
import { Spoilers } from "./spoilers.ts";
import { watch } from "./watch.ts";

/** What the model needs from the browser and the views. */
export interface Platform {
  spawnWorker: SpawnWorker;
  requestFrame: RequestFrame;
  /** Steps a second for a short replay. */
  calmSpeedOf(puzzle: Kind): number;
}

export class PlayerModel {
  readonly session: Session;
  readonly playback: Playback;
  readonly jobs: Jobs;
  readonly answers: Answers;
  readonly planner: Planner;
  readonly spoilers: Spoilers;
  readonly notices = new Notices();
  /** Cells to point out, until the board changes. */
  readonly marks = signal<readonly Point[]>([]);
  /** What would have come of a refused action, for as long as the reason is shown. */
  readonly refusedScene = computed(() => this.notices.advice.value?.refusedScene);
  private stoppers: (() => void)[];

  constructor(
    history: DocumentHistory,
    platform: Platform,
    hidesAnswers: ReadonlySignal<boolean> = signal(false),
  ) {
    const session = new Session(history, platform.requestFrame);
    this.session = session;
    this.playback = new Playback(session, platform.requestFrame, platform.calmSpeedOf);
    this.jobs = new Jobs(platform.spawnWorker);
    this.answers = new Answers(session, this.jobs);
    this.planner = new Planner(session, this.jobs);
    this.spoilers = new Spoilers(hidesAnswers, session, this.answers, this.planner);
    this.stoppers = [
      watch(generation, () => session.refresh()),
      watch(session.setup, (setup, previous) => this.answers.follow(setup, previous)),
      watch(session.board, (board, previous) => this.planner.follow(board, previous)),
      watch(session.board, (board) => {
        if (!board?.arrival) this.playback.pause();
        if (this.marks.value.length > 0) this.marks.value = [];
        this.notices.clearAdvice();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stoppers) stop();
    this.playback.pause();
    this.notices.clearAdvice();
    this.jobs.stopAll("cancelled");
    this.session.close();
  }

  /** The session, for a command that starts from a board at rest. */
  paused(): Session {
    this.playback.pause();
    this.session.finishSeek();
    return this.session;
  }

  goTo(step: number): void {
    this.playback.pause();
    this.session.seek(step);
  }

  stepBy(steps: number): void {
    this.goTo((this.paused().board.value?.position ?? 0) + steps);
  }

  act(action: string): void {
    const problem = attempt(() => this.paused().act(action));
    const refusedScene = problem && this.session.setup.value?.simulation.__refusedScene(action);
    if (problem) this.notices.advise(describeProblem(problem), true, refusedScene);
  }

  walkTo({ x, y }: Point): void {
    const simulation = this.paused().setup.value?.simulation;
    const route = simulation?.route(x, y);
    if (route) {
      this.session.queue(route, "played");
      this.playback.play("walk");
    } else if (route === undefined && simulation?.inspect(x, y)) {
      this.notices.advise("There is no way there without pushing.");
    }
  }

  solve(): void {
    this.withWayOn((actions) => {
      this.session.queue(actions.join(""), "solved");
      this.playback.play("replay");
    });
  }

  /** Calls `use` with the fewest actions that reach the goal, or tells the user why there are none. */
  withWayOn(use: (actions: string[], board: Board) => void): void {
    const board = this.paused().board.value;
    if (!board || !canSearch(board.setup)) return;
    this.planner.withPlan(board, (plan) => {
      if (plan?.actions.length) use(plan.actions, board);
      else if (plan?.status === "solved") this.notices.advise("There is nothing left to do.");
      else if (plan?.status === "impossible" && board.position > 0) this.offerRewind(board);
      else if (plan?.reason) this.notices.advise(`No plan was found. ${sentence(plan.reason)}`);
    });
  }

  private offerRewind(board: Board): void {
    this.jobs.run("plan", "rescue", docOf(board), (ending) => {
      const { position = null, status } = "value" in ending ? ending.value : {};
      const text =
        status === "impossible"
          ? "This cannot be won, even from the start."
          : "This can no longer be won.";
      if (position === null) return this.notices.advise(text);
      const label = `Rewind ${counted(board.position - position, board.setup.puzzle.nouns.step)}`;
      this.notices.notify({
        topic: ABOUT_STEP,
        text,
        action: { label, run: () => this.goTo(position) },
      });
    });
  }
}
