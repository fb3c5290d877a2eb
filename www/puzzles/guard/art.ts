// The guard's art, seen from above. A cell is 100 units across.

import { type Context, fillBox, fillPath, strokeBox } from "../drawing.ts";

const UNIFORM = "#1f3f7a";
const CAP = "#2f5fb3";
const CONE = "#f2711c";

/** Around the origin, facing right, with a torch. */
export function guard(context: Context, isDark: boolean): void {
  const light = isDark ? "255, 224, 130" : "255, 196, 46";
  const beam = context.createLinearGradient(30, 0, 190, 0);
  beam.addColorStop(0, `rgba(${light}, 0.75)`);
  beam.addColorStop(1, `rgba(${light}, 0)`);
  context.fillStyle = beam;
  context.fill(new Path2D("M38 22L190 -42V62L38 32z"));
  fillBox(context, "#20242b", [4, 20, 38, 14], 4);
  strokeBox(context, "#ffffff", [-24, -43, 42, 86], 9, 20);
  fillBox(context, UNIFORM, [-24, -43, 42, 86], 20);
  fillPath(context, "#14181f", "M8-22Q40-20 40 0T8 22z");
  fillBox(context, CAP, [-28, -26, 52, 52], 26);
  fillBox(context, "#ffd24a", [7, -6, 11, 12], 4);
}

/** The added obstacle: a traffic cone, around the origin. */
export function cone(context: Context): void {
  strokeBox(context, "#ffffff", [-40, -40, 80, 80], 10, 16);
  fillBox(context, "#b84c08", [-40, -40, 80, 80], 16);
  fillBox(context, CONE, [-32, -32, 64, 64], 32);
  strokeBox(context, "#ffffff", [-19, -19, 38, 38], 9, 19);
  fillBox(context, "#7a3004", [-6, -6, 12, 12], 6);
}

export function halo(context: Context): void {
  fillBox(context, "#ffffffe6", [-72, -72, 144, 144], 72);
  strokeBox(context, "#14181f", [-72, -72, 144, 144], 10, 72);
}

/** Where the guard set out, around the origin. */
export function startMark(context: Context, inside: string, ring: string): void {
  fillBox(context, inside, [-24, -24, 48, 48], 24);
  strokeBox(context, ring, [-24, -24, 48, 48], 13, 24);
}
