// The things that stand on a board: a disc with a sign on it.

import type { Point } from "../../pkg/gridyard.js";
import { type Context, characterOf, fillBox, fillPath, inCell, strokeBox } from "../drawing.ts";
import type { Surface } from "../view.ts";
import type { Legend, Style } from "./legend.ts";
import { SIDES } from "./sides.ts";

/** In CSS pixels. A smaller token has no room for its sign. */
const SMALLEST_SIGNED = 11;
const FULL_HEALTH = 200;

/** Around the origin, in a cell that is 100 units across. */
export function drawSign(context: Context, sign: string, colour: string): void {
  const arrow = SIDES.find((side) => side.sign === sign);
  if (arrow) {
    context.rotate(Math.atan2(arrow.y, arrow.x));
    fillPath(context, colour, "M28 0L-20-24-9 0-20 24z");
    return;
  }
  context.font = "600 56px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(sign, 0, 3);
}

export function drawBlock(surface: Surface, { x, y }: Point, style: Style): void {
  inCell(surface, x, y, 100, () => {
    fillBox(surface.context, style.deep, [7, 7, 86, 86], 14);
    fillBox(surface.context, style.bright, [17, 15, 66, 58], 8);
  });
}

/** `size` is that of the cell which the token would fill, in device pixels. */
export function drawToken(
  surface: Surface,
  at: Point,
  cell: number,
  legend: Legend,
  size: number,
): void {
  const [{ context, scale, density }, style] = [surface, legend.of(cell)];
  if (!style) return;
  if (style.shape === "block") {
    drawBlock(surface, at, style);
    return;
  }
  inCell(surface, at.x + 0.5, at.y + 0.5, (100 * scale) / size, () => {
    // What a run leaves behind is a dot, so that the things which move stand out.
    if (style.isMark) {
      fillBox(context, style.strong, [-20, -20, 40, 40], 20);
      return;
    }
    fillBox(context, style.bright, [-40, -40, 80, 80], 40);
    strokeBox(context, style.deep, [-40, -40, 80, 80], 8, 40);
    // A board that was printed says nothing of health.
    if (style.shape === "unit" && cell > 0xff) {
      fillBox(context, legend.colours.ink, [-44, 30, 88, 19], 9);
      fillBox(context, style.lit, [-40, 34, Math.max((80 * (cell >> 8)) / FULL_HEALTH, 5), 11], 5);
    }
    if (size >= SMALLEST_SIGNED * density) drawSign(context, characterOf(cell), legend.colours.ink);
  });
}
