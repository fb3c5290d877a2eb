// What is drawn over a board to explain it: pointers, blows, and the names of areas.

import type { Cue, Point, Zone } from "../../pkg/gridyard.js";
import { fillPath, inCell, strokeBox } from "../drawing.ts";
import type { Surface } from "../view.ts";
import type { Legend } from "./legend.ts";

const BURST = "M0-50L11-19 41-29 22-3 48 19 16 17 12 49-5 21-33 38-20 7-49-9-17-13z";

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** `size` is that of a figure, in device pixels. */
export function drawPointer(
  surface: Surface,
  { from, to }: Cue,
  legend: Legend,
  size: number,
): void {
  const { context, left, top, scale } = surface;
  const { alert } = legend.colours;
  const [x, y] = [left + (to.x + 0.5) * scale, top + (to.y + 0.5) * scale];
  strokeBox(context, alert, [x - size / 2, y - size / 2, size, size], 0.09 * size, size / 4);
  const length = Math.hypot(to.x - from.x, to.y - from.y) * scale;
  if (length <= 1.5 * size) return;
  const end = between(from, to, 1 - size / 2 / length);
  context.setLineDash([0.2 * size, 0.22 * size]);
  context.lineCap = "butt";
  context.beginPath();
  for (const it of [end, from])
    context.lineTo(left + (it.x + 0.5) * scale, top + (it.y + 0.5) * scale);
  context.stroke();
  context.setLineDash([]);
}

export function drawBlow(
  surface: Surface,
  { from, to }: Cue,
  legend: Legend,
  size: number,
  phase: number,
): void {
  const { x, y } = between(from, to, 0.6);
  // A crash has no side that it comes from, and matters more than a blow.
  const growth = (from.x === to.x && from.y === to.y ? 1.4 : 0.62) * (0.5 + phase / 2);
  inCell(surface, x + 0.5, y + 0.5, (100 * surface.scale) / size / growth, () => {
    fillPath(surface.context, legend.colours.alert, BURST);
    surface.context.scale(0.55, 0.55);
    fillPath(surface.context, "#ffd84d", BURST);
  });
}

export function drawZones(surface: Surface, zones: Zone[], legend: Legend): void {
  const { context, left, top, scale, density } = surface;
  for (const { area, name } of zones) {
    const [x, y, width, height] = [
      left + area.x * scale,
      top + area.y * scale,
      area.width * scale,
      area.height * scale,
    ];
    strokeBox(context, legend.colours.text, [x, y, width, height], 1.5 * density);
    const letter = Math.min(width / (1 + 0.6 * name.length), height / 2);
    context.font = `700 ${letter}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = `${legend.colours.text}${name.length > 1 ? "e0" : "40"}`;
    context.fillText(name, x + width / 2, y + Math.min(width, height) / 2);
  }
}
