// Waiting for a sandboxed worker: until it is ready, and until a run ends, one way or another.

import type { Crash, Printed, Reply, RunResult } from "./protocol.ts";
import type { RunControl, TimedResult } from "./runner.ts";
import type { SandboxedWorker } from "./sandbox.ts";

/** Milliseconds. */
const LONGEST_START = 120_000;
/** A process that runs out of memory says nothing, so a long run is asked after this often. */
const PULSE = 15_000;

/** Milliseconds after which the worker is killed. */
export interface Patience {
  total: number;
  /** Since it last printed, once that holds the answer. */
  answered: number;
}

const OUT_OF_MEMORY: Crash = { cause: "exhausted", message: "Out of memory", name: "", stack: [] };

type Settle<T> = { resolve(value: T): void; reject(reason: unknown): void };

/** Sends `message`, and hands each reply to what `listen` returns. A failure stops the worker. */
async function exchange<T>(
  worker: SandboxedWorker,
  message: unknown,
  signal: AbortSignal | undefined,
  listen: (settle: Settle<T>) => (reply: Reply) => void,
): Promise<T> {
  let abort = () => {};
  try {
    return await new Promise<T>((resolve, reject) => {
      signal?.throwIfAborted();
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      const hear = listen({ resolve, reject });
      worker.onReply = (reply) =>
        "failure" in reply ? reject(new Error(reply.failure)) : hear(reply);
      worker.post(message);
    });
  } catch (thrown) {
    worker.stop();
    throw thrown;
  } finally {
    signal?.removeEventListener("abort", abort);
    worker.onReply = () => {};
  }
}

export async function prepare(worker: SandboxedWorker, message: unknown, signal?: AbortSignal) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await exchange<void>(worker, message, signal, ({ resolve, reject }) => {
    timer = setTimeout(() => reject(new Error("it did not start")), LONGEST_START);
    return (reply) => "isReady" in reply && resolve();
  }).finally(() => clearTimeout(timer));
}

/** The result, or the path of a script that the run cannot go on without. It adds to `loaded`. */
export async function supervise(
  worker: SandboxedWorker,
  message: unknown,
  patience: Patience,
  { signal, isAnswered, onPrinted }: RunControl,
  loaded: Set<string>,
): Promise<TimedResult | { needsScript: string }> {
  const startedAt = performance.now();
  const timers: Record<string, ReturnType<typeof setTimeout>> = {};
  let printed: Printed = { output: "", errors: "" };
  let isOver = false;

  type Outcome = RunResult | { needsScript: string };
  const outcome = await exchange<Outcome>(worker, message, signal, ({ resolve }) => {
    const kill = (ending: RunResult["ending"]) => resolve({ ...printed, ending, isSpent: true });
    const watch = (left: number) => {
      timers.total = setTimeout(
        async () => {
          if (!(await worker.isAlive()))
            resolve({ ...printed, ending: "crashed", crash: OUT_OF_MEMORY, isSpent: true });
          else if (left <= PULSE) kill("timedOut");
          else if (!isOver) watch(left - PULSE);
        },
        Math.min(left, PULSE),
      );
    };
    watch(patience.total);
    return (reply) => {
      if ("result" in reply) resolve(reply.result);
      else if ("needsScript" in reply) resolve(reply);
      else if ("loaded" in reply) for (const path of reply.loaded) loaded.add(path);
      else if ("soFar" in reply) {
        printed = reply.soFar;
        onPrinted?.(printed);
        clearTimeout(timers.quiet);
        timers.quiet = setTimeout(
          () => isAnswered?.(printed) && kill("answered"),
          patience.answered,
        );
      }
    };
  }).finally(() => {
    isOver = true;
    Object.values(timers).forEach(clearTimeout);
  });
  return "ending" in outcome
    ? { ...outcome, milliseconds: performance.now() - startedAt }
    : outcome;
}
