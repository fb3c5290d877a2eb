// The right board beside the program's, around the first cell that differs.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Difference, Kind, Point, Rect } from "../../pkg/gridyard.js";
import { clamp } from "../../player/camera.ts";
import { pictureOfText } from "../../player/still.ts";
import { contextOf } from "../../puzzles/drawing.ts";
import { VIEWS } from "../../puzzles/index.ts";
import { counted } from "../../text/words.ts";
import { isDark } from "../../ui/media.ts";

/** In cells. */
const CLOSE_UP = { width: 10, height: 7 };
const SIZE = { width: 212, height: 152, density: 2 };
const MOST_LISTED = 8;

interface Picture {
  title: string;
  text: string;
  marked: Point[];
}

export function CloseUps({ difference, puzzle }: { difference: Difference; puzzle: Kind }) {
  const { before, expected, got, cells } = difference;
  const pictures = [
    { title: "The right result", text: expected, marked: cells },
    { title: "Yours", text: got, marked: cells },
    { title: "Before", text: before, marked: [] },
  ].filter((picture): picture is Picture => picture.text !== null);
  const isDrawn = new VIEWS[puzzle]().drawCells !== undefined;
  return (
    <div class={isDrawn ? "boards drawn" : "boards"}>
      {pictures.map((picture) => (
        <figure key={picture.title}>
          <figcaption>{picture.title}</figcaption>
          {isDrawn ? (
            <Drawn {...picture} puzzle={puzzle} centre={cells[0]} />
          ) : (
            <Printed {...picture} />
          )}
        </figure>
      ))}
    </div>
  );
}

const rowsOf = (text: string) => text.trimEnd().split("\n");

function Drawn({
  title,
  text,
  marked,
  puzzle,
  centre,
}: Picture & { puzzle: Kind; centre: Point | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () =>
      isDark.subscribe(() => {
        if (!canvas.current) return;
        const [rows, context] = [rowsOf(text), contextOf(canvas.current)];
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        context.drawImage(
          pictureOfText(new VIEWS[puzzle](), rows, areaAround(centre, rows), marked, SIZE),
          0,
          0,
        );
      }),
    [text, marked, puzzle, centre],
  );
  const listed = marked.slice(0, MOST_LISTED).map(({ x, y }) => `${x},${y}`);
  const label =
    marked.length > 0
      ? `${title}, with ${counted(marked.length, "cell")} marked: ${listed.join(" ")}`
      : title;
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      width={SIZE.width * SIZE.density}
      height={SIZE.height * SIZE.density}
    />
  );
}

function areaAround(centre: Point | undefined, rows: string[]): Rect {
  const whole = { x: 0, y: 0, width: rows[0]?.length ?? 1, height: rows.length };
  if (!centre) return whole;
  const [width, height] = [
    Math.min(whole.width, CLOSE_UP.width),
    Math.min(whole.height, CLOSE_UP.height),
  ];
  const x = clamp(centre.x - (width >> 1), 0, whole.width - width);
  return { x, y: clamp(centre.y - (height >> 1), 0, whole.height - height), width, height };
}

function Printed({ text, marked }: Picture) {
  const isMarked = (x: number, y: number) => marked.some((cell) => cell.x === x && cell.y === y);
  const signs = rowsOf(text).flatMap((row, y) =>
    [...row, "\n"].map((sign, x) => (isMarked(x, y) ? h("mark", null, sign) : sign)),
  );
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  return <pre tabIndex={0}>{signs}</pre>;
}
