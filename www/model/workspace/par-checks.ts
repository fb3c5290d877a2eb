// Searches the levels of a pack that is being built, one at a time, in a worker of their own.

import { signal } from "@preact/signals";
import type { Level } from "../documents/levels.ts";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";
import { type Distance, distanceOf } from "../play/planner.ts";

/** Milliseconds for one level, so that a hard one does not hold up the rest. */
const LONGEST_CHECK = 5000;

export class ParChecks {
  /** By the level's identity. */
  private pars = signal<ReadonlyMap<string, Distance>>(new Map());
  private wanted = new Set<Level[]>();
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
    this.wanted.add(levels);
    if (this.timer === undefined) this.checkNext();
    return () => this.wanted.delete(levels);
  }

  close(): void {
    this.wanted.clear();
    this.jobs.stopAll("cancelled");
  }

  private checkNext(): void {
    clearTimeout(this.timer);
    const level = [...this.wanted].flat().find(({ id }) => !this.pars.peek().has(id));
    this.timer = level && setTimeout(() => this.jobs.stopAll("cancelled"), LONGEST_CHECK);
    if (!level) return;
    this.jobs.run("par", "plan", level.doc, (ending) => {
      const par = distanceOf("value" in ending ? ending.value : undefined);
      this.pars.value = new Map(this.pars.peek()).set(level.id, par);
      this.checkNext();
    });
  }
}
