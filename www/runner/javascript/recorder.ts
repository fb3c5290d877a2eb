// Takes the calls of instrumented code, and records what ran.
// python/gridyard_harness/recorder.py does the same.

import type { EventKind, Observation, PassRole, Recording } from "../protocol.ts";
import { LONGEST_VALUE, MOST_INNER_TURNS, MOST_PRINTS } from "../recording-limits.ts";
import { Budget } from "./budget.ts";
import { Call } from "./call.ts";
import type { Site } from "./script.ts";
import { Views } from "./views.ts";
import { Watch } from "./watch.ts";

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
  readonly watch = new Watch();
  private views = new Views();
  protected recording: Recording;
  /** The call of the last event. */
  protected running: Call | undefined;
  /** How many turns and calls that are not recorded have begun and not ended. */
  protected unrecorded: number;
  /** The statement that those are put down to, and whether a rare one was recorded since. */
  private skipping: [site: number, call: Call] | undefined;
  private hasPeeked = false;
  /** The rest of a loop's turns then go unrecorded, and so do the tests between them. */
  protected isLoopSkipped = false;
  /** For each loop, how many turns it had taken when it last began. */
  private earlierTurns: number[] = [];
  private allTurns: number[] = [];
  private turn: Turn | undefined;
  private turnOfLastStep: Turn | undefined;
  /** How often each statement has run. */
  private runs: number[] = [];
  protected budget: Budget;

  constructor(
    readonly sites: Site[],
    private observation: Observation,
    private onFull: () => void,
  ) {
    this.unrecorded = observation.kind === "lines" ? Infinity : 0;
    this.budget = new Budget(observation);
    const { variables, changes, values } = this.watch;
    this.recording = {
      ...{ sites, variables, changes, values: values.list, hasRunOut: false, isCutShort: false },
      ...{ calls: [], events: [], returns: [], passes: [], held: [], views: [], prints: [] },
      ...{ exits: [], loops: [], additions: [], computations: [], reads: [] },
      ...{ lastTurns: [], reached: [] },
    };
  }

  get isRecording(): boolean {
    return this.unrecorded === 0;
  }

  /** Whether the variables that this call declares now are of use. */
  watches(_call: Call): boolean {
    return this.isRecording;
  }

  enterScript(path: string): Call {
    const script = new Call(this, path);
    this.watch.scripts.push(script);
    return script;
  }

  step(site: number, call: Call): void {
    const runs = (this.runs[site] ?? 0) + 1;
    this.runs[site] = runs;
    if (runs === 1) {
      this.recording.reached.push(site);
      this.budget.noteNewLine(this.watch.values.size);
    }
    this.earlierTurns[site] = this.allTurns[site] ?? 0;
    if (this.isRecording) this.write("step", site, call);
    else if (this.skipping && call.index >= 0 && this.budget.isRare(runs, this.watch.values.size)) {
      this.write("step", site, call);
      this.hasPeeked = true;
    } else if (this.skipping && this.hasPeeked) this.write("skip", ...this.skipping);
    this.turnOfLastStep = this.turn;
  }

  open(site: number, call: Call): void {
    this.allTurns[site] = (this.allTurns[site] ?? 0) + 1;
    this.turn = [site, this.allTurns[site], this.turn];
    if (this.isRecording && !this.isLoopSkipped) {
      if (!this.isLongInnerLoop(this.turn) && this.budget.takeTurn(site, this.watch.values.size)) {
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
    } else this.stopIfSpent();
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
    this.stopIfSpent();
  }

  /** A recorded call may return from a turn that is not. */
  noteReturn(call: Call, value: unknown): void {
    if (this.unrecorded === Infinity || this.observation.kind !== "variables" || call.index < 0)
      return;
    this.unrecorded++;
    this.watch.values.beginLook();
    this.recording.returns.push([call.index, this.watch.values.read(value)]);
    this.unrecorded--;
  }

  /** Only a recording with a focus has these. */
  notePass(_role: PassRole, _value: unknown): void {}

  notePrint(text: string): void {
    const [{ events, prints }, end] = [this.recording, text.slice(-LONGEST_VALUE)];
    if (events.length > 0 && /\d/.test(end)) prints.push([events.length - 1, end]);
    if (prints.length > MOST_PRINTS) prints.shift();
    this.budget.notePrint(text, events.length);
  }

  finish(): Recording {
    const having = (kind: "exits" | "loops" | "adds" | "computes") =>
      this.sites.flatMap((site, at) => (site[kind] ? [at] : []));
    Object.assign(this.recording, {
      exits: having("exits"),
      loops: having("loops"),
      additions: having("adds"),
      computations: having("computes"),
      reads: this.sites.map(({ reads }) => reads),
    });
    this.recording.hasRunOut = this.budget.hasRunOut;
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

  protected stopIfSpent(): void {
    const { events, isCutShort } = this.recording;
    if (!isCutShort && this.budget.isSpent(events.length, this.watch.values.size)) this.stop();
  }

  protected stop(): void {
    this.recording.isCutShort = true;
    this.unrecorded = Infinity;
    this.skipping = undefined;
    this.onFull();
  }

  /** Sees what the last event did. A getter of the program's may run, and is not recorded. */
  private look(call: Call): void {
    const { observation, running, watch } = this;
    const event = this.recording.events.length - 1;
    const [kind, site = -1] = this.recording.events[event] ?? [];
    this.unrecorded++;
    if (kind === "skip" || this.runs[site] === 1) watch.findUndeclared();
    if (observation.kind === "views") {
      const line = this.sites[running?.site ?? -1]?.line ?? 0;
      if (running && event >= observation.from)
        this.recording.views.push([event, this.views.from(running, line, watch.undeclared)]);
    } else if (kind !== "yes" && kind !== "no" && kind !== "open") {
      // Nothing runs between a test or an opening and the next event.
      watch.look(call, Math.max(event, 0), kind === "skip" || Boolean(this.sites[site]?.mutates));
    }
    this.unrecorded--;
  }
}
