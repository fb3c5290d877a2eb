// Takes the calls of instrumented code, and records what ran and how each variable changed.
// python/gridyard_harness/recorder.py does the same.

import { inspect } from "node-inspect-extracted";
import type { EventKind, Observation, Recording } from "../protocol.ts";
import {
  CALLS_READ,
  LONGEST_RECORDING,
  LONGEST_VALUE,
  MOST_EVENTS,
  MOST_INNER_TURNS,
  MOST_PARTS,
  MOST_PRINTS,
  MOST_TURNS,
  RARE_RUNS,
} from "../recording-limits.ts";
import { now } from "../worker/output.ts";
import { Call, read } from "./call.ts";
import type { Site } from "./script.ts";
import { Values } from "./values.ts";

/** A loop's or a function's site, how many turns have begun there, and the turn around this one. */
type Turn = [site: number, count: number, outer: Turn | undefined];

function turnsFrom(innermost: Turn | undefined): Recording["lastTurns"] {
  const turns: Recording["lastTurns"] = [];
  for (let turn = innermost; turn; turn = turn[2]) turns.push([turn[0], turn[1]]);
  return turns;
}

export class Recorder {
  /** The innermost call on the stack. There is none when the event loop calls back. */
  current: Call | undefined;
  private recording: Recording;
  private scripts: Call[] = [];
  /** The call of the last event. */
  private running: Call | undefined;
  /** How many turns and calls that are not recorded have begun and not ended. */
  private unrecorded: number;
  /** The statement that those are put down to, and whether a rare one was recorded since. */
  private skipping: [site: number, call: Call] | undefined;
  private hasPeeked = false;
  /** The rest of a loop's turns then go unrecorded, and so do the tests between them. */
  private isLoopSkipped = false;
  private turns = new Map<number, number>();
  /** For each loop, how many turns it had taken when it last began. */
  private earlierTurns: number[] = [];
  private allTurns: number[] = [];
  private turn: Turn | undefined;
  private turnOfLastStep: Turn | undefined;
  /** How often each statement has run. */
  private runs: number[] = [];
  private values = new Values();
  /** By name: a variable's index, its value, and that value's place among the values. */
  private held = new Map<string, { index: number; value: unknown; place: number }>();
  private builtIns = new Set(Object.keys(globalThis));
  private deadline: number;
  private lastEvent: number;

  constructor(
    readonly sites: Site[],
    private observation: Observation,
    private onFull: () => void,
  ) {
    this.unrecorded = observation.kind === "lines" ? Infinity : 0;
    const share = (observation.kind === "variables" && observation.share) || 1;
    this.deadline = now() + share * LONGEST_RECORDING;
    this.lastEvent = observation.kind === "views" ? observation.to : share * MOST_EVENTS;
    const lists = { calls: [], events: [], variables: [], changes: [], returns: [], views: [] };
    const rest = {
      prints: [],
      exits: [],
      loops: [],
      lastTurns: [],
      reached: [],
      isCutShort: false,
    };
    this.recording = { sites, ...lists, values: this.values.list, ...rest };
  }

  get isRecording(): boolean {
    return this.unrecorded === 0;
  }

  enterScript(path: string): Call {
    const script = new Call(this, path);
    this.scripts.push(script);
    return script;
  }

  step(site: number, call: Call): void {
    const runs = (this.runs[site] ?? 0) + 1;
    this.runs[site] = runs;
    if (runs === 1) {
      this.recording.reached.push(site);
      this.turns.clear();
    }
    this.earlierTurns[site] = this.allTurns[site] ?? 0;
    if (this.isRecording) this.write("step", site, call);
    else if (this.skipping && runs <= RARE_RUNS && call.index >= 0) {
      this.write("step", site, call);
      this.hasPeeked = true;
    } else if (this.skipping && this.hasPeeked) this.write("skip", ...this.skipping);
    this.turnOfLastStep = this.turn;
  }

  open(site: number, call: Call): void {
    this.allTurns[site] = (this.allTurns[site] ?? 0) + 1;
    this.turn = [site, this.allTurns[site], this.turn];
    if (this.isRecording && !this.isLoopSkipped) {
      const turns = this.turns.get(site) ?? 0;
      if (turns < MOST_TURNS && !this.isLongInnerLoop(this.turn)) {
        this.turns.set(site, turns + 1);
        this.note("open", site, call);
        return;
      }
      const isLoop = call.index >= 0;
      // A function that goes unrecorded is part of the statement that called it.
      const owner = call.index < 0 ? (this.current ?? call) : call;
      const ownSite = owner === call ? site : owner.site;
      this.skipping = [ownSite, owner];
      const [kind, lastSite] = this.recording.events.at(-1) ?? [];
      if (kind !== "skip" || lastSite !== ownSite) this.note("skip", ownSite, owner);
      this.isLoopSkipped = isLoop;
    } else if (now() > this.deadline) this.stop();
    this.unrecorded++;
  }

  close(site: number, call: Call): void {
    this.turn = this.turn?.[2];
    if (this.isRecording) this.note("close", site, call);
    else this.unrecorded--;
  }

  note(kind: EventKind, site: number, call: Call): void {
    if (this.isRecording && !(kind === "yes" && this.isLoopSkipped)) this.write(kind, site, call);
  }

  private write(kind: EventKind, site: number, call: Call): void {
    const { events, calls } = this.recording;
    this.hasPeeked = false;
    this.isLoopSkipped &&= !this.isRecording;
    if (call.index < 0) {
      call.resumer = this.current;
      // An import is no statement of the recording, so a script has no caller.
      call.caller = call.enclosing && this.current;
      call.index = calls.push([call.caller?.index ?? -1, call.caller?.site ?? -1]) - 1;
    }
    this.look(call);
    events.push([kind, site, call.index]);
    call.site = site;
    this.running = this.current = call;
    if (events.length > this.lastEvent || this.values.size > MOST_PARTS || now() > this.deadline)
      this.stop();
  }

  /** A recorded call may return from a turn that is not. */
  noteReturn(call: Call, value: unknown): void {
    if (this.unrecorded === Infinity || this.observation.kind !== "variables" || call.index < 0)
      return;
    this.unrecorded++;
    this.values.beginLook();
    this.recording.returns.push([call.index, this.values.read(value)]);
    this.unrecorded--;
  }

  notePrint(text: string): void {
    const [{ events, prints }, end] = [this.recording, text.slice(-LONGEST_VALUE)];
    if (events.length > 0 && /\d/.test(end)) prints.push([events.length - 1, end]);
    if (prints.length > MOST_PRINTS) prints.shift();
  }

  finish(): Recording {
    for (const kind of ["exits", "loops"] as const)
      this.recording[kind] = this.sites.flatMap((site, at) => (site[kind] ? [at] : []));
    this.recording.lastTurns = turnsFrom(this.turnOfLastStep);
    if (this.running && this.isRecording) this.look(this.running);
    [this.unrecorded, this.skipping] = [Infinity, undefined];
    return this.recording;
  }

  private isLongInnerLoop([site, count, outer]: Turn): boolean {
    const isLong = count - (this.earlierTurns[site] ?? count) > MOST_INNER_TURNS;
    // A function that is called more often than once for each part is a loop too.
    return isLong && turnsFrom(outer).some(([it, calls]) => it in this.earlierTurns || calls > 2);
  }

  private stop(): void {
    this.recording.isCutShort = true;
    this.unrecorded = this.deadline = Infinity;
    this.skipping = undefined;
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

    this.values.beginLook();
    const { variables, changes } = this.recording;
    for (const [name, value] of values) {
      const held = this.held.get(name);
      const isSame = held !== undefined && Object.is(held.value, value);
      if (isSame && !(mayHaveMutated && typeof value === "object")) continue;
      const [index, place] = [held?.index ?? variables.push(name) - 1, this.values.read(value)];
      this.held.set(name, { index, value, place });
      if (place !== held?.place) changes.push([Math.max(event, 0), index, place]);
    }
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

function describe(value: unknown): string {
  const text = inspect(value, {
    depth: 3,
    maxStringLength: 80,
    compact: true,
    breakLength: Infinity,
  });
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
