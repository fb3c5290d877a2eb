// Plans for a puzzle that has a goal: par, the steps still needed, and the way on.

import { signal } from "@preact/signals";
import type { Plan } from "../../pkg/gridyard.js";
import { chapterLevel } from "../documents/catalog.ts";
import { type NamedDoc, startOf } from "../engine/puzzles.ts";
import type { Ending, Jobs } from "../jobs/jobs.ts";
import { type Board, docOf, type OpenPart } from "./board.ts";
import type { Prover } from "./prover.ts";
import type { Session } from "./session.ts";

const MOST_REMEMBERED = 500;
/** Milliseconds. A level whose par takes longer is left to the prover. */
const QUICK_PAR = 1500;

/** A number of steps, or their cost where that is what counts; or why there is none. */
export type Distance = number | "searching" | "impossible" | "unknown";

/** A level with this par is nothing to play: it is impossible, or already won. */
export const isUnfit = (par: Distance) => par === 0 || par === "impossible";

const sum = (costs: number[]) => costs.reduce((total, cost) => total + cost, 0);

export function distanceOf(plan: Plan | undefined): Distance {
  if (plan?.status === "solved") return plan.costs ? sum(plan.costs) : plan.actions.length;
  return plan?.status === "impossible" ? "impossible" : "unknown";
}

/** The actions of a plan, whether or not they are proved the fewest. */
export const wayOf = (plan: Plan | undefined) => plan?.unproved ?? plan?.actions ?? [];

function afterFirstAction(plan: Plan): Plan {
  const rest = wayOf(plan).slice(1);
  const isUnproved = plan.unproved && rest.length > 0;
  return isUnproved
    ? { ...plan, unproved: rest }
    : {
        status: "solved",
        actions: rest,
        reason: null,
        ...(plan.costs && { costs: plan.costs.slice(1) }),
      };
}

const planIn = (ending: Ending<Plan>) => ("value" in ending ? ending.value : undefined);

const isSameStart = (a: OpenPart | undefined, b: OpenPart | undefined) =>
  a?.info.part === b?.info.part && a?.puzzle === b?.puzzle && a?.text === b?.text;

export const canSearch = ({ info }: OpenPart) => info.capabilities.search;

export class Planner {
  /** From the start. */
  readonly par = signal<Distance>("unknown");
  /** Why there is no par. */
  readonly whyNoPlan = signal<string | undefined>(undefined);
  /** From the present step. It is kept up only where the answer is that of an optimal plan. */
  readonly needed = signal<Distance>("unknown");
  /** Whether a plan from the present step is being waited for. */
  readonly isAwaited = signal(false);

  /** By the board's text. */
  private plans = new Map<string, Plan>();
  /** The plan from the step shown, if one is known. */
  private present: Plan | undefined;
  /** Actions that are known to be an optimal plan from some step on. */
  private optimal: { actions: string; from: number; costs: Plan["costs"] } | undefined;
  private parTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private session: Session,
    private jobs: Jobs,
    private prover: Prover,
  ) {}

  stop(): void {
    clearTimeout(this.parTimer);
    this.prover.stop();
  }

  giveUpPar(): void {
    this.jobs.drop("par");
    this.stop();
    this.par.value = "unknown";
  }

  follow(board: Board | undefined, previous: Board | undefined): void {
    // The opening plan's arrival leaves the start as it is, and must not cancel a Hint or a Solve.
    if (board?.position === 0 && previous?.position === 0 && board.openPart === previous.openPart)
      return;
    const followed = this.present;
    this.present = undefined;
    this.jobs.drop("plan");
    this.isAwaited.value = false;
    if (!isSameStart(board?.openPart, previous?.openPart)) this.begin(board?.openPart);
    if (!board || !canSearch(board.openPart)) return;
    // The rest of a plan is a plan, so a player who follows hints waits for one search only.
    const action = board.arrival?.action;
    if (action && followed && wayOf(followed)[0] === action)
      this.adopt(board, afterFirstAction(followed));
    if (board.openPart.info.opensWithPlan) this.measure(board);
  }

  /** Gives no plan if the search is stopped, and calls nothing if the board changes first. */
  withPlan(board: Board, use: (plan: Plan | undefined) => void): void {
    const found = (plan: Plan | undefined) => {
      if (plan) this.adopt(board, plan);
      this.isAwaited.value = false;
      this.needed.value = distanceOf(plan);
      use(plan);
    };
    const known = this.plans.get(board.openPart.simulation.toText());
    this.isAwaited.value = !known;
    const task = board.openPart.level ? "anyPlan" : "plan";
    if (known) found(known);
    else this.jobs.run("plan", task, docOf(board), (ending) => found(planIn(ending)));
  }

  /** `picture` is the text of the board that the plan starts from. */
  remember(picture: string, plan: Plan): void {
    if (this.plans.size >= MOST_REMEMBERED) this.plans.clear();
    this.plans.set(picture, plan);
  }

  /** Whether the goal is known to be in reach from the board that has this text. */
  isWinnable(picture: string): boolean {
    const plan = this.plans.get(picture);
    return plan?.status === "solved" || plan?.unproved !== undefined;
  }

  private begin(openPart: OpenPart | undefined): void {
    this.plans.clear();
    this.optimal = undefined;
    this.jobs.drop("par");
    this.stop();
    this.whyNoPlan.value = undefined;
    const isWanted = openPart && canSearch(openPart);
    this.par.value = isWanted
      ? (chapterLevel(openPart.level?.id)?.header.par ?? "searching")
      : "unknown";
    if (!openPart || this.par.value !== "searching") return;
    const start = startOf(openPart.puzzle.id, openPart.text, openPart.info.part);
    if (openPart.level) this.findLevelPar(openPart, start);
    else this.jobs.run("par", "plan", start, (ending) => this.takePar(openPart, planIn(ending)));
  }

  private findLevelPar(openPart: OpenPart, start: NamedDoc): void {
    const prove = () => this.prover.start(start, (plan) => this.takePar(openPart, plan));
    this.parTimer = setTimeout(() => {
      this.jobs.drop("par");
      prove();
    }, QUICK_PAR);
    this.jobs.run("par", "anyPlan", start, (ending) => {
      clearTimeout(this.parTimer);
      const [plan, board] = [planIn(ending), this.session.board.value];
      if (!plan?.unproved) return this.takePar(openPart, plan);
      if (board?.position === 0) this.adopt(board, plan);
      prove();
    });
  }

  private takePar(openPart: OpenPart, plan: Plan | undefined): void {
    this.par.value = distanceOf(plan);
    this.whyNoPlan.value = plan?.reason ?? undefined;
    const board = this.session.board.value;
    if (board?.position === 0) {
      this.needed.value = this.par.value;
      if (plan) this.adopt(board, plan);
    }
    if (!openPart.info.opensWithPlan || !plan?.actions.length) return;
    this.optimal = { actions: plan.actions.join(""), from: 0, costs: plan.costs };
    this.session.setOpeningPlan(openPart, this.optimal.actions);
  }

  private measure(board: Board): void {
    const { position, length, branch } = board;
    const { optimal } = this;
    if (optimal && optimal.actions === branch?.actions && position >= optimal.from) {
      const costs = optimal.costs?.slice(position - optimal.from);
      this.needed.value = costs ? sum(costs) : length - position;
    } else if (position === 0) {
      this.needed.value = this.par.value;
    } else {
      this.needed.value = "searching";
      this.withPlan(board, (plan) => {
        const isQueued = plan?.status === "solved" && plan.actions.length === length - position;
        if (isQueued && branch?.actions.endsWith(plan.actions.join("")))
          this.optimal = { actions: branch.actions, from: position, costs: plan.costs };
      });
    }
  }

  private adopt({ openPart }: Board, plan: Plan): void {
    this.remember(openPart.simulation.toText(), plan);
    this.present = plan;
  }
}
