// One embedded board's playback: within its range, in a loop if asked, and only while it is seen.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type SavedMoment, seedOf } from "../model/documents/file.ts";
import { DocumentHistory } from "../model/documents/history.ts";
import { type Platform, PlayerModel } from "../model/play/player-model.ts";
import { watch } from "../model/play/watch.ts";
import type { Options } from "./options.ts";

/** Milliseconds for which a loop rests on its last step. */
const LOOP_HOLD = 1500;

export interface Viewing {
  options: ReadonlySignal<Options>;
  isOnScreen: ReadonlySignal<boolean>;
  isMotionReduced: ReadonlySignal<boolean>;
}

export class Showing {
  readonly model: PlayerModel;
  /** Whether it is meant to play. It stays so off screen, and between two rounds of a loop. */
  readonly isPlaying = signal(false);
  /** Whether the reader has made steps of their own, to which the range does not apply. */
  readonly isTakenOver = computed(
    () => this.model.session.history.value.version.value.id !== this.openedVersion.value,
  );
  readonly range = computed(() => {
    const { from = 0, to = Infinity } = this.isTakenOver.value ? {} : this.around.options.value;
    return { from: Math.min(from, this.length.value), to: Math.min(to, this.length.value) };
  });
  readonly mayPlay = computed(() => this.around.options.value.playable ?? this.startsEmpty);
  readonly isAwaitingPlan = computed(() => this.model.planner.par.value === "searching");

  private length = computed(() => this.model.session.board.value?.length ?? 0);
  private openedVersion = signal("");
  private startsEmpty: boolean;
  private stoppers: (() => void)[];

  constructor(
    private moment: SavedMoment,
    platform: Platform,
    private around: Viewing,
  ) {
    this.model = new PlayerModel(this.freshHistory(), platform, undefined, "board only");
    const { session, playback } = this.model;
    this.startsEmpty = this.length.value === 0 && !session.openPart.value?.info.opensWithPlan;
    const isAtEnd = computed(() => (session.board.value?.position ?? 0) >= this.range.value.to);
    this.stoppers = [
      effect(() => {
        const [{ speed }, { to }] = [around.options.value, this.range.value];
        void session.history.value;
        untracked(() => playback.choose(speed));
        playback.lastStep = this.isTakenOver.value ? Infinity : to;
      }),
      // A plan that has to be searched for arrives later, and only then is there a range to be in.
      watch(this.range, () => this.isTakenOver.value || this.keepInRange()),
      watch(this.isTakenOver, () => {
        this.isPlaying.value = false;
      }),
      effect(() => {
        if (!this.isPlaying.value || !around.isOnScreen.value || this.length.value === 0) return;
        return isAtEnd.value ? untracked(() => this.endRound()) : untracked(() => this.run());
      }),
    ];
    this.keepInRange();
    if (around.options.value.autoplay && !around.isMotionReduced.value) {
      this.seek(0);
      this.play();
    }
  }

  play(): void {
    const { from, to } = this.range.peek();
    if (this.startsEmpty && to === 0) return;
    batch(() => {
      if (this.position >= to) this.model.goTo(from);
      this.isPlaying.value = true;
    });
  }

  pause(): void {
    this.isPlaying.value = false;
  }

  toggle(): void {
    if (this.isPlaying.value) this.pause();
    else this.play();
  }

  /** Goes to the nearest step in the range, and plays on from there if it was playing. */
  seek(step: number): void {
    const { from, to } = this.range.peek();
    this.model.session.seek(Math.min(Math.max(Math.floor(step), from), to));
  }

  /** Goes there and stays, as the reader's own controls do. */
  goTo(step: number): void {
    this.pause();
    this.seek(step);
  }

  /** Drops the reader's steps. */
  startOver(): void {
    batch(() => this.model.session.open(this.freshHistory()));
    this.goTo(0);
  }

  close(): void {
    for (const stop of this.stoppers) stop();
    this.model.close();
  }

  get position(): number {
    return this.model.session.board.peek()?.position ?? 0;
  }

  private keepInRange(): void {
    const { from, to } = this.range.peek();
    const wanted = this.model.session.history.peek().spot.position;
    if (to > 0 && (wanted < from || wanted > to)) this.seek(wanted);
  }

  /** Returns what stops it. */
  private run(): () => void {
    const { playback } = this.model;
    playback.play("replay");
    // The model pauses for the reader's gestures on the board, even those that take no step.
    const stopWatching = watch(playback.isPlaying, (isPlaying) => {
      if (!isPlaying && this.position < this.range.peek().to) this.pause();
    });
    return () => {
      stopWatching();
      if (playback.isReplaying) playback.pause();
    };
  }

  /** Returns what calls off the next round. */
  private endRound(): (() => void) | undefined {
    if (!this.around.options.value.loop || this.around.isMotionReduced.value)
      return void this.pause();
    const timer = setTimeout(() => this.seek(0), LOOP_HOLD);
    return () => clearTimeout(timer);
  }

  private freshHistory(): DocumentHistory {
    const history = DocumentHistory.create(seedOf(this.moment));
    this.openedVersion.value = history.version.peek().id;
    return history;
  }
}
