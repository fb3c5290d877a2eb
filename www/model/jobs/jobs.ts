// The queue of slow work for one worker. A job is cancelled by terminating the worker.

import { signal } from "@preact/signals";
import type { Problem } from "../../pkg/gridyard.js";
import type { Argument, Reply, Request, Result, TaskName } from "./tasks.ts";

/** Milliseconds. A job that ends sooner shows no progress, and is not worth a new worker. */
const BRIEF_JOB = 150;
/** Wasm never gives memory back, so a worker is replaced after a job this long. */
const HEAVY_JOB = 700;

/** Each holds one job at a time. Of those that wait, the one listed first here starts first. */
export const CHANNELS = {
  answers: "Working out the answers…",
  par: "Searching for the best plan…",
  plan: "Searching from this position…",
  debug: "Looking for the bug…",
  clip: "Searching for a solution…",
  lookout: "Checking for a dead end…",
  rewind: "Checking earlier moves…",
};
export type Channel = keyof typeof CHANNELS;

export type Stop = "cancelled" | "failed";
export type Ending<T> = { value: T } | { problem: Problem } | { stopped: Stop };

export interface TaskWorker {
  post(request: Request): void;
  terminate(): void;
}

export type SpawnWorker = (onReply: (reply: Reply) => void, onError: () => void) => TaskWorker;

interface Job {
  channel: Channel;
  request: Request;
  /** Absent once nobody wants the result. */
  end: ((ending: Ending<never>) => void) | undefined;
}

export class Jobs {
  /** The job that has run long enough to show, and how far it has come, from 0 to 1. */
  readonly progress = signal<{ channel: Channel; share: number | undefined } | undefined>(
    undefined,
  );
  /** What went wrong with the worker, until a job ends well. */
  readonly failure = signal<{ how: string } | undefined>(undefined);
  private worker: TaskWorker | undefined;
  private waiting = new Map<string, Job>();
  private running: { job: Job; since: number; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(private spawnWorker: SpawnWorker) {}

  /** A job replaces any earlier one on its channel, whose `end` is then never called. */
  run<Name extends TaskName>(
    channel: Channel,
    name: Name,
    argument: Argument<Name>,
    end: (ending: Ending<Result<Name>>) => void,
  ): void {
    this.drop(channel);
    this.waiting.set(channel, { channel, request: { name, argument }, end });
    // One change can ask for several jobs, in any order. Only the first channel need not wait for that.
    if (channel === "answers") this.startNext();
    else queueMicrotask(() => this.startNext());
  }

  drop(channel: Channel): void {
    this.waiting.delete(channel);
    if (this.running?.job.channel !== channel) return;
    this.running.job.end = undefined;
    if (performance.now() - this.running.since >= BRIEF_JOB) this.finish(undefined, true);
  }

  stopAll(why: Stop): void {
    const waiting = [...this.waiting.values()];
    this.waiting.clear();
    this.finish({ stopped: why }, true);
    for (const job of waiting) job.end?.({ stopped: why });
  }

  private startNext(): void {
    const [job] = Object.keys(CHANNELS).flatMap((channel) => this.waiting.get(channel) ?? []);
    if (!job || this.running) return;
    this.waiting.delete(job.channel);
    const timer = setTimeout(() => {
      if (job.end) this.progress.value ??= { channel: job.channel, share: undefined };
      else this.finish(undefined, true);
    }, BRIEF_JOB);
    this.running = { job, since: performance.now(), timer };
    try {
      this.worker ??= this.spawn();
      this.worker.post(job.request);
    } catch {
      this.fail("could not be started");
    }
  }

  private spawn(): TaskWorker {
    const worker: TaskWorker = this.spawnWorker(
      (reply) => worker === this.worker && this.receive(reply),
      () => worker === this.worker && this.fail("could not be loaded"),
    );
    return worker;
  }

  private receive(reply: Reply): void {
    if (!this.running) return;
    const age = performance.now() - this.running.since;
    if ("progress" in reply) {
      const [done, total] = reply.progress;
      if (age >= BRIEF_JOB)
        this.progress.value = { channel: this.running.job.channel, share: done / total };
    } else if ("crashed" in reply) {
      this.fail("crashed");
    } else {
      this.failure.value = undefined;
      this.finish(reply as Ending<never>, age > HEAVY_JOB);
    }
  }

  private fail(how: string): void {
    this.stopAll("failed");
    this.failure.value = { how };
  }

  private finish(ending: Ending<never> | undefined, terminates: boolean): void {
    const { running } = this;
    clearTimeout(running?.timer);
    this.running = undefined;
    this.progress.value = undefined;
    if (terminates) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    // The queue moves on whatever becomes of the listener.
    queueMicrotask(() => this.startNext());
    if (ending) running?.job.end?.(ending);
  }
}
