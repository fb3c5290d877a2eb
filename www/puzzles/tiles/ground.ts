// A board from its cells alone. The closer the view, the more of each cell is drawn.

import type { Point } from "../../pkg/gridyard.js";
import { characterOf, drawPixels, eachCell, fillBox, inCell, pixel } from "../drawing.ts";
import type { Cells, Surface } from "../view.ts";
import type { Legend, Style } from "./legend.ts";
import { drawFences, drawLines, JUST_REACHED, LOOP_BITS, REACHED, SIDE_BITS } from "./sides.ts";
import { drawBlock, drawSign, drawToken } from "./tokens.ts";
import { drawTracks } from "./tracks.ts";

/** Under this many device pixels, or half as many CSS pixels, a cell is one flat square. */
const SMALLEST_LINES = 3;
/** In CSS pixels. */
const SMALLEST_DETAIL = 12;

/** The pieces in the `moving` cells are left for the caller to draw. */
export function drawGround(surface: Surface, legend: Legend, moving: Point[] = []): Cells {
  const cells = surface.read(surface.bounds);
  const size = surface.scale / surface.density;
  const hasLines =
    surface.scale >= SMALLEST_LINES && size >= SMALLEST_LINES / 2 && cells.stride === 1;
  const hasDetail = size >= SMALLEST_DETAIL;
  const pixels = new Map<number, number>();
  drawPixels(surface, cells, (cell) => {
    let value = pixels.get(cell);
    if (value === undefined) {
      const isVoid = cell === 0 || legend.of(cell)?.shape === "void";
      value = isVoid ? 0 : pixel(colourOf(cell, legend, hasLines, hasDetail));
      pixels.set(cell, value);
    }
    return value;
  });
  if (hasDetail) drawDetail(surface, cells, legend);
  if (hasLines) drawTracks(surface, cells, legend);
  if (hasLines) drawSides(surface, cells, legend, hasDetail);
  if (hasDetail) drawSigns(surface, cells, legend);
  if (hasLines) drawPieces(surface, cells, legend, moving);
  return cells;
}

function colourOf(cell: number, legend: Legend, hasLines: boolean, hasDetail: boolean): string {
  const [style, { floor, grid, alert, alertFloor }] = [legend.of(cell), legend.colours];
  if (style?.shape === "patch") {
    if (cell & JUST_REACHED) return style.lit;
    if (style.isMark || cell & REACHED) return style.bright;
    return hasDetail ? style.pale : style.faint;
  }
  if (legend.trail && cell >> LOOP_BITS) return hasLines ? alertFloor : alert;
  switch (style?.shape) {
    case "terrain":
      if (!hasLines && (cell >> SIDE_BITS) & 15) return legend.colours.route;
      if (cell & JUST_REACHED) return style.strong;
      return cell & REACHED ? style.warm : style.cold;
    case "track":
      if (hasLines) return floor;
      return cell & REACHED ? style.strong : legend.colours.guide;
    case "brick":
    case "block":
      return hasDetail ? floor : style.deep;
    case "bare":
      return cell >> SIDE_BITS && !hasLines ? grid : floor;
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
  // Only over what is drawn, since a map need not be a rectangle.
  context.globalCompositeOperation = "source-atop";
  for (let column = 1; column < cells.columns; column++)
    fillBox(context, line, [x + column * scale, y, thickness, cells.rows * scale]);
  for (let row = 1; row < cells.rows; row++)
    fillBox(context, line, [x, y + row * scale, cells.columns * scale, thickness]);
  context.globalCompositeOperation = "source-over";
  eachCell(cells, (cell, x, y) => {
    const style = legend.of(cell);
    if (style?.shape === "block" || style?.shape === "brick") drawBlock(surface, { x, y }, style);
  });
}

/** A sign that the puzzle lacks is shown too. */
function drawSigns(surface: Surface, cells: Cells, legend: Legend): void {
  const { text, ink, alert } = legend.colours;
  eachCell(cells, (cell, x, y) => {
    const style = legend.of(cell);
    if (cell === 0 || (style && !style.showsSign)) return;
    const onPatch = style && cell & REACHED ? ink : (style?.onPale ?? alert);
    const colour = style?.shape === "terrain" ? text : onPatch;
    inCell(surface, x + 0.5, y + 0.5, 100, () =>
      drawSign(surface.context, characterOf(cell), colour),
    );
  });
}

function drawSides(surface: Surface, cells: Cells, legend: Legend, isClose: boolean): void {
  const { guide, fence, alert, route, band } = legend.colours;
  const on = (kind: Style["sides"], firstBit: number) => (cell: number) =>
    legend.of(cell)?.sides === kind ? cell >> firstBit : 0;
  drawLines(surface, cells, { sidesOf: on("guide", SIDE_BITS), colour: guide, width: 0.08 });
  drawFences(surface, cells, { sidesOf: on("fence", SIDE_BITS), colour: fence, width: 0.11 });
  if (!legend.trail) {
    // A route over numbers is a band that they can be read on.
    const pen =
      legend.hasNumbers && isClose ? { colour: band, width: 0.66 } : { colour: route, width: 0.18 };
    drawLines(surface, cells, { sidesOf: on("trail", SIDE_BITS), ...pen });
    return;
  }
  const colour = legend.trail.strong;
  drawLines(surface, cells, {
    sidesOf: on("trail", SIDE_BITS),
    colour,
    width: 0.12,
    hasArrows: isClose,
  });
  drawLines(surface, cells, {
    sidesOf: on("trail", LOOP_BITS),
    colour: alert,
    width: 0.24,
    hasArrows: isClose,
  });
}

function drawPieces(surface: Surface, cells: Cells, legend: Legend, moving: Point[]): void {
  const hidden = new Set(moving.map(({ x, y }) => `${x},${y}`));
  eachCell(cells, (cell, x, y) => {
    const shape = legend.of(cell)?.shape;
    if ((shape === "token" || shape === "knot" || shape === "unit") && !hidden.has(`${x},${y}`))
      drawToken(surface, { x, y }, cell, legend, surface.scale);
  });
}
