// The long search for a hard level's par. It has a worker of its own, so that hints need not wait.

import type { Plan } from "../../pkg/gridyard.js";
import type { NamedDoc } from "../engine/puzzles.ts";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";

/** Milliseconds. Nobody asked for this search, so it must not drain a phone. */
const LONGEST_PROOF = 30_000;

export class Prover {
  readonly jobs: Jobs;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spawnWorker: SpawnWorker) {
    this.jobs = new Jobs(spawnWorker);
  }

  /** Gives no plan if the time runs out, and calls nothing after `stop`. */
  start(level: NamedDoc, end: (plan: Plan | undefined) => void): void {
    this.stop();
    this.timer = setTimeout(() => this.jobs.stopAll("cancelled"), LONGEST_PROOF);
    this.jobs.run("par", "plan", level, (ending) => {
      this.stop();
      end("value" in ending ? ending.value : undefined);
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.jobs.drop("par");
    this.jobs.stopAll("cancelled");
  }
}
