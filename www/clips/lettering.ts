// Words on a clip's canvas.

import type { Context } from "../puzzles/drawing.ts";

export const fontOf = (size: number, weight = 400) =>
  `${weight} ${size}px Inter, system-ui, sans-serif`;

/** Cut short with an ellipsis if it is wider than `width` in the context's font. */
export function shortened(context: Context, text: string, width: number): string {
  if (context.measureText(text).width <= width) return text;
  const signs = [...text.slice(0, 400)];
  while (signs.length > 0 && context.measureText(`${signs.join("")}…`).width > width) signs.pop();
  return `${signs.join("").trimEnd()}…`;
}

/** At most `most` lines, broken between words. */
export function wrapped(context: Context, text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    const joins = lines.length === most || context.measureText(longer).width <= width;
    if (lines.length > 0 && joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => shortened(context, line, width));
}
