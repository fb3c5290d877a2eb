// The finale's picture: the bulldozer pushes a train of loads home.

import { type Context, ease, fillBox } from "../drawing.ts";
import * as art from "./art.ts";

const [COLUMNS, ROWS] = [7, 3];
/** The train's cells when it has arrived. */
const TARGETS = [2, 3, 4, 5];

/** Fills the canvas, with the train `phase` of the way there. */
export function drawParade(context: Context, phase: number, dark: boolean): void {
  const palette = art.paletteFor(dark);
  const size = context.canvas.width / COLUMNS;
  const at = (x: number, y: number, paint: () => void) => {
    context.save();
    context.setTransform(size / 100, 0, 0, size / 100, x * size, y * size);
    paint();
    context.restore();
  };
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    const colour = cell % 2 ? palette.floorAlternate : palette.floor;
    at(cell % COLUMNS, Math.floor(cell / COLUMNS), () =>
      fillBox(context, colour, [0, 0, 100, 100]),
    );
  }
  for (const x of TARGETS) at(x, 1, () => art.target(context, palette));
  const behind = (1 - ease(phase)) * (COLUMNS - 1);
  at(1.5 - behind, 1.5, () => art.bulldozer(context, (ease(phase) * COLUMNS) % 1));
  at(2 - behind, 1, () => art.crate(context, palette));
  at(3 - behind, 1, () => art.container(context, palette));
  at(5 - behind, 1, () => art.crate(context, palette));
  if (phase === 1) for (const x of TARGETS) at(x, 1, () => art.tick(context));
}
