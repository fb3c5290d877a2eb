// What the high byte of a cell adds: lines to its neighbours, or fences along its sides.

import { eachCell, inCell, strokePath } from "../drawing.ts";
import type { Cells, Surface } from "../view.ts";

/** The first of four bits, one for each side. */
export const SIDE_BITS = 8;
/** On a trail, the same again for the steps of a loop. */
export const LOOP_BITS = 12;
/** Where there is no trail, two of those bits light up scenery. */
export const REACHED = 1 << 12;
export const JUST_REACHED = 1 << 13;
/** In the order of the sides' bits. */
export const SIDES = [
  { sign: "^", x: 0, y: -1 },
  { sign: ">", x: 1, y: 0 },
  { sign: "v", x: 0, y: 1 },
  { sign: "<", x: -1, y: 0 },
];

export interface Pen {
  /** A cell's four bits for this pen. */
  sidesOf(cell: number): number;
  colour: string;
  /** In cells. */
  width: number;
  hasArrows?: boolean;
}

/** One line for each straight run, perhaps with an arrowhead where it starts. */
export function drawLines(surface: Surface, cells: Cells, pen: Pen): void {
  const { context, left, top, scale } = surface;
  const path = new Path2D();
  const sidesAt = (x: number, y: number) => {
    const [column, row] = [x - cells.x, y - cells.y];
    const isInRow = column >= 0 && column < cells.columns;
    return isInRow ? pen.sidesOf(cells.values[row * cells.columns + column] ?? 0) : 0;
  };
  eachSide(cells, pen, (x, y, way, bit) => {
    if (sidesAt(x - way.x, y - way.y) & bit) return;
    let length = 1;
    while (sidesAt(x + way.x * length, y + way.y * length) & bit) length++;
    path.moveTo(left + (x + 0.5) * scale, top + (y + 0.5) * scale);
    path.lineTo(
      left + (x + way.x * length + 0.5) * scale,
      top + (y + way.y * length + 0.5) * scale,
    );
    if (!pen.hasArrows || length === 1) return;
    inCell(surface, x + way.x + 0.5, y + way.y + 0.5, 100, () => {
      context.rotate(Math.atan2(way.y, way.x));
      strokePath(context, pen.colour, 12, "M18-19L38 0 18 19");
    });
  });
  stroke(surface, path, pen);
}

export function drawFences(surface: Surface, cells: Cells, pen: Pen): void {
  const { left, top, scale } = surface;
  const path = new Path2D();
  eachSide(cells, pen, (x, y, way) => {
    const [middleX, middleY] = [x + 0.5 + way.x / 2, y + 0.5 + way.y / 2];
    path.moveTo(left + (middleX - way.y / 2) * scale, top + (middleY - way.x / 2) * scale);
    path.lineTo(left + (middleX + way.y / 2) * scale, top + (middleY + way.x / 2) * scale);
  });
  stroke(surface, path, pen);
}

function eachSide(
  cells: Cells,
  pen: Pen,
  visit: (x: number, y: number, way: { x: number; y: number }, bit: number) => void,
): void {
  eachCell(cells, (cell, x, y) => {
    const sides = cell > 0xff ? pen.sidesOf(cell) & 15 : 0;
    if (sides === 0) return;
    for (const [index, way] of SIDES.entries())
      if (sides & (1 << index)) visit(x, y, way, 1 << index);
  });
}

function stroke({ context, scale, density }: Surface, path: Path2D, pen: Pen): void {
  context.strokeStyle = pen.colour;
  context.lineWidth = pen.width * Math.max(scale, 8 * density);
  context.lineCap = "round";
  context.stroke(path);
}
