/** A character's width and a line's height, in font sizes. */
export const GLYPH = { width: 0.6, height: 1.3 };
/** About as many lines as a small box shows. */
const TOP_LINES = 8;

/** Scrolls to the top, and past any spaces there that would make the box look empty. */
export function scrollToStart(box: HTMLTextAreaElement): void {
  const indents = box.value.split("\n", TOP_LINES).map((line) => line.search(/\S/));
  const columns = Math.min(...indents.filter((it) => it >= 0), box.value.length);
  const size = columns && Number.parseFloat(getComputedStyle(box).fontSize);
  const indent = columns * size * GLYPH.width;
  box.scrollTo(indent && Math.max(indent - box.clientWidth / 3, 0), 0);
}
