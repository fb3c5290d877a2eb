// Joins a canvas, a camera and a source of cells into what a view draws on.

import type { Rect, Simulation } from "../pkg/gridyard.js";
import { type Context, strokeBox } from "../puzzles/drawing.ts";
import type { Cells, Surface } from "../puzzles/view.ts";
import { isDark } from "../ui/media.ts";
import type { Camera } from "./camera.ts";

export const DIFFERENCE_COLOUR = "#e5342a";

export type CellSource = Pick<Simulation, "cells">;

export function surfaceOf(
  context: Context,
  camera: Camera,
  source: CellSource,
  bounds: Rect,
  dark = isDark.peek(),
): Surface {
  const { left, top, scale } = camera.placement;
  const { density } = camera.size;
  // Cells smaller than a pixel are sampled, so a frame never costs more than the screen holds.
  const stride = Math.max(Math.floor(density / scale), Math.ceil(1 / scale));

  const span = (offset: number, pixels: number, start = -Infinity, length = Infinity) => {
    // One cell more each way covers whatever is gliding in from outside.
    const first = Math.floor(Math.max(-offset / scale - 1, start) / stride) * stride;
    const end = Math.min(
      (pixels - offset) / scale + 1,
      length === Infinity ? length : start + length,
    );
    return [first, Math.max(Math.ceil((end - first) / stride), 0)] as const;
  };

  const read = (within?: Rect): Cells => {
    const [x, columns] = span(left, context.canvas.width, within?.x, within?.width);
    const [y, rows] = span(top, context.canvas.height, within?.y, within?.height);
    return { x, y, columns, rows, stride, values: source.cells(x, y, columns, rows, stride) };
  };
  return { context, left, top, scale, density, dark, bounds, read };
}

/** An outline that shows on any background. */
export function markArea(
  { context, left, top, scale, density }: Surface,
  area: Rect,
  colour: string,
) {
  const box = [
    left + area.x * scale,
    top + area.y * scale,
    area.width * scale,
    area.height * scale,
  ] as const;
  strokeBox(context, "#ffffff", [...box], 4.5 * density);
  strokeBox(context, colour, [...box], 2.5 * density);
}
