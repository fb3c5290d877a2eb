// Signs that are pictures of a line, drawn as that line.

import { characterOf, eachCell } from "../drawing.ts";
import type { Cells, Surface } from "../view.ts";
import type { Legend } from "./legend.ts";
import { REACHED, SIDES } from "./sides.ts";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
type Join = [from: number, to: number];

/** The sides that each sign joins. A slash is one of its two bends, whichever meets more track. */
const JOINS: Record<string, Join[]> = {
  "|": [[UP, DOWN]],
  "-": [[LEFT, RIGHT]],
  "+": [
    [UP, DOWN],
    [LEFT, RIGHT],
  ],
  L: [[UP, RIGHT]],
  J: [[UP, LEFT]],
  7: [[DOWN, LEFT]],
  F: [[DOWN, RIGHT]],
  "/": [
    [DOWN, RIGHT],
    [UP, LEFT],
  ],
  "\\": [
    [DOWN, LEFT],
    [UP, RIGHT],
  ],
};

export function drawTracks(surface: Surface, cells: Cells, legend: Legend): void {
  const { track } = legend;
  if (!track) return;
  const { context, left, top, scale } = surface;
  const [loose, lit] = [new Path2D(), new Path2D()];
  /** How surely the neighbour on one side leads here: a piece may stand on any track. */
  const meets = (x: number, y: number, side: number) => {
    const [column, row] = [
      x + (SIDES[side]?.x ?? 0) - cells.x,
      y + (SIDES[side]?.y ?? 0) - cells.y,
    ];
    const cell =
      column >= 0 && column < cells.columns ? (cells.values[row * cells.columns + column] ?? 0) : 0;
    const sign = characterOf(cell);
    if (legend.of(cell)?.shape === "token") return 1;
    const isOpen = JOINS[sign]?.some((join) => join.includes((side + 2) % 4));
    return isOpen ? ("/\\".includes(sign) ? 1 : 2) : 0;
  };
  eachCell(cells, (cell, x, y) => {
    const [shape, sign, path] = [
      legend.of(cell)?.shape,
      characterOf(cell),
      cell & REACHED ? lit : loose,
    ];
    const [middleX, middleY] = [left + (x + 0.5) * scale, top + (y + 0.5) * scale];
    const edge = (side: number): [number, number] => [
      middleX + ((SIDES[side]?.x ?? 0) * scale) / 2,
      middleY + ((SIDES[side]?.y ?? 0) * scale) / 2,
    ];
    let joins = shape === "track" ? (JOINS[sign] ?? []) : [];
    if (shape === "token")
      joins = [UP, RIGHT, DOWN, LEFT]
        .filter((side) => meets(x, y, side) > 0)
        .map((side) => [side, side]);
    else if ("/\\".includes(sign)) {
      const fit = ([a, b]: Join) => meets(x, y, a) * meets(x, y, b);
      joins = joins.toSorted((a, b) => fit(b) - fit(a)).slice(0, 1);
    }
    for (const [from, to] of joins) {
      path.moveTo(...edge(from));
      path.quadraticCurveTo(middleX, middleY, ...edge(to));
    }
  });
  context.lineCap = "butt";
  context.lineWidth = Math.max(0.16 * scale, 1);
  context.strokeStyle = legend.colours.guide;
  context.stroke(loose);
  context.lineWidth = 0.34 * scale;
  context.strokeStyle = track.strong;
  context.stroke(lit);
}
