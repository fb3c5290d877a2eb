// Playing the timeline against the clock.

import type { Session } from "./session.ts";
import { Signal } from "./signal.ts";

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 3000, 10_000];
const WALKING_SPEED = 14;
/** A new document gets the slowest speed that plays it within this many seconds. */
const WATCHABLE_TIME = 15;
/** A tab that was hidden resumes where it was, not where it would have got to. */
const LONGEST_FRAME = 100;

export class Playback {
  speed = 5;
  readonly changed = new Signal();
  /** The text for which the user chose the speed, which then lasts through both parts. */
  private chosenFor: string | undefined;
  private run: { frame: number; owed: number; time: number; isWalk: boolean } | undefined;

  constructor(private session: Session) {
    session.opened.listen(({ isRevision }) => {
      this.pause();
      if (isRevision || session.doc.text === this.chosenFor) return;
      const needed = Math.max(session.length / WATCHABLE_TIME, session.view.calmSpeed);
      this.speed = SPEEDS.find((speed) => speed >= needed) ?? Math.max(...SPEEDS);
      this.changed.emit();
    });
  }

  get isPlaying(): boolean {
    return this.run !== undefined;
  }

  /** Steps a second right now; 0 when paused. */
  get rate(): number {
    return this.run?.isWalk ? WALKING_SPEED : this.run ? this.speed : 0;
  }

  choose(speed: number): void {
    this.speed = speed;
    this.chosenFor = this.session.doc.text;
    this.changed.emit();
  }

  toggle(): void {
    if (this.run) {
      this.pause();
      return;
    }
    if (this.session.position === this.session.length) this.session.seek(0);
    this.play();
  }

  /** A walk is the player's own doing, and has its own pace. */
  play(isWalk = false): void {
    this.pause();
    if (this.session.position === this.session.length) return;
    const frame = requestAnimationFrame((time) => this.tick(time));
    this.run = { frame, owed: 1, time: performance.now(), isWalk };
    this.changed.emit();
  }

  pause(): void {
    if (!this.run) return;
    cancelAnimationFrame(this.run.frame);
    this.run = undefined;
    this.changed.emit();
  }

  private tick(time: number): void {
    const { run, session } = this;
    if (!run) return;
    run.owed += (Math.min(Math.max(time - run.time, 0), LONGEST_FRAME) * this.rate) / 1000;
    run.time = time;
    run.frame = requestAnimationFrame((next) => this.tick(next));
    const steps = Math.floor(run.owed);
    run.owed -= steps;
    if (steps > 0) session.seek(session.position + steps, run.isWalk);
    if (session.position === session.length) this.pause();
  }
}
