// Timers, and clocks that count a wait as time that has passed.

import { promisify } from "util/";
import { type EventLoop, Timer } from "./event-loop.ts";
import { lack } from "./lacking.ts";

type Callback = (...args: unknown[]) => unknown;

const RealDate = Date;
const { timeOrigin } = performance;

export function timersOn(loop: EventLoop) {
  const cancel = (timer: unknown) => void (timer instanceof Timer && timer.close());
  const promises = {
    setTimeout: (delay: unknown, value?: unknown, options?: { signal?: unknown }) =>
      options?.signal ? lack("a timer's signal") : loop.sleep(delay, value),
    setImmediate: (value?: unknown) => new Promise((resolve) => loop.soon(() => resolve(value))),
  };
  const timers = {
    setTimeout: (run: Callback, delay?: unknown, ...args: unknown[]) =>
      loop.after(delay, () => run(...args)),
    setInterval(run: Callback, delay?: unknown, ...args: unknown[]) {
      const timer: Timer = loop.after(delay, () => timer.refresh() && run(...args));
      return timer;
    },
    setImmediate: (run: Callback, ...args: unknown[]) => loop.soon(() => run(...args)),
    ...{ clearTimeout: cancel, clearInterval: cancel, clearImmediate: cancel },
  };
  for (const name of ["setTimeout", "setImmediate"] as const)
    Object.assign(timers[name], { [promisify.custom]: promises[name] });
  return { timers, promises };
}

/** Sets the language's own clocks. */
export function installClocks(loop: EventLoop): void {
  performance.now = loop.clock;
  RealDate.now = () => Math.floor(timeOrigin + loop.clock());
  globalThis.Date = new Proxy(RealDate, {
    construct: (date, args, kind) =>
      Reflect.construct(date, args.length > 0 ? args : [date.now()], kind),
  });
  Atomics.wait = (cells, index, value, timeout = Infinity) => {
    if (cells[index] !== value) return "not-equal";
    loop.skip(timeout === Infinity ? lack("waiting for another thread") : timeout);
    return "timed-out";
  };
}
