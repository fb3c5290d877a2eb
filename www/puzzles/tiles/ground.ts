// A board from its cells alone. The closer the view, the more of each cell is drawn.

import { characterOf, drawPixels, eachCell, fillBox, inCell, pixel } from "../drawing.ts";
import type { Cells, Surface } from "../view.ts";
import type { Legend, Style } from "./legend.ts";
import { drawFences, drawLines, LOOP_BITS, SIDE_BITS } from "./sides.ts";
import { drawSign, drawToken } from "./tokens.ts";

/** Bits of a patch. */
const REACHED = 1 << 12;
const JUST_REACHED = 1 << 13;
/** In CSS pixels. Under the first, a cell is one flat square; from the second it has detail. */
const SMALLEST_LINES = 3.5;
const SMALLEST_DETAIL = 12;

export function drawGround(surface: Surface, legend: Legend): Cells {
  const cells = surface.read(surface.bounds);
  const size = surface.scale / surface.density;
  const [hasLines, hasDetail] = [
    size >= SMALLEST_LINES && cells.stride === 1,
    size >= SMALLEST_DETAIL,
  ];
  const pixels = new Map<number, number>();
  drawPixels(surface, cells, (cell) => {
    let value = pixels.get(cell);
    if (value === undefined) {
      value = cell === 0 ? 0 : pixel(colourOf(cell, legend, hasLines, hasDetail));
      pixels.set(cell, value);
    }
    return value;
  });
  if (hasDetail) drawDetail(surface, cells, legend);
  if (hasLines) drawSides(surface, cells, legend, hasDetail);
  if (hasLines) drawPieces(surface, cells, legend);
  return cells;
}

function colourOf(cell: number, legend: Legend, hasLines: boolean, hasDetail: boolean): string {
  const [style, { floor, grid, alert, alertFloor }] = [legend.of(cell), legend.colours];
  if (style?.shape === "patch") {
    if (cell & JUST_REACHED) return style.lit;
    return !style.isMark && !(cell & REACHED) ? style.pale : style.bright;
  }
  if (cell >> LOOP_BITS) return hasLines ? alertFloor : alert;
  switch (style?.shape) {
    case "bare":
      return cell >> SIDE_BITS && !hasLines ? grid : floor;
    case "block":
      return hasDetail ? floor : style.deep;
    case "trail":
      return hasLines ? style.soft : style.strong;
    case undefined:
      return alertFloor;
    default:
      if (!hasLines) return style?.strong ?? floor;
      return (cell >> SIDE_BITS && legend.trail?.soft) || floor;
  }
}

function drawDetail(surface: Surface, cells: Cells, legend: Legend): void {
  const { context, left, top, scale, density, dark } = surface;
  const [x, y, thickness] = [left + cells.x * scale, top + cells.y * scale, Math.round(density)];
  const line = dark ? "#ffffff0e" : "#3a2f1a14";
  for (let column = 1; column < cells.columns; column++)
    fillBox(context, line, [x + column * scale, y, thickness, cells.rows * scale]);
  for (let row = 1; row < cells.rows; row++)
    fillBox(context, line, [x, y + row * scale, cells.columns * scale, thickness]);
  eachCell(cells, (cell, x, y) => {
    const style = legend.of(cell);
    if (style?.shape === "block")
      inCell(surface, x, y, 100, () => {
        fillBox(context, style.deep, [7, 7, 86, 86], 14);
        fillBox(context, style.bright, [17, 15, 66, 58], 8);
      });
    else if (cell !== 0 && (!style || style.showsSign)) {
      const colour =
        style && cell & REACHED ? legend.colours.ink : (style?.onPale ?? legend.colours.alert);
      inCell(surface, x + 0.5, y + 0.5, 100, () => drawSign(context, characterOf(cell), colour));
    }
  });
}

function drawSides(surface: Surface, cells: Cells, legend: Legend, hasArrows: boolean): void {
  const { guide, fence, alert } = legend.colours;
  const on = (kind: Style["sides"], firstBit: number) => (cell: number) =>
    legend.of(cell)?.sides === kind ? cell >> firstBit : 0;
  drawLines(surface, cells, { sidesOf: on("guide", SIDE_BITS), colour: guide, width: 0.08 });
  drawFences(surface, cells, { sidesOf: on("fence", SIDE_BITS), colour: fence, width: 0.11 });
  if (!legend.trail) return;
  const colour = legend.trail.strong;
  drawLines(surface, cells, { sidesOf: on("trail", SIDE_BITS), colour, width: 0.12, hasArrows });
  drawLines(surface, cells, {
    sidesOf: on("trail", LOOP_BITS),
    colour: alert,
    width: 0.24,
    hasArrows,
  });
}

function drawPieces(surface: Surface, cells: Cells, legend: Legend): void {
  eachCell(cells, (cell, x, y) => {
    const style = legend.of(cell);
    if (style?.shape === "token" || style?.shape === "knot")
      drawToken(surface, { x, y }, characterOf(cell), style, legend, surface.scale);
  });
}
