// All that one board needs, and what a player can do with it. Any number can exist at once.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Frame, Kind, Point } from "../../pkg/gridyard.js";
import { counted, sentence } from "../../text/words.ts";
import type { DocumentHistory } from "../documents/history.ts";
import { generation, type Simulation } from "../engine/instance.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";
import { Answers } from "./answers.ts";
import { type Board, docOf, isBlocked, isLevelWon } from "./board.ts";
import type { RequestFrame } from "./frames.ts";
import { Lookout } from "./lookout.ts";
import { ABOUT_SOLUTION, ABOUT_STEP, Notices } from "./notices.ts";
import { canSearch, Planner, wayOf } from "./planner.ts";
import { Playback } from "./playback.ts";
import { Prover } from "./prover.ts";
import { Session } from "./session.ts";
import { Spoilers } from "./spoilers.ts";
import { watch } from "./watch.ts";

const NEVER_WINNABLE = "This cannot be won, even from the start.";

/** What the model needs from the browser and the views. */
export interface Platform {
  spawnWorker: SpawnWorker;
  requestFrame: RequestFrame;
  /** Steps a second for a short replay. */
  calmSpeedOf(puzzle: Kind): number;
}

/** A blocked move in a level, tried on a copy of the board so that it can be shown and not counted. */
export interface Bump {
  simulation: Simulation;
  frame: Frame;
  generation: number;
}

export class PlayerModel {
  readonly session: Session;
  readonly playback: Playback;
  readonly jobs: Jobs;
  readonly answers: Answers;
  readonly planner: Planner;
  readonly lookout: Lookout;
  readonly spoilers: Spoilers;
  readonly notices = new Notices();
  /** Cells to point out, until the board changes. */
  readonly marks = signal<readonly Point[]>([]);
  /** What would have come of a refused action, for as long as the reason is shown. */
  readonly refusedScene = computed(() => this.notices.advice.value?.refusedScene);
  /** Until the board changes. */
  readonly bump = signal<Bump | undefined>(undefined);
  /** The worker whose progress is shown. Only one that is `isAwaited` may get in a player's way. */
  readonly busy = computed(() => {
    const isAwaited =
      !this.session.openPart.value?.level ||
      this.planner.isAwaited.value ||
      this.jobs.progress.value?.channel === "debug";
    const [jobs] = [this.jobs, this.lookout.jobs, this.prover.jobs].filter(
      ({ progress }) => progress.value,
    );
    return jobs && { jobs, isAwaited: isAwaited && jobs === this.jobs };
  });
  private prover: Prover;
  /** The runs of steps on this timeline that each came from one tap or drag. */
  private strides: { from: number; to: number }[] = [];
  private stoppers: (() => void)[];

  constructor(
    history: DocumentHistory,
    platform: Platform,
    hidesAnswers: ReadonlySignal<boolean> = signal(false),
    /** An embed shows no answers, par or warnings, so it spares its reader those searches. */
    scope: "everything" | "board only" = "everything",
  ) {
    const isWhole = scope === "everything";
    const session = new Session(history, platform.requestFrame);
    this.session = session;
    this.playback = new Playback(session, platform.requestFrame, platform.calmSpeedOf);
    this.jobs = new Jobs(platform.spawnWorker);
    this.answers = new Answers(session, this.jobs);
    this.prover = new Prover(platform.spawnWorker);
    this.planner = new Planner(session, this.jobs, this.prover);
    this.lookout = new Lookout(this.planner, platform.spawnWorker);
    this.spoilers = new Spoilers(hidesAnswers, session, this.answers, this.planner);
    this.stoppers = [
      watch(generation, () => session.refresh()),
      watch(
        session.openPart,
        (openPart, previous) => isWhole && this.answers.follow(openPart, previous),
      ),
      watch(session.board, (board, previous) => {
        if (isWhole || !board?.openPart.level) this.planner.follow(board, previous);
      }),
      watch(session.board, (board, previous) => {
        if (isWhole) this.lookout.follow(board, previous);
        if (board?.openPart !== previous?.openPart) this.notices.dismiss(ABOUT_SOLUTION);
        this.setBump(undefined);
        if (!board?.arrival) this.playback.pause();
        if (!board?.arrival) this.strides = [];
        if (this.marks.value.length > 0) this.marks.value = [];
        this.notices.clearAdvice();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stoppers) stop();
    this.playback.pause();
    this.notices.clearAdvice();
    this.lookout.close();
    this.planner.stop();
    this.setBump(undefined);
    this.jobs.stopAll("cancelled");
    this.session.close();
  }

  /** Stops every search, since one that took the place of the last would look like a failure. */
  cancel(): void {
    for (const jobs of [this.jobs, this.lookout.jobs, this.prover.jobs]) jobs.stopAll("cancelled");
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
    const board = this.boardInPlay();
    const problem = attempt(() => {
      if (!board || this.bumps(board, action)) return;
      this.endStridesAt(board.position);
      this.session.act(action);
    });
    const refusedScene = problem && this.session.openPart.value?.simulation.__refusedScene(action);
    if (problem) this.notices.advise(describeProblem(problem), true, refusedScene);
  }

  walkTo({ x, y }: Point): void {
    const simulation = this.boardInPlay()?.openPart.simulation;
    const route = simulation?.route(x, y);
    if (route) this.stride(route);
    else if (route === undefined && simulation?.inspect(x, y))
      this.notices.advise("There is no way there without pushing.");
  }

  /** Pushes the load at `from` to `to`. Says whether there is a way. */
  deliver(from: Point, to: Point): boolean {
    const route = this.boardInPlay()?.openPart.simulation.__delivery(from.x, from.y, to.x, to.y);
    if (route) this.stride(route);
    return route !== undefined;
  }

  /** Takes back one step, or all the steps of one tap or drag. */
  undo(): void {
    const position = this.paused().board.value?.position ?? 0;
    const stride = this.strides.find(({ from, to }) => from < position && position <= to);
    repeat(stride ? position - stride.from : 1, () => this.session.undo());
  }

  redo(): void {
    const { position = 0, length = 0 } = this.paused().board.value ?? {};
    const stride = this.strides.find(({ from, to }) => from === position && to <= length);
    repeat(stride ? stride.to - position : 1, () => this.session.redo());
  }

  /** Goes back to the last step from which a lost level could be won. */
  rewind(): void {
    const step = this.lookout.lastWinnable.value;
    if (step !== undefined) this.goTo(step);
  }

  solve(): void {
    this.withWayOn((actions, { position }) => {
      this.endStridesAt(position);
      this.session.queue(actions.join(""), "solved");
      this.playback.play("replay");
    });
  }

  /** Calls `use` with actions that reach the goal, or tells the user why there are none. */
  withWayOn(use: (actions: string[], board: Board, isFewest: boolean) => void): void {
    const board = this.paused().board.value;
    if (!board || !canSearch(board.openPart)) return;
    if (this.lookout.lastWinnable.value !== undefined) {
      this.notices.advise("It can no longer be won, so rewind first.");
      return;
    }
    this.planner.withPlan(board, (plan) => {
      if (wayOf(plan).length > 0) use(wayOf(plan), board, !plan?.unproved);
      else if (plan?.status === "solved") this.notices.advise("There is nothing left to do.");
      else if (plan?.status === "impossible" && board.position > 0) this.offerRewind(board);
      else if (plan?.reason) this.tellOutcome(`No plan was found. ${sentence(plan.reason)}`);
    });
  }

  /** Play stops at a level's win. */
  private boardInPlay(): Board | undefined {
    const board = this.paused().board.value;
    return board && !isLevelWon(board) ? board : undefined;
  }

  private bumps({ openPart }: Board, action: string): boolean {
    if (!openPart.level) return false;
    const simulation = openPart.simulation.__fork();
    simulation.step(action);
    const frame = simulation.frame();
    if (isBlocked(frame)) this.setBump({ simulation, frame, generation: generation.peek() });
    else simulation.free();
    return isBlocked(frame);
  }

  private setBump(bump: Bump | undefined): void {
    const old = this.bump.peek();
    this.bump.value = bump;
    if (old?.generation === generation.peek()) old.simulation.free();
  }

  private stride(route: string): void {
    const from = this.session.board.value?.position ?? 0;
    this.endStridesAt(from);
    this.session.queue(route, "played");
    this.strides.push({ from, to: this.session.board.value?.length ?? from });
    this.playback.play("walk");
  }

  private endStridesAt(position: number): void {
    this.strides = this.strides
      .filter(({ from }) => from < position)
      .map(({ from, to }) => ({ from, to: Math.min(to, position) }));
  }

  /** A search may have taken minutes, so what came of it stays until the next step. */
  private tellOutcome(text: string): void {
    this.notices.notify({ topic: ABOUT_STEP, text });
  }

  private offerRewind(board: Board): void {
    if (!board.openPart.level) this.searchForRewind(board);
    else if (this.lookout.mayRewind(board)) this.lookout.takeLoss(board);
    else this.tellOutcome(NEVER_WINNABLE);
  }

  private searchForRewind(board: Board): void {
    this.jobs.run("plan", "rescue", docOf(board), (ending) => {
      const { position = null, status } = "value" in ending ? ending.value : {};
      const text = status === "impossible" ? NEVER_WINNABLE : "This can no longer be won.";
      if (position === null) return this.tellOutcome(text);
      const label = `Rewind ${counted(board.position - position, board.openPart.puzzle.nouns.step)}`;
      this.notices.notify({
        topic: ABOUT_STEP,
        text,
        action: { label, run: () => this.goTo(position) },
      });
    });
  }
}

function repeat(times: number, command: () => void): void {
  batch(() => {
    for (let time = 0; time < times; time++) command();
  });
}
