// The warehouse's art, seen from above. A cell is 100 units across.

import { type Context, fillBox, fillPath, strokeBox, strokePath } from "../drawing.ts";

const LIGHT = {
  floor: "#ded7c8",
  floorAlternate: "#d8d0bf",
  wall: "#6c7686",
  wallLight: "#8591a2",
  wallFace: "#49515e",
  mortar: "#5d6675",
  target: "#1c7a45",
  crate: "#d79a52",
  container: "#2b8ca3",
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  ...LIGHT,
  floor: "#272c35",
  floorAlternate: "#2b313b",
  wall: "#566173",
  wallLight: "#6d7a8e",
  wallFace: "#3a424f",
  mortar: "#495364",
  target: "#6fdc9c",
};

export const paletteFor = (dark: boolean) => (dark ? DARK : LIGHT);
export const YELLOW = "#ffc21a";
export const RED = "#e5342a";
const SHADOW = "#0000002e";

/** `open` says which sides have no wall beside them. */
export function wall(context: Context, palette: Palette, open: { above: boolean; below: boolean }) {
  fillBox(context, palette.wall, [0, 0, 100, 100]);
  fillPath(context, palette.mortar, "M0 47h100v3H0zM0 97h100v3H0zM24 0h3v47h-3zM74 50h3v47h-3z");
  if (open.above) fillBox(context, palette.wallLight, [0, 0, 100, 7]);
  if (open.below) fillBox(context, palette.wallFace, [0, 76, 100, 24]);
}

export function target(context: Context, palette: Palette): void {
  fillBox(context, `${palette.target}24`, [14, 14, 72, 72], 10);
  strokePath(context, palette.target, 6, "M14 34V14h20M66 14h20v20M86 66v20H66M34 86H14V66");
  fillPath(context, palette.target, "M50 37l13 13-13 13-13-13z");
}

/** Over the bulldozer, which would hide the target that it stands on. */
export function targetCorners(context: Context, palette: Palette): void {
  const corners = "M6 28V6h22M72 6h22v22M94 72v22H72M28 94H6V72";
  strokePath(context, palette.floor, 13, corners);
  strokePath(context, palette.target, 8, corners);
}

/** Around a load that the player has hold of. */
export function ring(context: Context, width: number): void {
  strokeBox(context, "#ffffff", [3, 3, 100 * width - 6, 93], 11, 12);
  strokeBox(context, "#1560d4", [3, 3, 100 * width - 6, 93], 6, 12);
}

/** On a load that covers a target. */
export function tick(context: Context): void {
  fillBox(context, "#ffffff", [27, 22, 46, 46], 23);
  fillBox(context, "#1c8a4c", [31, 26, 38, 38], 19);
  strokePath(context, "#ffffff", 6, "M40 45l7 8 13-15");
}

export function crate(context: Context, palette: Palette): void {
  fillBox(context, SHADOW, [9, 12, 88, 86], 9);
  fillBox(context, "#855022", [6, 8, 88, 86], 8);
  fillBox(context, "#ecb873", [6, 5, 88, 79], 8);
  fillBox(context, "#a86c30", [17, 15, 66, 59], 2);
  for (const x of [19, 35, 51, 67]) fillBox(context, palette.crate, [x, 18, 14, 55]);
  fillPath(context, "#a86c30", "M17 62l53-47h13v15L32 74H17z");
  fillPath(context, "#ecb873", "M16 64l56-50h12v11L28 75H16z");
  for (const x of [10, 86]) for (const y of [8, 77]) fillBox(context, "#855022", [x, y, 4, 4], 2);
}

/** Two cells wide. */
export function container(context: Context, palette: Palette): void {
  fillBox(context, SHADOW, [8, 13, 190, 85], 7);
  fillBox(context, "#175466", [5, 9, 190, 85], 6);
  fillBox(context, "#48b1c7", [5, 6, 190, 77], 6);
  fillBox(context, palette.container, [14, 14, 172, 61], 2);
  for (let x = 21; x < 180; x += 15) {
    fillBox(context, "#1f7085", [x + 4, 17, 4, 55], 1);
    fillBox(context, "#48b1c7", [x, 17, 4, 55], 1);
  }
  for (const x of [5, 182]) for (const y of [6, 71]) fillBox(context, "#d5e6ea", [x, y, 13, 12], 3);
}

/** Centred on the origin and facing right. `roll` moves the treads. */
export function bulldozer(context: Context, roll: number): void {
  fillBox(context, SHADOW, [-45, -37, 74, 80], 12);
  for (const y of [-41, 19]) {
    fillBox(context, "#14171c", [-47, y, 70, 22], 8);
    for (let tread = 0; tread < 6; tread++) {
      fillBox(context, "#6b7380", [-43 + ((tread + roll * 3) % 6) * 10, y + 3, 4, 16], 2);
    }
  }
  fillPath(context, "#a87500", "M10-22h26v8H10zM10 14h26v8H10z");
  fillBox(context, "#c98f00", [-42, -25, 66, 52], 9);
  fillBox(context, YELLOW, [-42, -26, 65, 49], 9);
  strokePath(context, "#a87500", 3, "M6-11v20M12-11v20M18-11v20");
  fillBox(context, "#23303f", [-36, -20, 37, 38], 7);
  fillBox(context, "#9fd8f0", [-9, -15, 7, 28], 3);
  fillBox(context, "#ffd75e", [-32, -16, 21, 30], 4);
  fillBox(context, "#f26b1d", [-26, -5, 9, 9], 4.5);
  fillPath(context, "#434b57", "M33-46h16q-7 46 0 92H33q-5-46 0-92");
  fillPath(context, "#e3e8ee", "M38-44h9q-7 44 0 88h-9q-6-44 0-88");
}

/** Around a load `width` cells wide: solid when it moved, dashed when it could not. */
export function outline(context: Context, width: number, blocked: boolean): void {
  if (blocked) context.setLineDash([18, 10]);
  strokeBox(context, blocked ? RED : YELLOW, [5, 5, 100 * width - 10, 89], 8, 9);
  context.setLineDash([]);
}

export function stopSign(context: Context): void {
  fillBox(context, RED, [22, 18, 56, 56], 28);
  strokePath(context, "#ffffff", 8, "M39 35l22 22M61 35L39 57");
}

/** Centred on the origin and pointing right. */
export function arrow(context: Context): void {
  const shape = "M-24-10H0v-16l28 26L0 26V10h-24z";
  strokePath(context, "#ffffff", 12, shape);
  fillPath(context, "#1560d4", shape);
}
