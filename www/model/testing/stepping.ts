// What a fault looks like at one stop of its turn. Past the last stop, the turn is over.

import type { Figure, Point, Tile } from "../../pkg/gridyard.js";
import type { Place } from "../../runner/protocol.ts";
import type { Fault } from "./finding.ts";

const untilOf = ({ stops }: Fault, at: number) => stops[at]?.until ?? Infinity;

/** A list that was misread, for one, leaves nothing to draw or to step through. */
export const hasDifference = (fault: Fault | undefined) =>
  [fault?.wrongCells, fault?.theirs, fault?.stops, fault?.walks?.ours].some((it) => it?.length);

export const theirRows = (fault: Fault, at: number) =>
  fault.theirs.findLast(([event]) => event <= untilOf(fault, at))?.[1];

export const theirWalk = (fault: Fault, at: number) =>
  (fault.walks?.theirs ?? []).filter(([event]) => event < untilOf(fault, at)).map((it) => it[1]);

/** The stop at which their walk leaves ours. If it ends too soon, one of the `leads` may say why. */
export function partingStop({ walks, stops }: Fault, leads: Place[] = []): number | undefined {
  if (!walks?.theirs.length || walks.partsAt === null || stops.length === 0) return undefined;
  const stray = walks.theirs[walks.partsAt];
  const [event = 0] = stray ?? walks.theirs.at(-1) ?? [];
  const at = stops.findIndex(({ until }) => event < until);
  const ending = stops.findLastIndex(({ stack: [place] }) =>
    leads.some(({ file, line }) => file === place?.file && line === place.line),
  );
  return at < 0 ? stops.length : stray ? at : Math.max(at, ending);
}

/**
 * A program is followed by tile, so its rows have one sign for every kind of track or cart. Where ours
 * has the same tile, our sign stands in, and a stray piece takes that of one which is missing. A mover's heading and the halves of a wide piece are known.
 */
export function withOurSigns(
  rows: string[],
  right: string[],
  tiles: Pick<Tile, "role" | "signs">[],
) {
  const isWide = (signs: string) => [...rows, ...right].some((row) => row.includes(signs));
  const vague = tiles.filter(
    ({ role, signs }) => role === "scenery" || (role === "piece" && !isWide(signs)),
  );
  const tileOf = (sign = "?") => vague.find(({ signs }) => signs.includes(sign));
  const missing = right.flatMap((row, y) =>
    [...row].filter((it, x) => tileOf(it)?.role === "piece" && tileOf(it) !== tileOf(rows[y]?.[x])),
  );
  return rows.map((row, y) =>
    row.replace(/./g, (sign, x) => {
      const [tile, ours = sign] = [tileOf(sign), right[y]?.[x]];
      if (tile && tile === tileOf(ours)) return ours;
      const index = missing.findIndex((it) => tileOf(it) === tile);
      return index < 0 ? sign : missing.splice(index, 1).join();
    }),
  );
}

export const signAt = ({ area }: Fault, rows: string[] | undefined, { x, y }: Point) =>
  rows?.[y - area.y]?.charCodeAt(x - area.x) || undefined;

/**
 * The right run's figures, placed as in the program's rows. One that neither picture holds, such as
 * a knot that was not followed, stays where it is.
 */
export function theirFigures(fault: Fault, rows: string[], figures: Figure[]): Figure[] {
  const isAt = (picture: string[] | undefined, sign: number, cell: Point) =>
    signAt(fault, picture, cell) === sign;
  const strays = rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => {
      const cell = { x: fault.area.x + x, y: fault.area.y + y };
      return signAt(fault, rows, cell) === signAt(fault, fault.right[0], cell) ? [] : cell;
    }),
  );
  return figures.flatMap((figure) => {
    const { sign, at } = figure;
    if (isAt(rows, sign, at) || !isAt(fault.right[0], sign, at)) return figure;
    const index = strays.findIndex((cell) => isAt(rows, sign, cell));
    const [cell] = index < 0 ? [] : strays.splice(index, 1);
    return cell ? { sign, at: cell, from: cell } : [];
  });
}
