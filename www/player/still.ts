// Pictures that do not move: thumbnails, the saved PNG and the debugger's boards.

import type { Simulation } from "../model/engine/instance.ts";
import type { Point, Rect } from "../pkg/gridyard.js";
import { fillBox, offscreen } from "../puzzles/drawing.ts";
import { newView } from "../puzzles/index.ts";
import type { View } from "../puzzles/view.ts";
import { Camera, grown } from "./camera.ts";
import { type CellSource, DIFFERENCE_COLOUR, markArea, surfaceOf } from "./surface.ts";

type Size = Camera["size"];

function stillSurface(
  size: Size,
  area: Rect,
  source: CellSource,
  bounds: Rect,
  focus: Point = area,
) {
  const camera = Object.assign(new Camera(), { size, area });
  camera.keepInView(focus);
  const context = offscreen(size.width * size.density, size.height * size.density);
  return surfaceOf(context, camera, source, bounds);
}

/** The whole board, on the page's background. */
export function pictureOf(simulation: Simulation, size: Size): HTMLCanvasElement {
  const { puzzle, bounds } = simulation.info();
  const view = newView(puzzle);
  const moment = { scene: simulation.frame().scene, phase: 1 };
  const area = grown(bounds, view.margin);
  const surface = stillSurface(size, area, simulation, bounds, view.focus(moment));
  const { context } = surface;
  view.draw(surface, moment);
  context.globalCompositeOperation = "destination-over";
  const background = getComputedStyle(document.body).getPropertyValue("--page");
  fillBox(context, background, [0, 0, context.canvas.width, context.canvas.height]);
  return context.canvas;
}

export function cellsOfRows(rows: string[]): CellSource {
  const cells: CellSource["cells"] = (x, y, columns, count, stride) =>
    Uint16Array.from({ length: columns * count }, (_, at) => {
      const row = rows[y + Math.floor(at / columns) * stride];
      return (row?.charCodeAt(x + (at % columns) * stride) || 0) & 0xff;
    });
  return { cells };
}

/** `area` of a board that is given as text, with some cells marked. */
export function pictureOfText(view: View, rows: string[], area: Rect, marked: Point[], size: Size) {
  const bounds = { x: 0, y: 0, width: rows[0]?.length ?? 0, height: rows.length };
  const surface = stillSurface(size, area, cellsOfRows(rows), bounds);
  view.drawCells?.(surface);
  for (const cell of marked) markArea(surface, { ...cell, width: 1, height: 1 }, DIFFERENCE_COLOUR);
  return surface.context.canvas;
}
