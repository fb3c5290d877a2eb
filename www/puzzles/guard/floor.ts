// The map and the route on it, from the cells alone.

import { drawPixels, eachCell, fillBox, inCell, pixel } from "../drawing.ts";
import type { Cells, Surface } from "../view.ts";
import * as art from "./art.ts";

const [FLOOR, OBSTACLE, FOUND] = [...".#o"].map((sign) => sign.charCodeAt(0));
/** The first of four bits, one for each way in which the guard left the cell. */
const TRAIL_BITS = 8;
const LOOP_BITS = 12;
/** In the order of those bits. */
export const WAYS = [
  { sign: "^", x: 0, y: -1 },
  { sign: ">", x: 1, y: 0 },
  { sign: "v", x: 0, y: 1 },
  { sign: "<", x: -1, y: 0 },
];
/** In CSS pixels. Under the first, a cell is one flat square; from the second it has detail. */
const SMALLEST_LINES = 3.5;
const SMALLEST_DETAIL = 12;

export function drawFloor(surface: Surface): Cells {
  const cells = surface.read(surface.bounds);
  const palette = art.paletteFor(surface.dark);
  const size = surface.scale / surface.density;
  const hasLines = size >= SMALLEST_LINES && cells.stride === 1;
  const floor = pixel(palette.floor);
  const obstacle = pixel(size < SMALLEST_DETAIL ? palette.obstacle : palette.floor);
  const visited = pixel(hasLines ? palette.visited : palette.trail);
  const loop = pixel(hasLines ? palette.loopFloor : palette.loop);
  const found = pixel(palette.found);
  drawPixels(surface, cells, (cell) => {
    const sign = cell & 0xff;
    if (cell >> LOOP_BITS) return loop;
    if (sign === FOUND && !hasLines) return found;
    if (sign === OBSTACLE) return obstacle;
    if (sign === 0) return 0;
    return cell >> TRAIL_BITS || (sign !== FLOOR && sign !== FOUND) ? visited : floor;
  });
  if (size >= SMALLEST_DETAIL) drawDetail(surface, cells, palette);
  if (hasLines) {
    drawRoute(surface, cells, TRAIL_BITS, palette.trail, 0.12);
    drawRoute(surface, cells, LOOP_BITS, palette.loop, 0.24);
    drawFinds(surface, cells, palette);
  }
  return cells;
}

function drawDetail(surface: Surface, cells: Cells, palette: art.Palette): void {
  const { context, left, top, scale, density } = surface;
  const [x, y] = [left + cells.x * scale, top + cells.y * scale];
  const thickness = Math.round(density);
  for (let column = 1; column < cells.columns; column++) {
    fillBox(context, palette.grid, [x + column * scale, y, thickness, cells.rows * scale]);
  }
  for (let row = 1; row < cells.rows; row++) {
    fillBox(context, palette.grid, [x, y + row * scale, cells.columns * scale, thickness]);
  }
  eachCell(cells, (cell, x, y) => {
    if ((cell & 0xff) !== OBSTACLE) return;
    inCell(surface, x, y, 100, () => {
      fillBox(context, palette.obstacle, [7, 7, 86, 86], 14);
      fillBox(context, palette.obstacleTop, [17, 15, 66, 58], 8);
    });
  });
}

/** One line for each straight run, with an arrowhead where it starts. */
function drawRoute(
  surface: Surface,
  cells: Cells,
  firstBit: number,
  colour: string,
  width: number,
) {
  const { context, left, top, scale, density } = surface;
  const path = new Path2D();
  const valueAt = (x: number, y: number) => {
    const [column, row] = [x - cells.x, y - cells.y];
    return column >= 0 && column < cells.columns
      ? (cells.values[row * cells.columns + column] ?? 0)
      : 0;
  };
  eachCell(cells, (cell, x, y) => {
    if (((cell >> firstBit) & 15) === 0) return;
    WAYS.forEach((way, index) => {
      const bit = 1 << (firstBit + index);
      if (!(cell & bit) || valueAt(x - way.x, y - way.y) & bit) return;
      let length = 1;
      while (valueAt(x + way.x * length, y + way.y * length) & bit) length++;
      path.moveTo(left + (x + 0.5) * scale, top + (y + 0.5) * scale);
      path.lineTo(
        left + (x + way.x * length + 0.5) * scale,
        top + (y + way.y * length + 0.5) * scale,
      );
      if (scale < SMALLEST_DETAIL * density || length === 1) return;
      inCell(surface, x + way.x + 0.5, y + way.y + 0.5, 100, () => {
        context.rotate(Math.atan2(way.y, way.x));
        context.translate(-20, 0);
        art.arrowhead(context, colour);
      });
    });
  });
  context.strokeStyle = colour;
  context.lineWidth = Math.max(width * scale, 8 * width * density);
  context.lineCap = "round";
  context.stroke(path);
}

/** A dot wherever an earlier obstacle made a loop. */
function drawFinds(
  { context, left, top, scale }: Surface,
  cells: Cells,
  palette: art.Palette,
): void {
  const size = Math.max(0.36 * scale, 3);
  const inset = (scale - size) / 2;
  const radius = size > 6 ? size / 2 : 0;
  eachCell(cells, (cell, x, y) => {
    if ((cell & 0xff) !== FOUND) return;
    fillBox(
      context,
      palette.found,
      [left + x * scale + inset, top + y * scale + inset, size, size],
      radius,
    );
  });
}
