// What instrumented code calls. It passes each event on to the recorder.

import type { EventKind, PassRole } from "../protocol.ts";
import type { Site } from "./script.ts";

interface Listener {
  readonly sites: Site[];
  readonly isRecording: boolean;
  readonly watch: { slotOf(scope: string, name: string): Slot };
  current: Call | undefined;
  watches(call: Call): boolean;
  step(site: number, call: Call): void;
  open(site: number, call: Call): void;
  close(site: number, call: Call): void;
  note(kind: EventKind, site: number, call: Call): void;
  noteReturn(call: Call, value: unknown): void;
  notePass(role: PassRole, value: unknown): void;
}

/** What is known of one variable of one function. */
export interface Slot {
  /** As `function:name`. */
  name: string;
  /** Among the recording's variables, once it has been seen. */
  index: number;
  /** Its last value, and that value's place among the values. */
  value?: unknown;
  place: number;
  /** When it was last seen, and in which call. */
  look: number;
  call?: Call | undefined;
}

export interface Variable {
  slot: Slot;
  get(): unknown;
  firstLine: number;
  lastLine: number;
}

/** One call of a function, or a script's top level. Instrumented code calls its methods. */
export class Call {
  readonly variables = new Map<string, Variable>();
  /** Its index in the recording, once it has an event. */
  index = -1;
  caller: Call | undefined;
  /** The call that goes on when this one ends or pauses. After a pause it need not be the caller. */
  resumer: Call | undefined;
  /** The statement that it is at. */
  site: number;

  constructor(
    private recorder: Listener,
    readonly scope: string,
    private ownSite = -1,
    readonly enclosing?: Call,
  ) {
    this.site = ownSite;
  }

  enter(site: number): Call {
    return new Call(this.recorder, this.recorder.sites[site]?.name ?? "", site, this);
  }

  declare(getters: Record<string, () => unknown>, firstLine: number, lastLine: number): void {
    if (!this.recorder.watches(this)) return;
    for (const [name, get] of Object.entries(getters)) {
      const slot = this.recorder.watch.slotOf(this.scope, name);
      this.variables.set(name, { slot, get, firstLine, lastLine });
    }
  }

  step(site: number): void {
    this.recorder.step(site, this);
  }

  branch<T>(site: number, outcome: T): T {
    this.recorder.note(outcome ? "yes" : "no", site, this);
    return outcome;
  }

  open(site: number): void {
    this.recorder.open(site, this);
  }

  close(site: number): void {
    this.recorder.close(site, this);
  }

  call(): void {
    this.open(this.ownSite);
  }

  give<T>(value: T): T {
    this.recorder.noteReturn(this, value);
    return value;
  }

  hand<T>(role: PassRole, value: T): T {
    this.recorder.notePass(role, value);
    return value;
  }

  exit(): void {
    this.close(this.ownSite);
    if (this.resumer) this.recorder.note("back", this.resumer.site, this.resumer);
    this.pause(undefined);
  }

  /** At an `await`, a `yield` or its end. */
  pause<T>(value: T): T {
    if (this.index >= 0 && this.recorder.isRecording) this.recorder.current = this.resumer;
    this.resumer = undefined;
    return value;
  }

  resume<T>(value: T): T {
    if (this.index >= 0 && this.recorder.isRecording)
      [this.resumer, this.recorder.current] = [this.recorder.current, this];
    return value;
  }
}

/** `this` cannot be read before a constructor has called `super`. */
export function read(variable: Variable): unknown {
  try {
    return variable.get();
  } catch {
    return undefined;
  }
}
