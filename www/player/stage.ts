// One player's interface state: its view, its camera, and what is pointed out on the board.
// It turns keys and gestures into the model's commands.

import { computed, signal } from "@preact/signals";
import { type Board, hasPushed, helperOf, isReplay } from "../model/play/board.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { watch } from "../model/play/watch.ts";
import type { Point } from "../pkg/gridyard.js";
import { newView } from "../puzzles/index.ts";
import type { Direction, Intent, Surface, View } from "../puzzles/view.ts";
import { counted } from "../text/words.ts";
import { isDark as prefersDark } from "../ui/media.ts";
import { Camera, grown } from "./camera.ts";
import { Grip } from "./grip.ts";
import { Painter } from "./painter.ts";
import type { Cue } from "./sound.ts";

const ZOOM_STEP = 1.5;
/** Follow mode comes at least this close, in CSS pixels a cell, and twice as close as the fit. */
const FOLLOW_SCALE = 14;

export class Stage {
  readonly camera = new Camera();
  readonly painter: Painter = new Painter(this);
  readonly view = computed<View | undefined>(() => {
    const openPart = this.model.session.openPart.value;
    return openPart && newView(openPart.puzzle.id);
  });
  /** Whether a level is being played, and not edited. */
  readonly isLevel = computed(() => {
    const { openPart, isEditing } = this.model.session;
    return openPart.value?.level !== undefined && !isEditing.value;
  });
  readonly grip: Grip;
  readonly isMuted = signal(false);
  readonly isFollowing = signal(false);
  /** An action to point out. */
  readonly hintedAction = signal<string | undefined>(undefined);
  /** The cells at the two ends of the stroke that a pointer is making in the editor. */
  readonly stroke = signal<[from: Point, to: Point] | undefined>(undefined);
  /** Draws over the board. */
  readonly overlay = signal<((surface: Surface) => void) | undefined>(undefined);
  /** The cell under the mouse, or the one last tapped. */
  readonly pointed = signal<Point | undefined>(undefined);
  readonly close: () => void;
  /** Otherwise gestures only move the camera. */
  mayPlay = true;

  /** The camera is fitted again whenever this changes. */
  private subject = "";

  constructor(
    readonly model: PlayerModel,
    readonly isDark = prefersDark,
  ) {
    this.grip = new Grip(model, () => (this.mayPlay ? this.view.value : undefined));
    const stoppers = [
      watch(model.session.board, (board, previous) => this.follow(board, previous)),
      watch(model.bump, (bump) => {
        if (!bump) return;
        this.painter.animateStep(this.view.value?.stepTime ?? 0);
        model.notices.announce(bump.frame.caption);
        this.sound("bump");
      }),
      watch(model.lookout.lastWinnable, (step, before) => {
        if (step === undefined || before !== undefined) return;
        model.notices.announce("This can no longer be won. Backspace rewinds.");
        this.sound("lost");
      }),
    ];
    this.close = () => {
      for (const stop of stoppers) stop();
    };
  }

  /** A level has one only while it replays somebody else's moves. */
  get hasTimeline(): boolean {
    const board = this.model.session.board.value;
    return board !== undefined && (!board.openPart.level || isReplay(board));
  }

  toggleSound(): void {
    this.isMuted.value = !this.isMuted.value;
    this.sound("cover");
  }

  /** Only a level makes any. A sound that cannot be loaded is done without. */
  sound(cue: Cue): void {
    if (this.isMuted.value || !this.isLevel.value) return;
    import("./sound.ts").then(({ play }) => play(cue)).catch(() => {});
  }

  steer(direction: Direction): void {
    this.obey((view, scene) => view.steer(direction, scene));
  }

  tap(cell: Point): void {
    this.pointed.value = cell;
    if (!this.grip.tap(cell)) this.obey((view, scene) => view.tap?.(cell, scene));
  }

  canCarry(cell: Point): boolean {
    const scene = this.model.session.board.value?.frame.scene;
    return Boolean(this.mayPlay && scene && this.view.value?.canCarry?.(cell, scene));
  }

  carry(from: Point, to?: Point): void {
    this.obey((view, scene) => view.carry?.(from, to, scene));
  }

  choose(): void {
    this.obey((view, scene) => view.choose?.(scene));
  }

  hint(): void {
    this.model.withWayOn((actions, { frame, openPart }, isFewest) => {
      const [first = ""] = actions;
      const toGo = counted(actions.length, openPart.puzzle.nouns.step);
      const length = isFewest
        ? ` The best way from here takes ${toGo}.`
        : ` One way from here takes ${toGo}.`;
      const outlook = openPart.info.opensWithPlan ? "" : length;
      this.model.notices.advise(
        `${this.view.value?.suggest?.(first, frame.scene) ?? ""}${outlook}`,
      );
      this.hintedAction.value = first;
      this.painter.redraw();
    });
  }

  fit(): void {
    this.camera.fit();
    this.setFollowing(false);
  }

  zoomBy(steps: 1 | -1): void {
    this.zoom(ZOOM_STEP ** steps);
  }

  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor);
    this.painter.redraw();
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
    this.setFollowing(false);
  }

  toggleFollow(): void {
    const { camera } = this;
    if (camera.isFitted) camera.zoom(Math.max(FOLLOW_SCALE / camera.scale, 2));
    this.setFollowing(!this.isFollowing.value);
  }

  /** Comes close enough to make these cells out, unless they are plain to see already. */
  lookAt(cells: readonly Point[]): void {
    const { camera } = this;
    if (cells.length === 0 || (camera.isFitted && camera.scale >= FOLLOW_SCALE)) return;
    camera.hold(cells, Math.max(camera.scale, 2 * FOLLOW_SCALE));
    this.setFollowing(false);
  }

  /** With no ring: this is for those who have just used a pointer, or pasted. */
  focus(): void {
    this.painter.canvas?.focus({ preventScroll: true, focusVisible: false });
  }

  private setFollowing(isFollowing: boolean): void {
    this.isFollowing.value = isFollowing;
    this.painter.redraw();
  }

  private obey(ask: (view: View, scene: Board["frame"]["scene"]) => Intent | undefined): void {
    if (!this.mayPlay) return;
    const { model } = this;
    const [view, board] = [this.view.value, model.session.board.value];
    const intent = view && board && ask(view, board.frame.scene);
    if (intent?.kind === "act") model.act(intent.action);
    else if (intent?.kind === "walk") model.walkTo(intent.to);
    else if (intent?.kind === "step") model.stepBy(intent.by);
    else if (intent?.kind === "advise") model.notices.advise(intent.text);
    else if (intent?.kind === "mark") {
      model.playback.pause();
      model.notices.clearAdvice();
      model.notices.announce(intent.text);
    }
    this.painter.redraw();
  }

  private follow(board: Board | undefined, previous: Board | undefined): void {
    const { session, playback, notices } = this.model;
    const view = this.view.value;
    this.hintedAction.value = undefined;
    this.grip.release();
    this.painter.redraw();
    if (!board || !view) return;
    const { arrival, position, openPart, frame } = board;
    // A board may have taken steps before this sees it for the first time.
    if (!arrival || openPart !== previous?.openPart) {
      const subject = `${session.history.value.id} ${openPart.puzzle.id} ${openPart.info.part}`;
      this.camera.area = grown(openPart.info.bounds, view.margin);
      this.pointed.value = undefined;
      this.painter.rest();
      if (subject !== this.subject) this.fit();
      this.subject = subject;
      return;
    }
    if (arrival.from === position) return;
    view.forget?.();
    const isNextStep = position === arrival.from + 1;
    this.painter.animateStep(isNextStep ? Math.min(view.stepTime, 1000 / (playback.rate || 2)) : 0);
    if (isNextStep) this.sound(cueFor(board, previous));
    else if (position < arrival.from) this.sound("back");
    if (frame.won && !previous?.frame.won && isNextStep) {
      if (!helperOf(board)) this.painter.celebrate();
      notices.announce(`Solved in ${counted(position, openPart.puzzle.nouns.step)}.`);
    } else if (!playback.isPlaying.value) {
      notices.announce(frame.caption);
    }
  }
}

function cueFor(board: Board, previous: Board | undefined): Cue {
  const covered = (it?: Board) => (it && "covered" in it.frame.scene ? it.frame.scene.covered : 0);
  if (board.frame.won) return "win";
  return covered(board) > covered(previous) ? "cover" : hasPushed(board) ? "push" : "drive";
}
