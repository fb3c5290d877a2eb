// The right run of one input, as the engine plays it.

import {
  type Following,
  type Kind,
  type Layer,
  type Rect,
  Simulation,
} from "../../../pkg/gridyard.js";
import { startOf } from "../../engine/puzzles.ts";
import { type Cell, cellAt, hashOfAll } from "./cells.ts";

/** A longer run is read only this far. */
const MOST_STEPS = 1_500;
const MOST_CELLS_READ = 4_000_000;

/** One layer, all through the run. */
export interface LayerRun {
  start: Set<Cell>;
  /** By step. A mover's ends where it leaves the board. */
  hashes: number[];
  /** The steps that change it. */
  changes: number[];
  /** A cell that its first change adds. */
  firstAdded: Cell | undefined;
}

export class Reference {
  readonly bounds: Rect;
  /** The picture after each step that was read, and the engine's words on that step. */
  readonly frames: { rows: string[]; caption: string }[] = [];
  readonly length: number;
  readonly firstScore: number;
  /** For an input that lists its steps: the rest of its text from the first on, `true` at each step. */
  readonly script: boolean[] | undefined;
  /** A row of scenery that has no ends. */
  readonly floor: number | undefined;
  private runs = new Map<Layer, LayerRun>();

  constructor(
    readonly puzzle: Kind,
    readonly following: Following,
    text: string,
  ) {
    const simulation = Simulation.open(startOf(puzzle, text, following.part));
    const { bounds, capabilities } = simulation.info();
    this.bounds = bounds;
    this.length = simulation.length();
    this.firstScore = simulation.score();
    const bottom = bounds.y + bounds.height - 1;
    const [beside = 0] = simulation.cells(bounds.x - 1, bottom, 1, 1, 1);
    const isScenery = this.scenerySigns.includes(String.fromCharCode(beside & 0xff));
    this.floor = isScenery ? bottom : undefined;
    if (capabilities.writeSteps) this.script = scriptIn(text, simulation.labels(0, this.length));
    const last = Math.min(
      this.length,
      MOST_STEPS,
      MOST_CELLS_READ / (bounds.width * bounds.height),
    );
    for (let step = 0; step <= last; step++) {
      simulation.seek(step);
      const rows = simulation.toText().split("\n").slice(0, bounds.height);
      this.frames.push({ rows, caption: simulation.frame().caption });
    }
    simulation.free();
  }

  get isWhole(): boolean {
    return this.frames.length > this.length;
  }

  get scenerySigns(): string {
    return this.following.layers.flatMap((it) => (it.role === "scenery" ? it.signs : [])).join("");
  }

  holdsScenery({ signs }: Layer): boolean {
    return [...signs].some((sign) => this.scenerySigns.includes(sign));
  }

  /**
   * Programs draw an endless floor as far as they like, or not at all, and some draw it for the
   * part that has none. So scenery from there down is not compared.
   */
  firstIgnoredRow(layer: Layer): number {
    const { y, height } = this.bounds;
    return this.holdsScenery(layer) ? (this.floor ?? y + height + 1) : Infinity;
  }

  cellsOf(layer: Layer, step: number): Set<Cell> {
    const cells = new Set<Cell>();
    const { x: left, y: top } = this.bounds;
    const pattern = new RegExp(`[${layer.signs.replace(/\W/g, "\\$&")}]`, "g");
    const rows = this.frames[step]?.rows.slice(0, this.firstIgnoredRow(layer) - top) ?? [];
    for (const [y, row] of rows.entries())
      for (const { index } of row.matchAll(pattern)) cells.add(cellAt(left + index, top + y));
    return cells;
  }

  runOf(layer: Layer): LayerRun {
    const run = this.runs.get(layer) ?? this.read(layer);
    this.runs.set(layer, run);
    return run;
  }

  private read(layer: Layer): LayerRun {
    const start = this.cellsOf(layer, 0);
    const [hashes, changes] = [[hashOfAll(start)], [] as number[]];
    for (let step = 1; step < this.frames.length && layer.role !== "scenery"; step++) {
      const cells = this.cellsOf(layer, step);
      if (layer.role === "mover" && cells.size === 0) break;
      hashes.push(hashOfAll(cells));
      if (hashes[step] !== hashes[step - 1]) changes.push(step);
    }
    const firstAdded = [...this.cellsOf(layer, changes[0] ?? 0)].find((it) => !start.has(it));
    return { start, hashes, changes, firstAdded };
  }
}

function scriptIn(text: string, labels: string[]): boolean[] {
  const script: boolean[] = [];
  for (let [at, left] = [text.length - 1, labels.length]; at >= 0 && left > 0; at--) {
    const isStep = text[at] === labels[left - 1];
    if (text[at] !== "\r") script.push(isStep);
    left -= Number(isStep);
  }
  return script.reverse();
}
