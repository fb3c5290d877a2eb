// The ways in which a program's indices may stand for the cells of the board.

import type { Point } from "../../../pkg/gridyard.js";
import { type Cell, cellAt, pointOf } from "./cells.ts";
import type { Histories, History } from "./histories.ts";
import type { Reference } from "./reference.ts";

export interface Placement {
  /** Whether the row comes first. */
  isRowFirst: boolean;
  /** Whether its rows count upwards. */
  isFlipped: boolean;
  /** What to add to get our cell; or else whatever lays its scenery on ours. */
  shift: Point | "scenery";
  /** For one index: the second counts up to this, or to the board's side with this much to spare. */
  stride?: { fixed: number } | { spare: number };
}

const NONE = { x: 0, y: 0 };
/** A border left out, narrow or widened, or a border added. */
const SHIFTS = [NONE, { x: 1, y: 1 }, { x: 2, y: 1 }, { x: -1, y: -1 }, "scenery"] as const;
const STRIDES = [
  ...[0, 1].map((spare) => ({ spare })),
  ...[100, 256, 1000, 1024, 10_000, 65_536].map((fixed) => ({ fixed })),
];
/** Scenery is drawn bit by bit, so its first cell may change a few times. */
const FIRST_CELLS_TRIED = 6;
const LEAST_LIKENESS = 0.5;

/** The likeliest first. */
export const PLACEMENTS: Placement[] = [true, false]
  .flatMap((isRowFirst) => [
    ...SHIFTS.map((shift) => ({ isRowFirst, isFlipped: false, shift })),
    ...([NONE, "scenery"] as const).map((shift) => ({ isRowFirst, isFlipped: true, shift })),
    ...STRIDES.map((stride) => ({ isRowFirst, isFlipped: false, shift: NONE, stride })),
  ])
  .sort((left, right) => Number(left.shift !== NONE) - Number(right.shift !== NONE));

export const isUnshifted = ({ shift }: Placement) => shift === NONE;

export interface Projection {
  /** Gives nothing for indices of another shape. */
  toBoard(first: number, second: number | null): Cell | undefined;
  /** As `History.everHeld` has it. */
  toIndices(cell: Cell): string;
}

/** Gives nothing if the placement needs scenery, and none is found. */
export function projectionFor(placement: Placement, reference: Reference, histories: Histories) {
  const { shift } = placement;
  const found = shift === "scenery" ? shiftOfScenery(placement, reference, histories) : shift;
  return found && project(placement, found, reference);
}

function project(
  { isRowFirst, isFlipped, stride }: Placement,
  shift: Point,
  { bounds }: Reference,
) {
  const side = isRowFirst ? bounds.width : bounds.height;
  const span = stride && ("fixed" in stride ? stride.fixed : side + stride.spare);
  const sign = isFlipped ? -1 : 1;
  const place = (first: number, second: number) => {
    const [x, y] = isRowFirst ? [second, first] : [first, second];
    return cellAt(x + shift.x, sign * y + shift.y);
  };
  return {
    toBoard(first, second) {
      if (span === undefined) return second === null ? undefined : place(first, second);
      return second === null ? place(Math.floor(first / span), first % span) : undefined;
    },
    toIndices(cell) {
      const point = pointOf(cell);
      const [x, y] = [point.x - shift.x, sign * (point.y - shift.y)];
      const [first, second] = isRowFirst ? [y, x] : [x, y];
      return span === undefined ? `${first},${second}` : `${first * span + second},null`;
    },
  } satisfies Projection;
}

/** The shift, other than none, that lays most of some group on the scenery. */
function shiftOfScenery(placement: Placement, reference: Reference, histories: Histories) {
  const layer = reference.following.layers.find(({ role }) => role === "scenery");
  const scenery = layer ? [...reference.runOf(layer).start] : [];
  const ours = pointOf(Math.min(...scenery));
  const unshifted = project(placement, NONE, reference);
  let best = { shift: undefined as Point | undefined, likeness: LEAST_LIKENESS };
  for (const history of [...histories.byVariable.values()].flatMap((it) => [...it.values()])) {
    if (history.everHeld.size < Math.max(3, scenery.length * LEAST_LIKENESS)) continue;
    for (const theirs of firstCellsOf(history, unshifted)) {
      const shift = { x: ours.x - theirs.x, y: ours.y - theirs.y };
      if (!placement.isFlipped && Math.abs(shift.y) > 1) continue;
      const { toIndices } = project(placement, shift, reference);
      const held = scenery.filter((cell) => history.everHeld.has(toIndices(cell))).length;
      // Of two that hold all of it, the smaller group is the likelier to be scenery.
      const likeness = held / scenery.length + 1 / (scenery.length * history.everHeld.size);
      if (likeness > best.likeness) best = { shift, likeness };
    }
  }
  return best.shift?.x === 0 && best.shift.y === 0 ? undefined : best.shift;
}

/** The cell that comes first in reading order, each time that an event leaves another one there. */
function firstCellsOf({ changes }: History, { toBoard }: Projection): Point[] {
  const firsts = new Set<Cell>();
  let first = Infinity;
  for (const [at, change] of changes.entries()) {
    if (change.isAdded) first = Math.min(first, toBoard(change.first, change.second) ?? Infinity);
    if (first < Infinity && changes[at + 1]?.event !== change.event) firsts.add(first);
  }
  return [...firsts].slice(0, FIRST_CELLS_TRIED).map(pointOf);
}
