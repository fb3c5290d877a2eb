// The things that stand on a board: a disc with a sign on it.

import type { Point } from "../../pkg/gridyard.js";
import { type Context, fillBox, fillPath, inCell, strokeBox } from "../drawing.ts";
import type { Surface } from "../view.ts";
import type { Legend, Style } from "./legend.ts";
import { SIDES } from "./sides.ts";

/** In CSS pixels. A smaller token has no room for its sign. */
const SMALLEST_SIGNED = 11;

/** Around the origin, in a cell that is 100 units across. */
export function drawSign(context: Context, sign: string, colour: string): void {
  const arrow = SIDES.find((side) => side.sign === sign);
  if (arrow) {
    context.rotate(Math.atan2(arrow.y, arrow.x));
    fillPath(context, colour, "M28 0L-20-24-9 0-20 24z");
    return;
  }
  context.font = "600 52px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(sign, 0, 3);
}

/** `size` is that of the cell which the token would fill, in device pixels. */
export function drawToken(
  surface: Surface,
  { x, y }: Point,
  sign: string,
  style: Style,
  legend: Legend,
  size: number,
): void {
  const { context, scale, density } = surface;
  inCell(surface, x + 0.5, y + 0.5, (100 * scale) / size, () => {
    // What a run leaves behind is a dot, so that the things which move stand out.
    if (style.isMark) {
      fillBox(context, style.strong, [-20, -20, 40, 40], 20);
      return;
    }
    fillBox(context, style.bright, [-40, -40, 80, 80], 40);
    strokeBox(context, style.deep, [-40, -40, 80, 80], 8, 40);
    if (size >= SMALLEST_SIGNED * density) drawSign(context, sign, legend.colours.ink);
  });
}
