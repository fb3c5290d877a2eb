const GROUPS = new Intl.NumberFormat("en");

export const grouped = (number: number) => GROUPS.format(number);
/** An answer in a sentence. */
export const written = (value: number | string) =>
  typeof value === "number" ? grouped(value) : value;
export const plural = (count: number, noun: string) => (count === 1 ? noun : `${noun}s`);
export const counted = (count: number, noun: string) => `${grouped(count)} ${plural(count, noun)}`;

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** The engine words its messages as a compiler does: no capital and no full stop. */
export function sentence(clause: string): string {
  return capitalised(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

/** A title as the name of a file, without an extension. */
export const fileNameOf = (title: string, otherwise: string) =>
  title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || otherwise;
