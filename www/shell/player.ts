// What a player can do, whether by key, button or gesture.

import type { Point } from "../pkg/gridyard.js";
import type { Direction, Intent } from "../puzzles/view.ts";
import { attempt, describe } from "./engine.ts";
import { ADVICE, advise, announce, dismiss } from "./notices.ts";
import type { Playback } from "./playback.ts";
import type { Session } from "./session.ts";
import { Signal } from "./signal.ts";

export class Player {
  /** The view's own state changed, and wants drawing. */
  readonly marked = new Signal();
  /** An action is about to be played by hand. */
  readonly acting = new Signal<string>();

  constructor(
    private session: Session,
    private playback: Playback,
  ) {
    session.stepped.listen(() => dismiss(ADVICE));
    session.opened.listen(() => dismiss(ADVICE));
  }

  steer(direction: Direction): void {
    this.follow(this.session.view.steer(direction, this.session.frame.scene));
  }

  tap(cell: Point): void {
    this.follow(this.session.view.tap?.(cell, this.session.frame.scene));
  }

  choose(): void {
    this.follow(this.session.view.choose?.(this.session.frame.scene));
  }

  goTo(step: number): void {
    this.playback.pause();
    this.session.seek(step);
  }

  stepBy(steps: number): void {
    this.goTo(this.paused().position + steps);
  }

  undo(): void {
    this.paused().undo();
  }

  restart(): void {
    this.paused().restart();
  }

  private paused(): Session {
    this.playback.pause();
    this.session.arrive();
    return this.session;
  }

  private follow(intent: Intent | undefined): void {
    if (!intent) return;
    const session = this.paused();
    switch (intent.kind) {
      case "act": {
        this.acting.emit(intent.action);
        const problem = attempt(() => session.act(intent.action));
        if (problem) advise(describe(problem), true);
        break;
      }
      case "walk":
        this.walk(intent.to);
        break;
      case "step":
        this.stepBy(intent.by);
        break;
      case "mark":
        dismiss(ADVICE);
        announce(intent.text);
        break;
      case "advise":
        advise(intent.text);
        break;
    }
    this.marked.emit();
  }

  private walk({ x, y }: Point): void {
    const route = this.session.simulation.route(x, y);
    if (route) {
      this.session.queue(route);
      this.playback.play(true);
    } else if (route === undefined && this.session.simulation.inspect(x, y)) {
      advise("There is no way there without pushing.");
    }
  }
}
