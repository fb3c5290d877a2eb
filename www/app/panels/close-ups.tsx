// The right board beside the program's, around the robot and the cell that the message names.

import { h } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Spoilers } from "../../model/play/spoilers.ts";
import type { Difference, Kind, Point, Rect } from "../../pkg/gridyard.js";
import { clamp } from "../../player/camera.ts";
import { pictureOfText } from "../../player/still.ts";
import { contextOf } from "../../puzzles/drawing.ts";
import { newView } from "../../puzzles/index.ts";
import { counted } from "../../text/words.ts";
import { isDark } from "../../ui/media.ts";

/** The least that is shown, in cells. */
const CLOSE_UP = { width: 10, height: 7 };
const SIZE = { width: 212, height: 152, density: 2 };
const MOST_LISTED = 8;

interface Picture {
  title: string;
  text: string;
  marked: Point[];
}

export function CloseUps(props: { difference: Difference; puzzle: Kind; spoilers: Spoilers }) {
  const { difference, puzzle, spoilers } = props;
  const { before, expected, got, cells, focus, origin } = difference;
  const pictures = [
    { title: "The right result", text: expected, marked: cells },
    { title: "Yours", text: got, marked: cells },
    { title: "Before", text: before, marked: [] },
  ].filter((picture): picture is Picture => picture.text !== null);
  const isDrawn = newView(puzzle).drawCells !== undefined;
  const area = useMemo(() => areaAround(focus, rowsOf(expected ?? "")), [focus, expected]);
  const [left, top] = [origin.x + area.x, origin.y + area.y];
  const boards = (
    <div class={isDrawn ? "boards drawn" : "boards"}>
      {pictures.map((picture) => (
        <figure key={picture.title}>
          <figcaption>{picture.title}</figcaption>
          {isDrawn ? (
            <Drawn {...picture} puzzle={puzzle} area={area} origin={origin} spoilers={spoilers} />
          ) : (
            <Printed {...picture} />
          )}
        </figure>
      ))}
    </div>
  );
  if (!isDrawn) return boards;
  return (
    <>
      {boards}
      <p class="muted">
        Each picture runs from {left},{top} at its top left to {left + area.width - 1},
        {top + area.height - 1} at its bottom right.
      </p>
    </>
  );
}

export const rowsOf = (text: string) => text.replace(/\n+$/, "").split("\n");

function Drawn({
  title,
  text,
  marked,
  puzzle,
  area,
  origin,
  spoilers,
}: Picture & { puzzle: Kind; area: Rect; origin: Point; spoilers: Spoilers }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = clamp(Math.round((SIZE.width * area.height) / area.width), 90, SIZE.height);
  useLayoutEffect(
    () =>
      isDark.subscribe(() => {
        if (!canvas.current) return;
        const [rows, context] = [rowsOf(text), contextOf(canvas.current)];
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        context.drawImage(
          pictureOfText(newView(puzzle), rows, area, marked, { ...SIZE, height }),
          0,
          0,
        );
      }),
    [text, marked, puzzle, area],
  );
  const most = spoilers.areHidden.value ? 1 : MOST_LISTED;
  const listed = marked.slice(0, most).map(({ x, y }) => `${origin.x + x},${origin.y + y}`);
  const label =
    marked.length > 0
      ? `${title}, with ${spoilers.withoutCounts(counted(marked.length, "cell"))} marked: ${listed.join(" ")}`
      : title;
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      width={SIZE.width * SIZE.density}
      height={height * SIZE.density}
    />
  );
}

/** `focus`, with a cell to spare on each side. */
export function areaAround(focus: Rect | null, rows: string[]): Rect {
  const whole = { x: 0, y: 0, width: rows[0]?.length ?? 1, height: rows.length };
  if (!focus) return whole;
  const width = Math.min(whole.width, Math.max(CLOSE_UP.width, focus.width + 2));
  const height = Math.min(whole.height, Math.max(CLOSE_UP.height, focus.height + 2));
  const x = clamp(focus.x - ((width - focus.width) >> 1), 0, whole.width - width);
  const y = clamp(focus.y - ((height - focus.height) >> 1), 0, whole.height - height);
  return { x, y, width, height };
}

function Printed({ text, marked }: Picture) {
  const isMarked = (x: number, y: number) => marked.some((cell) => cell.x === x && cell.y === y);
  const signs = rowsOf(text).flatMap((row, y) =>
    [...row, "\n"].map((sign, x) => (isMarked(x, y) ? h("mark", null, sign) : sign)),
  );
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  return <pre tabIndex={0}>{signs}</pre>;
}
