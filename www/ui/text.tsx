// Text with light marks in it. It only ever goes into the page as text, never as markup.

import { h } from "preact";

function marked(text: string, marks: RegExp, tag: "code" | "kbd") {
  return <>{text.split(marks).map((piece, index) => (index % 2 ? h(tag, null, piece) : piece))}</>;
}

/** Backticks mark code, as the engine writes it. */
export const WithCode = ({ text }: { text: string }) => marked(text, /`([^`]+)`/, "code");

/** Square brackets mark keys. */
export const WithKeys = ({ text }: { text: string }) => marked(text, /\[([^\]]+)\]/, "kbd");
