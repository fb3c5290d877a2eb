// Reading one variable as one layer of the board.

import type { Layer } from "../../../pkg/gridyard.js";
import type { Recording } from "../../../runner/protocol.ts";
import { type Cell, hashOf, pointOf } from "./cells.ts";
import { AND, ANY_TOKEN, Histories } from "./histories.ts";
import { PLACEMENTS, type Placement, type Projection, projectionFor } from "./placements.ts";
import type { LayerRun, Reference } from "./reference.ts";

/** A guess at where a program keeps a layer. It means the same in every run of that program. */
export interface Source {
  layer: Layer;
  variable: string;
  token: string;
  placement: Placement;
}

export interface Change {
  event: number;
  cell: Cell;
  isAdded: boolean;
}

export interface State {
  hash: number;
  size: number;
  /** From 0 to 1: how like the layer's start it is. */
  likeness: number;
}

/** What a source holds in one run, over time. */
export class Track {
  private states: State[] = [];

  constructor(
    readonly source: Source,
    readonly expected: LayerRun,
    readonly changes: Change[],
  ) {
    const { start } = expected;
    let [hash, size, shared] = [0, 0, 0];
    const note = () => {
      const differences = size + start.size - 2 * shared;
      const likeness = Math.max(0, 1 - differences / Math.max(size, start.size, 2));
      this.states.push({ hash, size, likeness });
    };
    note();
    for (const { cell, isAdded } of changes) {
      const sign = isAdded ? 1 : -1;
      hash += sign * hashOf(cell);
      size += sign;
      shared += start.has(cell) ? sign : 0;
      note();
    }
  }

  /** How many changes were made before the event. */
  countBefore(event: number): number {
    let [low, high] = [0, this.changes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.changes[middle]?.event ?? 0) < event) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  stateAt(event: number): State {
    return this.states[this.countBefore(event)] as State;
  }

  cellsAt(event: number): Set<Cell> {
    const cells = new Set<Cell>();
    for (const { cell, isAdded } of this.between(-1, event))
      cells[isAdded ? "add" : "delete"](cell);
    return cells;
  }

  between(from: number, to: number): Change[] {
    return this.changes.slice(this.countBefore(from), this.countBefore(to));
  }
}

/** One recorded run of the program, beside the right one. */
export class Sighting {
  readonly histories: Histories;
  private projections: Map<Placement, Projection | undefined>;
  private tracks = new Map<Source, Track>();

  constructor(
    readonly recording: Recording,
    readonly reference: Reference,
    /** The program's answer, if it gave a wrong one. */
    readonly wrongAnswer: number | undefined,
    readonly isRight: boolean,
  ) {
    this.histories = new Histories(recording);
    this.projections = new Map(
      PLACEMENTS.map((it) => [it, projectionFor(it, reference, this.histories)]),
    );
  }

  trackOf(source: Source): Track {
    const known = this.tracks.get(source);
    if (known) return known;
    const { layer, variable, token, placement } = source;
    const projection = this.projections.get(placement);
    const firstIgnored = this.reference.firstIgnoredRow(layer);
    const raw = this.histories.historyOf(variable, token)?.changes ?? [];
    const all = raw.flatMap(({ event, first, second, isAdded }) => {
      const cell = projection?.toBoard(first, second);
      return cell === undefined ? [] : { event, cell, isAdded };
    });
    // What the line that places the pieces puts down there is a piece, and no floor.
    const run = this.reference.runOf(layer);
    const placing = this.lineOf(all.find(({ cell }) => cell === run.firstAdded));
    const changes = all.filter(
      (it) => pointOf(it.cell).y < firstIgnored || this.lineOf(it) === placing,
    );
    const track = new Track(source, run, changes);
    this.tracks.set(source, track);
    return track;
  }

  /** Where a source's variable took any token at all, between two events. */
  writesBetween(source: Source, from: number, to: number): Change[] {
    const tokens = [...(this.histories.byVariable.get(source.variable)?.keys() ?? [])];
    const changes = tokens.flatMap((token) => this.trackOf({ ...source, token }).between(from, to));
    return changes.filter(({ isAdded }) => isAdded).sort((a, b) => a.event - b.event);
  }

  /** Every source that has held enough of a layer, at one time or another, to be worth a look. */
  *plausibleSources(layer: Layer): Generator<Source> {
    const { start, firstAdded } = this.reference.runOf(layer);
    const { width, height } = this.reference.bounds;
    const variables = [...this.histories.byVariable].filter(([name]) => !name.includes(AND));
    for (const [placement, projection] of this.projections) {
      if (!projection) continue;
      const wanted = [...start].map(projection.toIndices);
      const next = firstAdded === undefined ? "" : projection.toIndices(firstAdded);
      for (const [variable, groups] of variables) {
        const isNumber = this.histories.numbers.includes(variable);
        for (const [token, { everHeld }] of isNumber && layer.role !== "mover" ? [] : groups) {
          const held =
            everHeld.size > width * height * 20 ? [] : wanted.filter((it) => everHeld.has(it));
          const hasStart = held.length > 0 && 2 * held.length >= wanted.length;
          if (hasStart || token === layer.signs || (start.size < 2 && everHeld.has(next)))
            yield { layer, variable, token, placement };
        }
      }
      if (layer.role === "mover" && !placement.isRowFirst && !placement.stride)
        for (const variable of this.pairsHolding(wanted[0] ?? ""))
          yield { layer, variable, token: ANY_TOKEN, placement };
    }
  }

  /** The site of a change, with the site that called it, since one setter may draw everything. */
  private lineOf(change: Change | undefined): string | undefined {
    const [, site, call = -1] = this.recording.events[change?.event ?? -1] ?? [];
    return change && `${site} ${this.recording.calls[call]?.[1]}`;
  }

  private pairsHolding(indices: string): string[] {
    const [firsts = [], seconds = []] = indices
      .split(",")
      .map((value) =>
        this.histories.numbers.filter((name) =>
          this.histories.historyOf(name, ANY_TOKEN)?.everHeld.has(`${value},null`),
        ),
      );
    const owner = (name: string) => name.replace(/[^:.]*$/, "");
    return firsts.flatMap((first) =>
      seconds.flatMap((it) => (it !== first && owner(it) === owner(first) ? first + AND + it : [])),
    );
  }
}

/** Each source once, the likeliest placement first. */
export function sourcesOf(layer: Layer, sightings: Sighting[]): Source[] {
  const all = sightings.flatMap((sighting) => [...sighting.plausibleSources(layer)]);
  const rank = (source: Source) => PLACEMENTS.indexOf(source.placement);
  const byName = new Map(all.map((it) => [`${rank(it)} ${it.token} ${it.variable}`, it]));
  return [...byName.values()].sort((left, right) => rank(left) - rank(right));
}
