// What the debugger found, as things to read and look at.

import type { Comparison, Difference, Doc, Explanation, Point, Rect } from "../../pkg/gridyard.js";
import type { View } from "../../puzzles/view.ts";
import { button, byId, make, withCode } from "../dom.ts";
import { freshDoc } from "../session.ts";
import { clamp } from "../stage/camera.ts";
import { pictureOfText } from "../stage/still.ts";
import { counted, grouped, sentence } from "../words.ts";

/** How much of a board is shown around the first cell that differs. */
const CLOSE_UP = { width: 12, height: 8 };
const PICTURE_HEIGHT = 200;
const MOST_LISTED = 8;
const VERDICTS = {
  right: "That is right.",
  "too-high": "That is too high.",
  "too-low": "That is too low.",
};

const paragraph = (text: string, className = "") =>
  make("p", { className }, ...withCode(sentence(text)));

export function showComparison(comparison: Comparison, view: View, close: () => void): Node[] {
  const { firstDifference: difference, part, reading } = comparison;
  if (!difference)
    return [make("h3", {}, `No difference in part ${part}`), paragraph(reading, "muted")];
  const title = `The first difference is at ${view.nouns.step} ${grouped(difference.move)} of part ${part}`;
  return [
    make("h3", {}, title),
    paragraph(difference.message),
    boards(difference, view),
    paragraph(reading, "muted"),
    button("See it on the board", close, "primary"),
  ];
}

function boards({ before, expected, got, cells }: Difference, view: View): HTMLElement {
  const shown = [
    { title: "Before", text: before, marked: [] },
    { title: "The right result", text: expected, marked: cells },
    { title: "Yours", text: got, marked: cells },
  ].filter(({ text }) => text !== null);
  const room = byId("debug-result").clientWidth || 600;
  const columns = clamp(Math.floor((room + 10) / 240), 1, Math.max(shown.length, 1));
  const size = {
    width: (room + 10) / columns - 10,
    height: PICTURE_HEIGHT,
    density: devicePixelRatio,
  };
  const figures = shown.map(({ title, text, marked }) => {
    const rows = (text ?? "").trimEnd().split("\n");
    const picture = view.drawCells
      ? pictureOfText(view, rows, closeUp(rows, cells), marked, size)
      : asText(rows, marked);
    if (view.drawCells)
      Object.assign(picture, { role: "img", ariaLabel: describePicture(title, marked) });
    return make("figure", {}, make("figcaption", {}, title), picture);
  });
  return make("div", { className: "boards" }, ...figures);
}

function describePicture(title: string, marked: Point[]): string {
  const listed = marked.slice(0, MOST_LISTED).map(({ x, y }) => `${x},${y}`);
  return marked.length > 0
    ? `${title}, with ${counted(marked.length, "cell")} marked: ${listed.join(" ")}`
    : title;
}

function closeUp(rows: string[], cells: Point[]): Rect {
  const whole = { x: 0, y: 0, width: rows[0]?.length ?? 1, height: rows.length };
  const [first] = cells;
  if (!first) return whole;
  const [width, height] = [
    Math.min(whole.width, CLOSE_UP.width),
    Math.min(whole.height, CLOSE_UP.height),
  ];
  const x = clamp(first.x - (width >> 1), 0, whole.width - width);
  return { x, y: clamp(first.y - (height >> 1), 0, whole.height - height), width, height };
}

function asText(rows: string[], marked: Point[]): HTMLElement {
  const isMarked = (x: number, y: number) => marked.some((cell) => cell.x === x && cell.y === y);
  const pieces = rows.flatMap((row, y) =>
    [...row, "\n"].map((sign, x) => (isMarked(x, y) ? make("mark", {}, sign) : sign)),
  );
  return make("pre", { tabIndex: 0 }, ...pieces);
}

export function showExplanation(
  { verdict, mistakes, notes }: Explanation,
  open: (doc: Doc) => void,
): Node[] {
  const found = mistakes.map(({ title, detail, example, part }) => {
    const opener = button("Open an example", () => open(freshDoc(example, part)), "small");
    const heading = make(
      "div",
      { className: "row" },
      make("strong", {}, ...withCode(sentence(title))),
      opener,
    );
    return make("div", { className: "mistake" }, heading, paragraph(detail));
  });
  const lead =
    found.length > 0
      ? `${found.length === 1 ? "This mistake gives" : "Each of these mistakes gives"} exactly your number:`
      : "No known mistake gives exactly that number. Compare your output to find the first wrong step.";
  return [
    make("h3", {}, VERDICTS[verdict]),
    ...(verdict === "right" ? [] : [make("p", {}, lead), ...found]),
    ...notes.map((note) => paragraph(note, "muted")),
  ];
}
