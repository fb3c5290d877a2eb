// Timers on a clock of their own, so that sleeping takes no time and the end of a program is known.

interface Task {
  due: number;
  run(): void;
  /** One that is not does not keep the program alive. */
  isKept: boolean;
}

/** Turns of the browser's own loop that a finished promise may need before it is reported. */
const IDLE_TURNS = 3;

export class EventLoop {
  private tasks = new Set<Task>();
  private time = 0;
  private channel = new MessageChannel();

  after(milliseconds: unknown, run: () => void, repeats = false) {
    const delay = Math.max(Number(milliseconds) || 0, Number(repeats));
    const task: Task = {
      due: this.time + delay,
      isKept: true,
      run: () => {
        if (repeats) this.tasks.add(Object.assign(task, { due: this.time + delay }));
        run();
      },
    };
    this.tasks.add(task);
    const keep = (isKept: boolean) => Object.assign(task, { isKept }) && timer;
    const timer: Timer = {
      cancel: () => this.tasks.delete(task),
      ref: () => keep(true),
      unref: () => keep(false),
    };
    return timer;
  }

  sleep<T>(milliseconds: unknown, value?: T): Promise<T | undefined> {
    return new Promise((resolve) => this.after(milliseconds, () => resolve(value)));
  }

  /** Runs tasks until none is left. A task that throws ends it. */
  async drain(isOver: () => boolean): Promise<void> {
    for (let idle = 0; idle < IDLE_TURNS && !isOver(); idle++) {
      await new Promise((resolve) => {
        this.channel.port1.onmessage = resolve;
        this.channel.port2.postMessage(null);
      });
      const waiting = [...this.tasks];
      if (!waiting.some(({ isKept }) => isKept)) continue;
      const next = waiting.reduce((first, task) => (task.due < first.due ? task : first));
      this.tasks.delete(next);
      this.time = next.due;
      next.run();
      idle = -1;
    }
  }
}

export interface Timer {
  cancel(): void;
  ref(): Timer;
  unref(): Timer;
}
