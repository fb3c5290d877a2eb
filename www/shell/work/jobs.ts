// The queue of slow work for the one worker, with its progress and its Cancel button.

import workerUrl from "virtual:worker";
import type { Problem } from "../../pkg/gridyard.js";
import { byId, onClick, setText } from "../dom.ts";
import { dismiss, notify } from "../notices.ts";
import { Signal } from "../signal.ts";
import type { Argument, Result, TaskName } from "./tasks.ts";
import type { Reply, Request } from "./worker.ts";

/** Milliseconds. A job that ends sooner shows no progress, and is not worth a new worker. */
const MOMENT = 150;
/** Wasm never gives memory back, so a worker is replaced after a job this long. */
const HEAVY = 700;

export type Stop = "cancelled" | "failed";
export type Ending<T> = { value: T } | { problem: Problem } | { stopped: Stop };

interface Job {
  channel: string;
  label: string;
  request: Request;
  /** Absent once nobody wants the result. */
  end: ((ending: Ending<never>) => void) | undefined;
}

export class Jobs {
  /** How far the running job has come, from 0 to 1. */
  readonly progressed = new Signal<{ channel: string; share: number }>();
  private worker: Worker | undefined;
  private waiting: Job[] = [];
  private running: { job: Job; since: number; timer: number } | undefined;

  constructor(private module: WebAssembly.Module) {
    onClick("cancel", () => this.stopAll("cancelled"));
  }

  /** A job replaces any earlier one on its channel, whose `end` is then never called. */
  run<Name extends TaskName>(
    { channel, label }: { channel: string; label: string },
    name: Name,
    argument: Argument<Name>,
    end: (ending: Ending<Result<Name>>) => void,
  ): void {
    this.drop(channel);
    this.waiting.push({ channel, label, request: { name, argument }, end });
    this.startNext();
  }

  drop(channel: string): void {
    this.waiting = this.waiting.filter((job) => job.channel !== channel);
    if (this.running?.job.channel !== channel) return;
    this.running.job.end = undefined;
    if (performance.now() - this.running.since >= MOMENT) this.finish(undefined, true);
  }

  stopAll(why: Stop): void {
    const waiting = this.waiting.splice(0);
    this.finish({ stopped: why }, true);
    for (const job of waiting) job.end?.({ stopped: why });
  }

  private startNext(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    const timer = setTimeout(
      () => (job.end ? showBusy(job.label) : this.finish(undefined, true)),
      MOMENT,
    );
    this.running = { job, since: performance.now(), timer };
    try {
      this.worker ??= this.hire();
      this.worker.postMessage(job.request);
    } catch {
      this.fail("could not be started");
    }
  }

  private hire(): Worker {
    const worker = new Worker(workerUrl, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.fail("could not be loaded");
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.hear(data);
    worker.postMessage({ module: this.module } satisfies Request);
    return worker;
  }

  private hear(reply: Reply): void {
    if (!this.running) return;
    if ("progress" in reply) {
      const share = reply.progress[0] / reply.progress[1];
      byId("busy-bar", HTMLProgressElement).value = share;
      this.progressed.emit({ channel: this.running.job.channel, share });
    } else if ("crashed" in reply) {
      this.fail("crashed");
    } else {
      dismiss("worker");
      this.finish(reply as Ending<never>, performance.now() - this.running.since > HEAVY);
    }
  }

  private fail(how: string): void {
    this.stopAll("failed");
    notify({
      topic: "worker",
      text: `The background solver ${how}. Your document is intact.`,
      isError: true,
      action: { label: "Reload", run: () => location.reload() },
    });
  }

  private finish(ending: Ending<never> | undefined, dismissWorker: boolean): void {
    const { running } = this;
    clearTimeout(running?.timer);
    this.running = undefined;
    byId("busy").hidden = true;
    byId("busy-bar").removeAttribute("value");
    if (dismissWorker) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    // The queue moves on whatever becomes of the listener.
    queueMicrotask(() => this.startNext());
    if (ending) running?.job.end?.(ending);
  }
}

function showBusy(label: string): void {
  setText(byId("busy-text"), label);
  byId("busy").hidden = false;
}
