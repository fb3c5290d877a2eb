// Canvas helpers that the views share.

import type { Cells, Surface } from "./view.ts";

export type Context = CanvasRenderingContext2D;
export type Box = [x: number, y: number, width: number, height: number];

export const ease = (phase: number) => 1 - (1 - phase) ** 2;

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no 2D canvas");
  return context;
}

export function offscreen(width: number, height: number): Context {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function fillBox(context: Context, colour: string, box: Box, radius = 0): void {
  context.fillStyle = colour;
  if (radius === 0) {
    context.fillRect(...box);
    return;
  }
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
}

export function strokeBox(context: Context, colour: string, box: Box, width: number, radius = 0) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  context.roundRect(...box, radius);
  context.stroke();
}

export function strokePath(context: Context, colour: string, width: number, path: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.stroke(new Path2D(path));
}

export function fillPath(context: Context, colour: string, path: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}

/** Runs `paint` with the origin at the top left of a cell, which is `units` across. */
export function inCell(surface: Surface, x: number, y: number, units: number, paint: () => void) {
  const { context, left, top, scale } = surface;
  context.save();
  context.setTransform(scale / units, 0, 0, scale / units, left + x * scale, top + y * scale);
  paint();
  context.restore();
}

/** `#rrggbb` as a pixel of an `ImageData`. */
export function pixel(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

let raster: { context: Context; image: ImageData } | undefined;

/** One flat square for each cell, which stays cheap however many there are. */
export function drawPixels(surface: Surface, cells: Cells, colourOf: (cell: number) => number) {
  const { x, y, columns, rows, stride, values } = cells;
  if (values.length === 0) return;
  if (raster?.image.width !== columns || raster.image.height !== rows) {
    raster = { context: offscreen(columns, rows), image: new ImageData(columns, rows) };
  }
  const pixels = new Int32Array(raster.image.data.buffer);
  for (let at = 0; at < values.length; at++) pixels[at] = colourOf(values[at] ?? 0);
  raster.context.putImageData(raster.image, 0, 0);
  const { context, left, top, scale } = surface;
  context.imageSmoothingEnabled = false;
  const size = stride * scale;
  context.drawImage(
    raster.context.canvas,
    left + x * scale,
    top + y * scale,
    columns * size,
    rows * size,
  );
  context.imageSmoothingEnabled = true;
}

export function eachCell(cells: Cells, visit: (cell: number, x: number, y: number) => void): void {
  for (let row = 0, at = 0; row < cells.rows; row++) {
    for (let column = 0; column < cells.columns; column++, at++) {
      visit(cells.values[at] ?? 0, cells.x + column, cells.y + row);
    }
  }
}

export const characterOf = (cell: number) => String.fromCharCode(cell & 0xff);
