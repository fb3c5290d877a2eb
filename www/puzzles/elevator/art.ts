// The building and what stands in it. A cell is 100 units across, and a floor is two cells high.

import type { ItemScene } from "../../pkg/gridyard.js";
import { type Context, fillBox, fillPath, strokeBox, strokePath } from "../drawing.ts";

const LIGHT = {
  room: "#fbf7ee",
  roomAlternate: "#f5efe1",
  window: "#d5e6ee",
  shaft: "#d8d0bf",
  frame: "#566173",
  ink: "#23272e",
  mark: "#1560d4",
};
export type Palette = typeof LIGHT;
const DARK: Palette = {
  room: "#272c35",
  roomAlternate: "#2c323c",
  window: "#33445a",
  shaft: "#1a1e25",
  frame: "#6d7a8e",
  ink: "#e9ecf1",
  mark: "#7db4ff",
};

export const paletteFor = (dark: boolean) => (dark ? DARK : LIGHT);

/** Far apart for colour-blind eyes too. Later elements step round the hues. */
const COLOURS = [
  "#f2a93b",
  "#63b8ee",
  "#ec8fc0",
  "#4fcb9f",
  "#ece25a",
  "#b5a0f5",
  "#f4866a",
  "#c3cbd6",
];
const colourOf = (element: number) => COLOURS[element] ?? `hsl(${element * 137.5} 62% 70%)`;
const DARK_INK = "#1b1e24";
const DANGER = "#e5342a";

function label(context: Context, text: string, colour: string, size: number, x: number, y: number) {
  context.fillStyle = colour;
  context.font = `700 ${size}px Inter, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x, y, 52);
}

/** Columns past `elements` hold windows, and the last the floor's number. */
export function building(
  context: Context,
  palette: Palette,
  columns: number,
  floors: number,
  elements: number,
) {
  const [width, height] = [100 * columns, 200 * floors];
  fillBox(context, palette.frame, [-10, -14, width + 20, height + 24], 8);
  fillBox(context, palette.frame, [14, -32, 72, 24], 6);
  fillBox(context, palette.frame, [-32, height + 4, width + 64, 16], 8);
  fillBox(context, palette.room, [100, 0, width - 100, height]);
  for (let column = 2; column <= elements; column += 2) {
    fillBox(context, palette.roomAlternate, [100 * column, 0, 100, height]);
  }
  fillBox(context, "#2fae6622", [100, 0, width - 100, 200]);
  fillBox(context, palette.shaft, [0, 0, 100, height]);
  for (let top = 0; top < height; top += 200) {
    if (top > 0) fillBox(context, palette.frame, [96, top - 4, width - 96, 8]);
    label(
      context,
      String(floors - top / 200),
      `${palette.ink}b0`,
      54,
      width - 50,
      top + (top ? 100 : 70),
    );
    for (let left = 100 * (elements + 1); left < width - 100; left += 100) {
      fillBox(context, palette.window, [left + 24, top + 48, 56, 84], 6);
      strokePath(
        context,
        palette.room,
        4,
        `M${left + 52} ${top + 48}v84M${left + 24} ${top + 86}h56`,
      );
    }
  }
  strokePath(context, palette.ink, 5, `M${width - 64} 180v-62`);
  fillPath(context, "#2fae66", `M${width - 61} 116l38 16-38 16z`);
}

/** At the origin, hanging from `cable` units above. */
export function car(context: Context, palette: Palette, floor: number, cable: number): void {
  fillBox(context, palette.frame, [48, -cable, 4, cable + 20]);
  fillBox(context, "#a87500", [7, 16, 86, 178], 10);
  fillBox(context, "#ffc21a", [7, 14, 86, 172], 10);
  fillBox(context, "#23303f", [32, 22, 36, 30], 6);
  label(context, String(floor + 1), "#ffd75e", 24, 50, 38);
  for (const x of [16, 51]) {
    fillBox(context, "#e3e8ee", [x, 60, 33, 118], 3);
    fillBox(context, "#9fd8f0", [x + 8, 70, 17, 42], 4);
  }
}

/** A button in the shaft, for a ride up or down. */
export function call(context: Context, palette: Palette, isUp: boolean, isHinted: boolean): void {
  fillBox(context, isHinted ? "#1c8a4c" : palette.mark, [16, 16, 68, 68], 34);
  strokePath(
    context,
    isHinted ? "#ffffff" : palette.room,
    9,
    isUp ? "M34 58l16-18 16 18" : "M34 42l16 18 16-18",
  );
}

export function item(context: Context, { chip, symbol, fried }: ItemScene, element: number): void {
  const colour = colourOf(element);
  if (chip) {
    for (const along of [31, 46.5, 62]) {
      fillBox(context, "#8a93a1", [along, 11, 7, 72], 2);
      fillBox(context, "#8a93a1", [14, along - 3, 72, 7], 2);
    }
    fillBox(context, DARK_INK, [20, 17, 60, 60], 9);
    fillBox(context, colour, [24, 21, 52, 52], 6);
    label(context, symbol, DARK_INK, 28, 50, 48);
  } else {
    fillPath(context, "#8a93a1", "M30 12h12v12H30zM58 12h12v12H58z");
    fillBox(context, DARK_INK, [16, 20, 68, 72], 16);
    fillBox(context, colour, [20, 24, 60, 64], 12);
    fillPath(context, DARK_INK, "M54 27L40 44h9l-3 12 14-17h-9z");
    label(context, symbol, DARK_INK, 28, 50, 71);
  }
  if (fried) alarm(context);
}

/** An item in a place that it was not allowed to reach. */
export function ghost(context: Context, scene: ItemScene, element: number): void {
  context.globalAlpha = 0.5;
  item(context, { ...scene, fried: false }, element);
}

export function alarm(context: Context): void {
  fillBox(context, DANGER, [62, 2, 34, 34], 17);
  label(context, "!", "#ffffff", 28, 79, 20);
}

export function endangered(context: Context): void {
  strokeBox(context, DANGER, [6, 6, 88, 88], 7, 14);
  alarm(context);
}

/** Lightning from the item at the origin to the one that is `across` and `down` from it. */
export function spark(context: Context, across: number, down: number): void {
  const length = Math.hypot(across, down);
  const [start, end] = [34, length - 36];
  const bends = 2 * Math.round((end - start) / 44) + 1;
  const corners = Array.from({ length: bends + 1 }, (_, bend) => {
    const aside = bend === 0 || bend === bends ? 0 : bend % 2 ? 11 : -11;
    return `${start + ((end - start) * bend) / bends} ${aside}`;
  });
  context.translate(50, 50);
  context.rotate(Math.atan2(down, across));
  strokePath(context, DANGER, 12, `M${corners.join("L")}`);
  strokePath(context, "#ffe680", 4.5, `M${corners.join("L")}`);
}

export function chosen(context: Context, palette: Palette): void {
  fillBox(context, `${palette.mark}33`, [6, 6, 88, 88], 14);
  strokeBox(context, palette.mark, [6, 6, 88, 88], 6, 14);
}

export function cursor(context: Context, palette: Palette): void {
  strokePath(context, palette.ink, 5, "M2 24V2h22M76 2h22v22M98 76v22H76M24 98H2V76");
}
