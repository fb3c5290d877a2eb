// The stretch at the edge of a pasted piece that is beside the caret already.

/** The text box at the moment of a paste. */
export interface Selection {
  before: string;
  after: string;
}

/** Characters. A shorter stretch is there twice by chance, unless it is a whole line. */
const LONG_STRETCH = 8;
const SPACE = /\s/;

/** The selection, grown over what the piece repeats on either side. Nothing if it repeats nothing. */
export function overRepeats(pasted: string, { before, after }: Selection): Selection | undefined {
  const [above, below] = [
    repeatedEnd(before, pasted),
    repeatedEnd(reversed(after), reversed(pasted)),
  ];
  if (above + below === 0) return undefined;
  return { before: before.slice(0, before.length - above), after: after.slice(below) };
}

export const squeezed = (text: string) => text.replace(/\s+/g, "");

const reversed = (text: string) => text.split("").reverse().join("");

/** How much of the end of `text` is also the start of `piece`, however each is spaced. */
function repeatedEnd(text: string, piece: string): number {
  const shared = longestOverlap(squeezed(text), squeezed(piece));
  let start = text.length;
  for (let left = shared; left > 0; ) if (!SPACE.test(text.charAt(--start))) left--;
  const isWholeLine = /[\r\n]/.test(text.slice(start)) && /^[\r\n]?$/.test(text.charAt(start - 1));
  return shared >= LONG_STRETCH || isWholeLine ? text.length - start : 0;
}

/** Knuth, Morris and Pratt's table, which takes linear time even on rows that are all alike. */
function longestOverlap(text: string, piece: string): number {
  const most = Math.min(text.length, piece.length);
  const both = `${piece.slice(0, most)} ${text.slice(text.length - most)}`;
  const borders = new Uint32Array(both.length);
  let length = 0;
  for (let at = 1; at < both.length; at++) {
    while (length > 0 && both[at] !== both[length]) length = borders[length - 1] ?? 0;
    if (both[at] === both[length]) length++;
    borders[at] = length;
  }
  return length;
}
