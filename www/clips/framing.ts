// How large a board is drawn in a clip, and the camera that shows it.

import type { Point, Rect } from "../pkg/gridyard.js";
import { Camera, clamp } from "../player/camera.ts";

/** CSS pixels. */
const LARGEST_CELL = 80;
export const BORDER = 12;

export interface Size {
  width: number;
  height: number;
}

/** Device pixels a cell. It is a whole number where it can be, or cells would differ in size. */
export function scaleToFit(area: Size, room: Size, density: number): number {
  const fitted =
    density * Math.min(room.width / area.width, room.height / area.height, LARGEST_CELL);
  return fitted >= 1.5 ? Math.round(fitted) : fitted;
}

export const middleOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** The nearest point to `centre` from which a window of this many cells stays on the area. */
export function keptWithin(area: Rect, window: Size, centre: Point): Point {
  const middle = middleOf(area);
  const [across, down] = [area.width - window.width, area.height - window.height];
  const near = (value: number, to: number, slack: number) =>
    slack > 0 ? clamp(value, to - slack / 2, to + slack / 2) : to;
  return { x: near(centre.x, middle.x, across), y: near(centre.y, middle.y, down) };
}

/** `canvas` and `scale` are in device pixels. */
export function cameraOn(area: Rect, canvas: Size, density: number, scale: number, centre: Point) {
  const size = { width: canvas.width / density, height: canvas.height / density, density };
  const camera = Object.assign(new Camera(), { size, area });
  camera.lookAt(centre, scale / density);
  return camera;
}
