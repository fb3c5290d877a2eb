// Draws the program's walk beside the right one.

import type { Fault } from "../../model/testing/finding.ts";
import type { Point } from "../../pkg/gridyard.js";
import { DIFFERENCE_COLOUR } from "../../player/surface.ts";
import { fillBox, inCell, strokeBox } from "../../puzzles/drawing.ts";
import type { Surface } from "../../puzzles/view.ts";
import { paletteOf } from "../../ui/palette.ts";

export const RIGHT_COLOUR = "#17a05a";
/** In cells. Each keeps to the right, as traffic does, so a way back does not hide the way there. */
const LANES = { ours: 0.1, theirs: 0.28 };

/** `theirs` is as much of their walk as has been made. A ring marks the last cell that both share. */
export function drawWalks(surface: Surface, walks: NonNullable<Fault["walks"]>, theirs: Point[]) {
  const { context, dark } = surface;
  const { accent } = paletteOf(dark);
  const fork = walks.partsAt !== null && walks.theirs[Math.max(walks.partsAt - 1, 0)]?.[1];
  if (fork)
    inCell(surface, fork.x, fork.y, 100, () => {
      fillBox(context, `${accent}55`, [2, 2, 96, 96], 48);
      strokeBox(context, accent, [2, 2, 96, 96], 6, 48);
    });
  drawWalk(surface, inLane(walks.ours, LANES.ours), RIGHT_COLOUR);
  drawWalk(surface, inLane(theirs, LANES.theirs), DIFFERENCE_COLOUR);
}

function inLane(cells: Point[], lane: number): Point[] {
  const rightOf = (from: Point | undefined, to: Point | undefined) =>
    from && to ? { x: Math.sign(from.y - to.y), y: Math.sign(to.x - from.x) } : [];
  return cells.flatMap((cell, at) => {
    const sides = [rightOf(cells[at - 1], cell), rightOf(cell, cells[at + 1])].flat();
    const [before = { x: 0, y: 0 }, after = before] = sides;
    const isCorner = before.x * after.x + before.y * after.y === 0;
    const shifts = isCorner ? [{ x: before.x + after.x, y: before.y + after.y }] : sides;
    return shifts.map(({ x, y }) => ({ x: cell.x + 0.5 + x * lane, y: cell.y + 0.5 + y * lane }));
  });
}

/** From a dot to an arrowhead. */
function drawWalk(surface: Surface, places: Point[], colour: string): void {
  const { left, top, scale, density, dark } = surface;
  const points = places.map(({ x, y }) => ({ x: left + x * scale, y: top + y * scale }));
  const [start, end, width] = [points[0], points.at(-1), Math.max(0.07 * scale, 1.5 * density)];
  if (!start || !end) return;
  const path = new Path2D();
  path.arc(start.x, start.y, width / 2, 0, 2 * Math.PI);
  for (const { x, y } of points) path.lineTo(x, y);
  const before = points.findLast(({ x, y }) => x !== end.x || y !== end.y);
  for (const turn of before ? [-0.6, 0.6] : []) {
    const heading = Math.atan2(end.y - (before?.y ?? 0), end.x - (before?.x ?? 0)) + turn;
    path.moveTo(end.x, end.y);
    path.lineTo(end.x - 2.6 * width * Math.cos(heading), end.y - 2.6 * width * Math.sin(heading));
  }
  strokeWithHalo(surface, path, colour, paletteOf(dark).panel, width);
}

export function strokeWithHalo(
  { context, density }: Surface,
  path: Path2D,
  colour: string,
  halo: string,
  width: number,
): void {
  context.lineCap = context.lineJoin = "round";
  Object.assign(context, { strokeStyle: halo, lineWidth: width + 2.5 * density });
  context.stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(path);
}
