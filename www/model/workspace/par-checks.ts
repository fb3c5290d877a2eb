// Searches the levels of a pack that is being built, one at a time, in a worker of their own.

import { computed, signal } from "@preact/signals";
import type { Level } from "../documents/levels.ts";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";
import { type Distance, distanceOf } from "../play/planner.ts";

/** Milliseconds for one level, so that a hard one does not hold up the rest. */
const LONGEST_CHECK = 5000;

export class ParChecks {
  /** The levels that are wanted, and have yet to be checked. */
  readonly left = computed(() => this.all.value.filter(({ id }) => !this.pars.value.has(id)));
  /** How much of what is wanted has been checked, from 0 to 1. */
  readonly share = computed(() => 1 - this.left.value.length / (this.all.value.length || 1));
  /** By the level's identity. */
  private pars = signal<ReadonlyMap<string, Distance>>(new Map());
  private wanted = signal<readonly Level[][]>([]);
  private all = computed(() => [
    ...new Map(this.wanted.value.flat().map((level) => [level.id, level])).values(),
  ]);
  private jobs: Jobs;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spawnWorker: SpawnWorker) {
    this.jobs = new Jobs(spawnWorker);
  }

  parOf({ id }: Level): Distance {
    return this.pars.value.get(id) ?? "searching";
  }

  /** Returns what withdraws the wish. */
  want(levels: Level[]): () => void {
    this.wanted.value = [...this.wanted.peek(), levels];
    if (this.timer === undefined) this.checkNext();
    return () => {
      this.wanted.value = this.wanted.peek().filter((it) => it !== levels);
    };
  }

  /** The levels that are left get no par. */
  cancel(): void {
    const unknown = this.left.peek().map(({ id }) => [id, "unknown"] as const);
    this.pars.value = new Map([...this.pars.peek(), ...unknown]);
    this.jobs.stopAll("cancelled");
  }

  private checkNext(): void {
    clearTimeout(this.timer);
    const [level] = this.left.peek();
    this.timer = level && setTimeout(() => this.jobs.stopAll("cancelled"), LONGEST_CHECK);
    if (!level) return;
    this.jobs.run("par", "plan", level.doc, (ending) => {
      const par = distanceOf("value" in ending ? ending.value : undefined);
      this.pars.value = new Map(this.pars.peek()).set(level.id, par);
      this.checkNext();
    });
  }
}
