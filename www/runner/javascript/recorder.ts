// Takes the calls of instrumented code, and records what ran and how each variable changed.
// python/gridyard_harness/recorder.py does the same.

import { inspect } from "node-inspect-extracted";
import type { EventKind, Observation, Recording } from "../protocol.ts";
import {
  CALLS_READ,
  LONGEST_RECORDING,
  LONGEST_VALUE,
  MOST_CHANGES,
  MOST_EVENTS,
  MOST_TURNS,
} from "../recording-limits.ts";
import { now } from "../worker/output.ts";
import { type Cells, groupsIn } from "./cells.ts";
import type { Site } from "./script.ts";

interface Variable {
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
  /** The statement that it is at. */
  site: number;

  constructor(
    private recorder: Recorder,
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
    if (!this.recorder.isRecording) return;
    for (const [name, get] of Object.entries(getters))
      this.variables.set(name, { get, firstLine, lastLine });
  }

  step(site: number): void {
    this.recorder.reach(site);
    this.recorder.note("step", site, this);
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

  exit(): void {
    this.close(this.ownSite);
    if (this.caller) this.recorder.note("back", this.caller.site, this.caller);
  }
}

export class Recorder {
  private recording: Recording;
  private scripts: Call[] = [];
  private running: Call | undefined;
  /** How many turns and calls that are not recorded have begun and not ended. */
  private unrecorded: number;
  private turns = new Map<number, number>();
  private isReached: boolean[] = [];
  private known = new Map<string, { value: unknown; groups: Map<string, Cells> }>();
  private variableIndices = new Map<string, number>();
  private builtIns = new Set(Object.keys(globalThis));
  private deadline = now() + LONGEST_RECORDING;

  constructor(
    readonly sites: Site[],
    private observation: Observation,
    private onFull: () => void,
  ) {
    this.unrecorded = observation.kind === "lines" ? Infinity : 0;
    const lists = { calls: [], events: [], variables: [], changes: [], views: [], reached: [] };
    this.recording = { sites, ...lists, isCutShort: false };
  }

  get isRecording(): boolean {
    return this.unrecorded === 0;
  }

  enterScript(path: string): Call {
    const script = new Call(this, path);
    this.scripts.push(script);
    return script;
  }

  reach(site: number): void {
    if (this.isReached[site]) return;
    this.isReached[site] = true;
    this.recording.reached.push(site);
    this.turns.clear();
  }

  open(site: number, call: Call): void {
    if (this.isRecording) {
      const turns = (this.turns.get(site) ?? 0) + 1;
      this.turns.set(site, turns);
      if (turns <= MOST_TURNS) {
        this.note("open", site, call);
        return;
      }
      // A function that goes unrecorded is part of the statement that called it.
      const owner = call.index < 0 ? (this.running ?? call) : call;
      const ownSite = owner === call ? site : owner.site;
      const [kind, lastSite] = this.recording.events.at(-1) ?? [];
      if (kind !== "skip" || lastSite !== ownSite) this.note("skip", ownSite, owner);
    } else if (now() > this.deadline) this.stop();
    this.unrecorded++;
  }

  close(site: number, call: Call): void {
    if (this.isRecording) this.note("close", site, call);
    else this.unrecorded--;
  }

  note(kind: EventKind, site: number, call: Call): void {
    if (!this.isRecording) return;
    const { events, calls, changes } = this.recording;
    if (call.index < 0) {
      call.caller = this.running;
      call.index = calls.push([this.running?.index ?? -1, this.running?.site ?? -1]) - 1;
    }
    this.look(call);
    events.push([kind, site, call.index]);
    call.site = site;
    this.running = call;
    const last = this.observation.kind === "views" ? this.observation.to : MOST_EVENTS;
    if (events.length > last || changes.length > MOST_CHANGES || now() > this.deadline) this.stop();
  }

  finish(): Recording {
    if (this.running && this.isRecording) this.look(this.running);
    this.unrecorded = Infinity;
    return this.recording;
  }

  private stop(): void {
    this.recording.isCutShort = true;
    this.unrecorded = this.deadline = Infinity;
    this.onFull();
  }

  /** Sees what the last event did. A getter of the program's may run, and is not recorded. */
  private look(call: Call): void {
    const event = this.recording.events.length - 1;
    this.unrecorded++;
    if (this.observation.kind !== "views") this.readVariables(call, event);
    else if (this.running && event >= this.observation.from)
      this.recording.views.push([event, this.viewFrom(this.running)]);
    this.unrecorded--;
  }

  private readVariables(innermost: Call, event: number): void {
    const [kind, site = -1] = this.recording.events[event] ?? [];
    const mayHaveMutated = kind === "skip" || this.sites[site]?.mutates;
    const calls = new Set<Call>();
    for (let it: Call | undefined = innermost; it && calls.size < CALLS_READ; it = it.caller)
      for (let outer: Call | undefined = it; outer; outer = outer.enclosing) calls.add(outer);
    const values = new Map<string, unknown>(this.undeclared().map(([key, it]) => [`:${key}`, it]));
    // The innermost call of a function comes last, so its variables are the ones that stay.
    for (const { scope, variables } of [...this.scripts, ...[...calls].reverse()])
      for (const [name, variable] of variables) values.set(`${scope}:${name}`, read(variable));

    const groupsByValue = new Map<unknown, Map<string, Cells>>();
    for (const [name, value] of values) {
      const known = this.known.get(name);
      const isSame = known !== undefined && Object.is(known.value, value);
      if (isSame && !(mayHaveMutated && typeof value === "object")) continue;
      const groups = groupsByValue.get(value) ?? groupsIn(value);
      groupsByValue.set(value, groups);
      this.known.set(name, { value, groups });
      for (const path of new Set([...groups.keys(), ...(known?.groups.keys() ?? [])]))
        this.noteChanges(event, name + path, known?.groups.get(path), groups.get(path));
    }
  }

  private noteChanges(event: number, name: string, old?: Cells, fresh?: Cells): void {
    const note = (key: string, token: string) => {
      const { variables, changes } = this.recording;
      if (!this.variableIndices.has(name)) this.variableIndices.set(name, variables.push(name) - 1);
      const [first = 0, second = null] = key.split(",").map(Number);
      if (Number.isFinite(first + (second ?? 0)))
        changes.push([event, this.variableIndices.get(name) ?? 0, first, second, token]);
    };
    for (const key of old?.keys() ?? []) if (!fresh?.has(key)) note(key, "");
    for (const [key, token] of fresh ?? []) if (old?.get(key) !== token) note(key, token);
  }

  private undeclared(): [string, unknown][] {
    const names = Object.keys(globalThis).filter((name) => !this.builtIns.has(name));
    return names.map((name) => [name, Reflect.get(globalThis, name)]);
  }

  private viewFrom(call: Call): [string, string][] {
    const line = this.sites[call.site]?.line ?? 0;
    const values = new Map<string, unknown>();
    for (let it: Call | undefined = call; it; it = it.enclosing) {
      for (const [name, variable] of it.variables) {
        const isInScope = variable.firstLine <= line && line <= variable.lastLine;
        if (isInScope && !values.has(name)) values.set(name, read(variable));
      }
    }
    const isData = (name: string, value: unknown) =>
      typeof value !== "function" &&
      (name !== "this" || (value !== undefined && value !== globalThis)) &&
      !Object.values(Object(value)).some((field) => typeof field === "function");
    const shown = [...values, ...this.undeclared()].filter(([name, value]) => isData(name, value));
    return shown.map(([name, value]) => [name, describe(value)]);
  }
}

/** `this` cannot be read before a constructor has called `super`. */
function read(variable: Variable): unknown {
  try {
    return variable.get();
  } catch {
    return undefined;
  }
}

function describe(value: unknown): string {
  const text = inspect(value, {
    depth: 3,
    maxStringLength: 80,
    compact: true,
    breakLength: Infinity,
  });
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
