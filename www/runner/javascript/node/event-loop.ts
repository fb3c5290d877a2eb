// Node's event loop on a clock of its own, so that sleeping takes no time and the end of a program
// is known.

import { now } from "../../worker/output.ts";

/** Turns of the browser's own loop that a rejected promise may need before it is reported. */
const REPORTING_TURNS = 3;
/** Milliseconds. More than none, so that an endless chain of immediates starves no timer. */
const ONE_TURN = 1 / 64;

const { port1, port2 } = new MessageChannel();
const awaitingTurn: (() => void)[] = [];
port1.onmessage = () => awaitingTurn.shift()?.();

async function letBrowserReport(): Promise<void> {
  for (let turn = 0; turn < REPORTING_TURNS; turn++)
    await new Promise<void>((resolve) => {
      awaitingTurn.push(resolve);
      port2.postMessage(null);
    });
}

export class Timer {
  due = 0;
  private isKept = true;

  constructor(
    private loop: EventLoop,
    private delay: number,
    readonly run: () => void,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.due = this.loop.time + this.delay;
    this.loop.timers.add(this);
    return this;
  }

  close(): void {
    this.loop.timers.delete(this);
  }

  ref = () => Object.assign(this, { isKept: true });
  unref = () => Object.assign(this, { isKept: false });
  hasRef = () => this.isKept;
}

export class EventLoop {
  readonly timers = new Set<Timer>();
  /** Milliseconds that were waited for, and that the program's clocks show as having passed. */
  time = 0;
  private ticks: (() => void)[] = [];
  private browserJobs = new Set<Promise<unknown>>();

  /** Errors of tasks go to `onError`. */
  constructor(private onError: (thrown: unknown) => void) {}

  clock = () => now() + this.time;

  skip(milliseconds: unknown): void {
    this.time += Math.max(Number(milliseconds) || 0, 0);
  }

  after(milliseconds: unknown, run: () => void): Timer {
    const delay = Number(milliseconds);
    return new Timer(this, delay >= 1 && delay < 2 ** 31 ? delay : 1, run);
  }

  soon = (run: () => void) => new Timer(this, ONE_TURN, run);

  sleep = <T>(milliseconds: unknown, value?: T) =>
    new Promise<T | undefined>((resolve) => this.after(milliseconds, () => resolve(value)));

  nextTick = <Args extends unknown[]>(run: (...args: Args) => void, ...args: Args) =>
    void this.ticks.push(() => run(...args));

  /** The program does not end, and no timer fires, while the browser is at work for it. */
  hold<T>(job: Promise<T>): Promise<T> {
    const held = job.finally(() => this.browserJobs.delete(held));
    this.browserJobs.add(held);
    return held;
  }

  /** Runs a task, and then what it gave to `nextTick`. */
  perform(task: () => void): void {
    this.ticks.unshift(task);
    while (this.ticks.length > 0) {
      for (const tick of this.ticks.splice(0)) {
        try {
          tick();
        } catch (thrown) {
          this.onError(thrown);
        }
      }
    }
  }

  /** Runs tasks until none is left. */
  async drain(isOver: () => boolean): Promise<void> {
    for (;;) {
      await letBrowserReport();
      const isBusy = this.ticks.length > 0 || this.browserJobs.size > 0;
      const task = isBusy ? () => {} : this.nextTimer();
      if (!task || isOver()) return;
      this.perform(task);
    }
  }

  /** Waits for the promises of a program that has ended. Its timers and ticks never run. */
  async fallIdle(): Promise<void> {
    do await letBrowserReport();
    while (this.browserJobs.size > 0);
  }

  private nextTimer(): (() => void) | undefined {
    const waiting = [...this.timers];
    if (!waiting.some((timer) => timer.hasRef())) return undefined;
    const next = waiting.reduce((first, timer) => (timer.due < first.due ? timer : first));
    next.close();
    this.time = Math.max(this.time, next.due);
    return next.run;
  }
}
