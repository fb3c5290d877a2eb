// Records only some turns of a long search. python/gridyard_harness/focus.py does the same, and
// protocol.ts describes a focus.

import type { EventKind, Focus, Observation, PassRole } from "../protocol.ts";
import { MOST_MEMBERS_IN_SEARCH } from "../recording-limits.ts";
import { type Call, read, type Variable } from "./call.ts";
import { Recorder } from "./recorder.ts";
import type { Site } from "./script.ts";

export const recorderFor = (sites: Site[], observation: Observation, onFull: () => void) =>
  observation.focus
    ? new FocusedRecorder(sites, observation, observation.focus, onFull)
    : new Recorder(sites, observation, onFull);

class FocusedRecorder extends Recorder {
  private wanted: Set<number>;
  private count = 0;
  /** The turns of the search that have begun and not ended. */
  private openTurns: { number: number; unrecorded: number }[] = [];
  private isAsleep = false;
  private heldBefore = new Set<string>();

  constructor(
    sites: Site[],
    observation: Observation,
    private focus: Focus,
    onFull: () => void,
  ) {
    super(sites, observation, onFull);
    this.watch.values.mostMembers = MOST_MEMBERS_IN_SEARCH;
    this.wanted = new Set(focus.turns);
  }

  override get isRecording(): boolean {
    return !this.isAsleep && super.isRecording;
  }

  /** A turn that is recorded reads variables which were declared before it. */
  override watches(call: Call): boolean {
    const search = this.sites[this.focus.site];
    return this.isRecording || call.scope === (search?.name || search?.file);
  }

  override step(site: number, call: Call): void {
    if (site === this.focus.at) this.hold(call);
    if (!this.isAsleep) super.step(site, call);
  }

  override open(site: number, call: Call): void {
    if (this.isSearch(site)) this.beginTurn();
    if (!this.isAsleep) super.open(site, call);
  }

  override close(site: number, call: Call): void {
    if (!this.isAsleep) super.close(site, call);
    if (this.isSearch(site)) this.endTurn();
  }

  override note(kind: EventKind, site: number, call: Call): void {
    if (!this.isAsleep) super.note(kind, site, call);
  }

  override noteReturn(call: Call, value: unknown): void {
    if (this.isAsleep) return;
    super.noteReturn(call, value);
    this.notePass("handed", value);
  }

  override notePass(role: PassRole, value: unknown): void {
    const { events, passes } = this.recording;
    if (!this.isRecording || events.length === 0) return;
    this.unrecorded++;
    this.watch.values.beginLook();
    passes.push([events.length - 1, role, this.watch.values.read(value)]);
    this.unrecorded--;
  }

  /** A program may catch its own end and go on. */
  private isSearch(site: number): boolean {
    return site === this.focus.site && !this.recording.isCutShort;
  }

  private setAsleep(isAsleep: boolean): void {
    if (isAsleep && this.running) this.note("skip", this.running.site, this.running);
    this.isAsleep = isAsleep;
  }

  private beginTurn(): void {
    this.openTurns.push({ number: ++this.count, unrecorded: this.unrecorded });
    this.stopIfSpent();
    this.setAsleep(!this.wanted.has(this.count));
    if (this.isAsleep) return;
    [this.unrecorded, this.isLoopSkipped] = [0, false];
    this.budget.noteNewLine(this.watch.values.size);
    // The line that a new call was made from has not been seen.
    this.current = undefined;
  }

  private endTurn(): void {
    const { number = 0, unrecorded = 0 } = this.openTurns.pop() ?? {};
    this.setAsleep(!this.wanted.has(this.openTurns.at(-1)?.number ?? 0));
    this.unrecorded = unrecorded;
    this.wanted.delete(number);
    if (this.focus.turns.length > 0 && this.wanted.size === 0) this.stop();
  }

  private hold(call: Call): void {
    this.watch.values.beginLook();
    const places = this.focus.paths.map(([name = "", ...keys]) => {
      const variable = variableIn(call, name);
      const fieldOf = (value: unknown, key: string) => Reflect.get(Object(value), key);
      return this.watch.values.read(keys.reduce(fieldOf, variable && read(variable)));
    });
    if (this.heldBefore.has(places.join())) return;
    this.heldBefore.add(places.join());
    this.recording.held.push([this.openTurns.at(-1)?.number ?? 0, ...places]);
  }
}

const variableIn = (call: Call | undefined, name: string): Variable | undefined =>
  call && (call.variables.get(name) ?? variableIn(call.enclosing, name));
