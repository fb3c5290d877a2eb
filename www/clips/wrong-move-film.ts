// A film of a program's wrong move: its board beside the right one, from a few steps before.

import { puzzleNamed } from "../model/engine/puzzles.ts";
import type { Rect } from "../pkg/gridyard.js";
import { cellsOfRows } from "../player/still.ts";
import { DIFFERENCE_COLOUR, markArea, surfaceOf } from "../player/surface.ts";
import { type Context, fillBox, offscreen } from "../puzzles/drawing.ts";
import { newView } from "../puzzles/index.ts";
import { paletteOf } from "../ui/palette.ts";
import { type Film, type Look, type Reel, SIZES } from "./film.ts";
import { BORDER, cameraOn, middleOf, scaleToFit } from "./framing.ts";
import { fontOf, wrapped } from "./lettering.ts";
import type { Picture, WrongMove } from "./wrong-move.ts";

/** Cells. A larger board starts on the close-up. */
const LARGEST_WHOLE = { width: 16, height: 14 };
/** CSS pixels. */
const HEADING_HEIGHT = 34;
const LINE_HEIGHT = 19;
const MOST_LINES = 4;
/** Two boards need more room than one. */
const WIDENING = 1.25;
/** The width of a printed sign, as a share of its row's height. */
const SIGN_WIDTH = 0.5;

export function wrongMoveFilm(move: WrongMove): Film {
  const { puzzle, agreed, lastAgreed, closeUp } = move;
  const whole = wholeOf(move);
  const isLarge = whole.width > LARGEST_WHOLE.width || whole.height > LARGEST_WHOLE.height;
  const hasCloseUp = closeUp.width < whole.width || closeUp.height < whole.height;
  return {
    title: "Where it goes wrong",
    fileName: `${puzzle}-wrong-move`,
    noun: puzzleNamed(puzzle).nouns.step,
    first: lastAgreed + 1 - agreed.length,
    last: lastAgreed + 1,
    numberOf: (step) => (step > lastAgreed ? move.step : step),
    pace: { stepTime: 0, hold: { share: 0.45, longest: 6000 } },
    closeView: hasCloseUp ? { label: "Close up", isDefault: isLarge } : undefined,
    open: (look) => openReel(move, look.isClose ? closeUp : whole, look),
  };
}

function wholeOf({ right, theirs }: WrongMove): Rect {
  const width = [...right.rows, ...theirs.rows].reduce(
    (most, row) => Math.max(most, row.length),
    1,
  );
  return { x: 0, y: 0, width, height: Math.max(right.rows.length, theirs.rows.length) };
}

function openReel(move: WrongMove, area: Rect, { size, isDark }: Look): Reel {
  const { side, density } = SIZES[size];
  const palette = paletteOf(isDark);
  const isDrawn = newView(move.puzzle).drawCells !== undefined;
  const shape = { width: area.width * (isDrawn ? 1 : SIGN_WIDTH), height: area.height };
  const width = Math.round(side * WIDENING);
  const half = (width - 4 * BORDER) / 2;
  const fitted = scaleToFit(shape, { width: half, height: 0.55 * side }, density);
  const scale = fitted * shape.width > half * density && fitted > 1 ? fitted - 1 : fitted;
  const board = offscreen(half * density, Math.max(shape.height * scale, 1));
  const wordsTop = HEADING_HEIGHT + board.canvas.height / density + BORDER / 2;
  board.font = fontOf(14);
  const lines = wrapped(board, move.message, width - 2 * BORDER, MOST_LINES);
  const context = offscreen(
    width * density,
    (wordsTop + lines.length * LINE_HEIGHT + BORDER) * density,
  );
  context.scale(density, density);

  const paint = ({ rows, scene }: Picture, isMarked: boolean) => {
    const marked = isMarked ? move.marked : [];
    board.clearRect(0, 0, board.canvas.width, board.canvas.height);
    if (!isDrawn) return print(board, rows, marked, scale, palette.ink);
    const camera = cameraOn(area, board.canvas, density, scale, middleOf(area));
    const surface = surfaceOf(board, camera, cellsOfRows(rows), wholeOf(move), isDark);
    newView(move.puzzle).drawCells?.(surface, scene);
    for (const cell of marked)
      markArea(surface, { ...cell, width: 1, height: 1 }, DIFFERENCE_COLOUR);
  };
  const sides = [
    {
      heading: move.hasRightResult ? "The right result" : "Before",
      colour: palette.good,
      last: move.right,
      x: BORDER,
    },
    {
      heading: "The program's result",
      colour: palette.danger,
      last: move.theirs,
      x: half + 3 * BORDER,
    },
  ];

  let drawn = "";
  return {
    context,
    async draw({ step, held }) {
      const [agreed, isMarked] = [
        move.agreed[step - move.lastAgreed - 1 + move.agreed.length],
        held > 0,
      ];
      if (drawn === `${step} ${isMarked}`) return;
      drawn = `${step} ${isMarked}`;
      context.clearRect(0, 0, width, context.canvas.height);
      fillBox(context, palette.line, [width / 2 - 1, BORDER, 2, wordsTop - 1.5 * BORDER]);
      for (const { heading, colour, last, x } of sides) {
        paint(agreed ?? last, isMarked && !agreed);
        context.drawImage(board.canvas, x, HEADING_HEIGHT, half, board.canvas.height / density);
        Object.assign(context, { font: fontOf(15, 650), textAlign: "center" });
        context.fillStyle = agreed ? palette.ink : colour;
        context.fillText(heading, x + half / 2, HEADING_HEIGHT - 10);
      }
      Object.assign(context, { font: fontOf(14), fillStyle: agreed ? palette.muted : palette.ink });
      for (const [line, text] of (agreed ? ["So far they agree."] : lines).entries())
        context.fillText(text, width / 2, wordsTop + (line + 1) * LINE_HEIGHT - 3);
    },
    close() {},
  };
}

/** For a puzzle whose view cannot draw a user's print. */
function print(
  context: Context,
  rows: string[],
  marked: WrongMove["marked"],
  scale: number,
  ink: string,
) {
  const pitch = scale * SIGN_WIDTH;
  for (const { x, y } of marked)
    fillBox(context, `${DIFFERENCE_COLOUR}55`, [x * pitch, y * scale, pitch, scale]);
  context.font = `${0.8 * scale}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
  context.fillStyle = ink;
  for (const [y, row] of rows.entries())
    for (const [x, sign] of [...row].entries())
      context.fillText(sign, x * pitch, (y + 0.78) * scale);
}
