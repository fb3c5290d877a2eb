// A recording, sorted by variable and by loop.

import type { Recording } from "../../../runner/protocol.ts";

/** A cell, by the program's own indices, joining or leaving a group. */
export interface RawChange {
  event: number;
  first: number;
  second: number | null;
  isAdded: boolean;
}

/** The cells of one variable that hold one token, over time. */
export interface History {
  changes: RawChange[];
  /** Each cell that it ever held, as `first,second`. */
  everHeld: Set<string>;
}

/** One turn of a loop, or one call of a function. */
export interface Turn {
  open: number;
  /** The event that ends it. A turn that was cut short has none. */
  close: number | undefined;
}

/** Stands for every token: all the cells that are not blank. */
export const ANY_TOKEN = "";
/** Joins the names of two numbers that are read as one position. */
export const AND = " and ";

/** Zero may be a token like any other, but more often it is a blank. */
const isFilled = (token: string) => Number(token) !== 0;

export class Histories {
  readonly byVariable = new Map<string, Map<string, History>>();
  /**
   * By site, and by the sites that it was called from, which tell one part's use of a loop from the
   * other's. Each list is the turns from one entry into the loop until it is left.
   */
  readonly loops = new Map<string, Turn[][]>();
  /** The variables that only ever hold a single number. */
  readonly numbers: string[];

  constructor(readonly recording: Recording) {
    const [tokens, sizes, others] = [
      new Map<string, string>(),
      new Map<string, number>(),
      new Set<string>(),
    ];
    for (const [event, index, first, second, token] of recording.changes) {
      const variable = recording.variables[index] ?? "";
      const key = `${index} ${first},${second}`;
      const old = tokens.get(key) ?? "";
      tokens.set(key, token);
      const note = (group: string, isAdded: boolean) =>
        this.note(variable, group, { event, first, second, isAdded });
      if (old) note(old, false);
      if (token) note(token, true);
      if (isFilled(old) !== isFilled(token)) note(ANY_TOKEN, isFilled(token));
      const size = (sizes.get(variable) ?? 0) + Number(!old) - Number(!token);
      sizes.set(variable, size);
      if (size > 1 || second !== null) others.add(variable);
    }
    this.numbers = [...sizes.keys()].filter((variable) => !others.has(variable));
    this.readLoops();
  }

  historyOf(variable: string, token: string): History | undefined {
    if (variable.includes(AND) && !this.byVariable.has(variable)) this.pair(variable);
    return this.byVariable.get(variable)?.get(token);
  }

  private note(variable: string, token: string, change: RawChange): void {
    const groups = this.byVariable.get(variable) ?? new Map<string, History>();
    const history = groups.get(token) ?? { changes: [], everHeld: new Set() };
    this.byVariable.set(variable, groups.set(token, history));
    history.changes.push(change);
    if (change.isAdded) history.everHeld.add(`${change.first},${change.second}`);
  }

  private pair(variable: string): void {
    const axes = variable.split(AND).map((name) => this.historyOf(name, ANY_TOKEN)?.changes ?? []);
    const values = axes.flatMap((changes, axis) =>
      changes.flatMap(({ event, first, isAdded }) =>
        isAdded ? { event, axis, value: first } : [],
      ),
    );
    const position: (number | undefined)[] = [undefined, undefined];
    const note = (event: number, isAdded: boolean) => {
      const [first, second] = position;
      if (first !== undefined && second !== undefined)
        this.note(variable, ANY_TOKEN, { event, first, second, isAdded });
    };
    for (const { event, axis, value } of values.sort((a, b) => a.event - b.event)) {
      note(event, false);
      position[axis] = value;
      note(event, true);
    }
  }

  private readLoops(): void {
    const { events, calls } = this.recording;
    const routes: string[] = [];
    for (const [caller, site] of calls) {
      const route = routes[caller] ?? "";
      routes.push(route.includes(` ${site} `) ? route : `${route} ${site} `);
    }
    const latest = new Map<string, Turn>();
    /** A loop's turns belong together until its statement begins again; a function's, by their caller. */
    const entries = new Map<string, Turn[]>();
    /** For each loop, where its condition was last begun. A condition may do all of the work. */
    const tested = new Map<string, number>();
    for (const [event, [kind, site, call]] of events.entries()) {
      const key = `${site} ${call}`;
      const [previousKind, previousSite] = events[event - 1] ?? [];
      if (kind === "step") entries.set(key, []);
      if (kind === "close") Object.assign(latest.get(key) ?? {}, { close: event });
      if (kind === "step" || kind === "close") tested.set(key, event);
      const isLastTest = kind === "no" && previousKind === "back" && latest.has(key);
      if (kind !== "open" && !isLastTest) continue;
      const entry = entries.has(key) ? key : `${site} from ${calls[call]}`;
      const turns = entries.get(entry) ?? [];
      entries.set(entry, turns);
      const loop = `${site} by${routes[call]}`;
      if (!this.loops.has(loop)) this.loops.set(loop, []);
      if (turns.length === 0) this.loops.get(loop)?.push(turns);
      const followsTest = isLastTest || (previousKind === "yes" && previousSite === site);
      const open = followsTest ? (tested.get(key) ?? event) : event;
      const turn = { open, close: isLastTest ? event + 1 : undefined };
      turns.push(turn);
      latest.set(key, turn);
    }
  }
}
