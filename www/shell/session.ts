// The open document and its simulation. The document is kept here, outside wasm, so a panic
// loses nothing.

import { type Branch, type Doc, type Frame, type Info, Simulation } from "../pkg/gridyard.js";
import { VIEWS } from "../puzzles/index.ts";
import type { View } from "../puzzles/view.ts";
import { Signal } from "./signal.ts";

/** How long a seek may hold up one frame, in milliseconds. */
const SEEK_SLICE = 10;

export interface Opening {
  /** The step asked for, which may be on a plan that is still to be found. */
  position: number;
  /** The same document with changed text, so the view should stay where it is. */
  isRevision: boolean;
}

export interface Step {
  from: number;
  byHand: boolean;
}

type Place = Pick<Doc, "branch" | "position">;

export const freshDoc = (text: string, part = 1): Doc => ({
  text,
  part,
  branch: null,
  position: 0,
});

export class Session {
  doc: Doc;
  simulation: Simulation;
  info: Info;
  frame: Frame;
  view: View;
  readonly opened = new Signal<Opening>();
  readonly stepped = new Signal<Step>();

  /** Where a restart or a restore came from, and the step that it landed on. */
  private leaps: (Place & { landing: number })[] = [];
  private otherPart: Place | undefined;
  private pendingSeek: { step: number; frame: number } | undefined;

  constructor(doc: Doc) {
    this.doc = doc;
    this.simulation = Simulation.open(doc);
    this.info = this.simulation.info();
    this.frame = this.simulation.frame();
    this.view = new VIEWS[this.info.puzzle]();
  }

  get position(): number {
    return this.doc.position;
  }

  get length(): number {
    return this.simulation.length();
  }

  get canUndo(): boolean {
    return this.position > 0 || this.leaps.length > 0;
  }

  /** Throws, and changes nothing, if the document is refused. */
  open(doc: Doc, isRevision = false): void {
    this.load(doc, isRevision);
    this.leaps = [];
    this.otherPart = undefined;
  }

  /** After a panic, when the old handle can no longer even be freed. */
  revive(doc: Doc): void {
    this.simulation = Simulation.open(doc);
    this.load(doc, true);
  }

  switchPart(part: number): void {
    if (part === this.info.part) return;
    const { branch, position } = this.doc;
    // An input's own steps suit both parts, but a plan belongs to one.
    const place = this.info.opensWithPlan ? (this.otherPart ?? { branch: null, position: 0 }) : {};
    this.open({ ...this.doc, ...place, part });
    this.otherPart = { branch, position };
  }

  /** A long way through a huge input takes several frames. */
  seek(step: number, byHand = false): void {
    this.dropSeek();
    if (!this.simulation.seekWithin(step, SEEK_SLICE)) {
      this.pendingSeek = { step, frame: requestAnimationFrame(() => this.seek(step)) };
    }
    if (this.simulation.position() !== this.position) this.settle(this.doc.branch, byHand);
  }

  /** Finishes a seek that is under way, so that what comes next starts from the step asked for. */
  arrive(): void {
    const step = this.pendingSeek?.step;
    if (step === undefined) return;
    this.simulation.seek(step);
    this.seek(step);
  }

  /** Takes over from the present step. Throws if the rules refuse. */
  act(action: string): void {
    this.arrive();
    this.simulation.step(action);
    this.settle(this.simulation.branch() ?? null, true);
  }

  /** Puts actions on the timeline after the present step. */
  queue(actions: string): void {
    this.simulation.queue(actions);
    this.settle(this.simulation.branch() ?? null, false);
  }

  restart(): void {
    if (this.position === 0) return;
    const { branch, position } = this.doc;
    this.seek(0);
    this.leaps.push({ branch, position, landing: 0 });
  }

  /** Brings back the input's own steps, at the step where play left them. */
  restore(): void {
    const { branch, position } = this.doc;
    if (!branch) return;
    const landing = Math.min(branch.from, position);
    this.leaps.push({ branch, position, landing });
    this.load({ ...this.doc, branch: null, position: landing }, true);
  }

  undo(): void {
    const leap = this.leaps.at(-1);
    if (leap?.landing !== this.position) {
      this.seek(this.position - 1);
      return;
    }
    this.leaps.pop();
    this.load({ ...this.doc, branch: leap.branch, position: leap.position }, true);
  }

  private dropSeek(): void {
    cancelAnimationFrame(this.pendingSeek?.frame ?? 0);
    this.pendingSeek = undefined;
  }

  private load(doc: Doc, isRevision: boolean): void {
    const simulation = Simulation.open({ ...doc, position: 0 });
    this.dropSeek();
    this.simulation.free();
    this.simulation = simulation;
    const arrived = simulation.seekWithin(doc.position, SEEK_SLICE);
    this.info = simulation.info();
    this.frame = simulation.frame();
    this.view = new VIEWS[this.info.puzzle]();
    const [branch, position] = [simulation.branch() ?? null, simulation.position()];
    this.doc = { text: doc.text, part: this.info.part, branch, position };
    this.opened.emit({ position: doc.position, isRevision });
    if (!arrived) this.seek(doc.position);
  }

  private settle(branch: Branch | null, byHand: boolean): void {
    const from = this.position;
    this.doc = { ...this.doc, branch, position: this.simulation.position() };
    this.frame = this.simulation.frame();
    // A restart can be undone by backing up to the start; a restore only straight away.
    this.leaps = this.leaps.filter(({ landing }) => landing === 0);
    if (from !== this.position) this.view.forget?.();
    this.stepped.emit({ from, byHand });
  }
}
