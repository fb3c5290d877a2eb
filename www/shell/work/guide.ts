// Optimal plans for a puzzle that has a goal: par, the steps still needed, Hint and Solve.

import type { Doc, Plan } from "../../pkg/gridyard.js";
import { onClick } from "../dom.ts";
import { ADVICE, advise, notify } from "../notices.ts";
import { pieceWith } from "../pieces.ts";
import type { Playback } from "../playback.ts";
import type { Player } from "../player.ts";
import type { Opening, Session } from "../session.ts";
import { Signal } from "../signal.ts";
import { counted, sentence } from "../words.ts";
import type { Jobs } from "./jobs.ts";

const FROM_START = { channel: "par", label: "Searching for the best plan…" };
const FROM_HERE = { channel: "plan", label: "Searching from this position…" };
const MOST_REMEMBERED = 500;

/** A number of steps, or why there is none. */
export type Distance = number | "searching" | "impossible" | "unknown";

const distanceOf = (plan: Plan | undefined): Distance =>
  plan?.status === "solved"
    ? plan.actions.length
    : plan?.status === "impossible"
      ? "impossible"
      : "unknown";

export class Guide {
  /** From the start. */
  par: Distance = "searching";
  /** From the present step. It is kept up only for a puzzle that opens with a plan. */
  needed: Distance = "searching";
  /** Why there is no par. */
  obstacle: string | undefined;
  /** The step from which the timeline holds a plan of the engine's, not the player's own play. */
  helpedFrom: number | undefined;
  readonly changed = new Signal();
  readonly hinted = new Signal<string>();

  /** By the board's text. */
  private plans = new Map<string, Plan>();
  /** The branch that is an optimal plan from some step on. */
  private optimal: { actions: string; from: number } | undefined;
  /** The rest of a plan whose first action is being played by hand. */
  private followed: Plan | undefined;

  constructor(
    private session: Session,
    private playback: Playback,
    player: Player,
    private jobs: Jobs,
  ) {
    session.opened.listen((opening) => this.begin(opening));
    session.stepped.listen(({ byHand, from }) => {
      if (byHand && from <= (this.helpedFrom ?? 0)) this.helpedFrom = undefined;
      if (byHand && this.followed) this.remember(this.followed);
      this.followed = undefined;
      jobs.drop(FROM_HERE.channel);
      this.measure();
    });
    player.acting.listen((action) => {
      const plan = session.info.hasGoal ? this.plans.get(session.simulation.toText()) : undefined;
      this.followed =
        plan?.actions[0] === action ? { ...plan, actions: plan.actions.slice(1) } : undefined;
    });
    onClick("hint", () => this.hint());
    onClick("solve", () => this.solve());
  }

  hint(): void {
    this.withWayForward(([first = "", ...rest]) => {
      const { view, frame, info } = this.session;
      const toGo = counted(rest.length + 1, view.nouns.step);
      const outlook = info.opensWithPlan ? "" : ` The best way from here takes ${toGo}.`;
      advise(`${view.suggest?.(first, frame.scene)}${outlook}`);
      this.hinted.emit(first);
    });
  }

  private solve(): void {
    this.withWayForward((actions) => {
      this.helpedFrom = Math.min(
        this.helpedFrom ?? Number.POSITIVE_INFINITY,
        this.session.position,
      );
      this.session.queue(actions.join(""));
      this.playback.play();
    });
  }

  private begin({ position, isRevision }: Opening): void {
    const { session } = this;
    this.plans.clear();
    this.optimal = this.followed = this.obstacle = undefined;
    if (!isRevision || !session.doc.branch) this.helpedFrom = undefined;
    for (const { channel } of [FROM_START, FROM_HERE]) this.jobs.drop(channel);
    this.par = pieceWith(session.doc.text)?.par ?? "searching";
    if (session.info.hasGoal && this.par === "searching") {
      this.search(FROM_START, { ...session.doc, branch: null, position: 0 }, (plan) => {
        this.par = distanceOf(plan);
        this.obstacle = plan?.reason ?? undefined;
        if (session.position === 0) this.needed = this.par;
        if (plan && session.position === 0) this.remember(plan);
        if (plan?.actions.length && session.info.opensWithPlan && !session.doc.branch) {
          this.helpedFrom = 0;
          session.queue(plan.actions.join(""));
          session.seek(position);
        }
        this.changed.emit();
      });
    }
    this.measure();
  }

  private measure(): void {
    const { position, length, doc, info } = this.session;
    if (info.opensWithPlan) {
      const isOnPlan =
        this.optimal &&
        this.optimal.actions === doc.branch?.actions &&
        position >= this.optimal.from;
      this.needed = isOnPlan ? length - position : position === 0 ? this.par : "searching";
      if (!isOnPlan && (position > 0 || this.par !== "searching")) {
        this.withPlan((plan) => {
          this.needed = distanceOf(plan);
          const { actions = "" } = doc.branch ?? {};
          const isQueued =
            this.needed === length - position && actions.endsWith(plan?.actions.join("") ?? "");
          if (isQueued) this.optimal = { actions, from: position };
          this.changed.emit();
        });
      }
    }
    this.changed.emit();
  }

  private withWayForward(use: (actions: string[]) => void): void {
    if (!this.session.info.hasGoal) return;
    this.playback.pause();
    this.withPlan((plan) => {
      if (plan && this.session.info.opensWithPlan) this.needed = distanceOf(plan);
      this.changed.emit();
      if (plan?.actions.length) use(plan.actions);
      else if (plan?.status === "solved") advise("There is nothing left to do.");
      else if (plan?.status === "impossible" && this.session.position > 0) this.offerRewind();
      else if (plan?.reason) advise(`No plan was found. ${sentence(plan.reason)}`);
    });
  }

  private offerRewind(): void {
    const { session } = this;
    this.jobs.run(FROM_HERE, "rescue", session.doc, (ending) => {
      const position = "value" in ending ? ending.value.position : null;
      const isHopeless = "value" in ending && ending.value.status === "impossible";
      const text = isHopeless
        ? "This cannot be won, even from the start."
        : "This can no longer be won.";
      if (position === null) return advise(text);
      const label = `Rewind ${counted(session.position - position, session.view.nouns.step)}`;
      notify({ topic: ADVICE, text, action: { label, run: () => session.seek(position) } });
    });
  }

  /** Gives no plan if the search is cancelled, and calls nothing if the timeline moves first. */
  private withPlan(use: (plan: Plan | undefined) => void): void {
    const known = this.plans.get(this.session.simulation.toText());
    if (known) {
      use(known);
      return;
    }
    this.search(FROM_HERE, this.session.doc, (plan) => {
      if (plan) this.remember(plan);
      use(plan);
    });
  }

  private search(job: typeof FROM_HERE, doc: Doc, use: (plan: Plan | undefined) => void): void {
    this.jobs.run(job, "plan", doc, (ending) => use("value" in ending ? ending.value : undefined));
  }

  private remember(plan: Plan): void {
    if (this.plans.size >= MOST_REMEMBERED) this.plans.clear();
    this.plans.set(this.session.simulation.toText(), plan);
  }
}
