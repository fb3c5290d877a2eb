// An author's notes, which may be far longer than a heading has room for.

import "./notes.css";

/** More characters than this do not fit in two lines on a phone. */
const SHORT = 100;

export const isLong = (notes: string) => notes.length > SHORT || notes.includes("\n");

export function Notes({ summary, text }: { summary: string; text: string }) {
  return (
    <details class="notes">
      <summary>{summary}</summary>
      <p>{text}</p>
    </details>
  );
}
