// Notes how each variable of a script changes. python/gridyard_harness/watch.py does the same.

import type { Recording } from "../protocol.ts";
import { type Call, read, type Slot } from "./call.ts";
import { Values } from "./values.ts";

/** How many of the innermost calls have their variables read. */
const CALLS_READ = 30;

export class Watch {
  readonly values = new Values();
  readonly variables: Recording["variables"] = [];
  readonly changes: Recording["changes"] = [];
  /** The top level of each script. */
  readonly scripts: Call[] = [];
  /** The globals that the program made by assigning to them. */
  undeclared: string[] = [];
  private builtIns = new Set(Object.keys(globalThis));
  private slots = new Map<string, Map<string, Slot>>();
  private looks = 0;

  /** Every call of a function has the same slot for a name. */
  slotOf(scope: string, name: string): Slot {
    const slots = this.slots.get(scope) ?? new Map<string, Slot>();
    const slot = slots.get(name) ?? { name: `${scope}:${name}`, index: -1, place: -1, look: 0 };
    this.slots.set(scope, slots.set(name, slot));
    return slot;
  }

  /** Listing the globals is too slow to be done at every look. */
  findUndeclared(): void {
    this.undeclared = Object.keys(globalThis).filter((name) => !this.builtIns.has(name));
  }

  /** Puts what has changed down to this event. */
  look(innermost: Call, event: number, mayHaveMutated: boolean): void {
    const look = ++this.looks;
    this.values.beginLook();
    const see = (slot: Slot, value: unknown, call?: Call) => {
      // An object may have changed since an earlier call had it.
      const isDoubtful = typeof value === "object" && (mayHaveMutated || slot.call !== call);
      slot.look = look;
      slot.call = call;
      if (slot.index >= 0 && Object.is(slot.value, value) && !isDoubtful) return;
      const place = this.values.read(value);
      if (slot.index < 0) slot.index = this.variables.push(slot.name) - 1;
      if (place !== slot.place) this.changes.push([event, slot.index, place]);
      slot.value = value;
      slot.place = place;
    };
    // Of several calls of one function, only the innermost is seen.
    const seeAll = (call: Call) => {
      for (const variable of call.variables.values())
        if (variable.slot.look !== look) see(variable.slot, read(variable), call);
    };
    let call: Call | undefined = innermost;
    for (let depth = 0; call && depth < CALLS_READ; call = call.caller, depth++)
      for (let outer: Call | undefined = call; outer; outer = outer.enclosing) seeAll(outer);
    this.scripts.forEach(seeAll);
    for (const name of this.undeclared) see(this.slotOf("", name), Reflect.get(globalThis, name));
  }
}
