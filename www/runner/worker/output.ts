// What a program prints. An answer may be followed by megabytes of progress, so besides the end of
// each stream, the first and the last few lines of each wording are kept. The page hears of it from
// time to time, because a run that is killed can say no more.

import type { Printed, Reply } from "../protocol.ts";

/** Characters of each stream. */
const KEPT = 1 << 17;
const MOST_WORDINGS = 300;
const LINES_OF_A_WORDING = 4;
/** Characters. A longer line is a picture or a dump. */
const LONGEST_LINE = 300;
/** Past this many reports, only a write that is due, awaited or newly worded is reported. */
const FREE_REPORTS = 20;
/** Milliseconds. */
const REPORT_INTERVAL = 100;

/** Taken before the program can replace it. */
export const now = performance.now.bind(performance);

export class Output {
  readFrom: string | undefined;
  /** When the last write was, if that write held what is awaited or came after one that did. */
  awaitedAt: number | undefined;
  private streams = { output: "", errors: "" };
  private wordings = new Set<string>();
  private reports = 0;
  private reportedAt = 0;

  constructor(
    private awaited: string | undefined,
    private reply: (reply: Reply) => void,
  ) {}

  get printed(): Printed {
    const { output, errors } = this.streams;
    return {
      output: shortened(output),
      errors: shortened(errors),
      readFrom: this.readFrom,
    };
  }

  noteInputRead = (source: string): void => {
    if (this.readFrom !== undefined) return;
    this.readFrom = source;
    this.report();
  };

  write(stream: "output" | "errors", text: string): void {
    const joined = this.streams[stream] + text;
    this.streams[stream] = joined.length > 4 * KEPT ? shortened(joined) : joined;
    const isFirstAwaited =
      this.awaitedAt === undefined && this.awaited !== undefined && text.includes(this.awaited);
    if (isFirstAwaited || this.awaitedAt !== undefined) this.awaitedAt = now();
    const isDue = this.reports < FREE_REPORTS || now() - this.reportedAt > REPORT_INTERVAL;
    if (this.isNewlyWorded(text) || isFirstAwaited || isDue) this.report();
  }

  private isNewlyWorded(text: string): boolean {
    const known = this.wordings.size;
    if (known < MOST_WORDINGS && isTelling(text)) this.wordings.add(wordingOf(text));
    return this.wordings.size > known;
  }

  private report(): void {
    this.reports++;
    this.reportedAt = now();
    this.reply({ soFar: this.printed });
  }
}

/** A number that runs into a letter, as in a colour's `[1;32m`, is no answer. */
const isTelling = (line: string) =>
  line.length <= LONGEST_LINE && /\d(?![\d;]*[a-z])|part/i.test(line);
const wordingOf = (line: string) => line.replace(/[^a-z]/gi, "");

function shortened(text: string): string {
  if (text.length <= KEPT) return text;
  // At a line's end, or else at a space, so that no number is cut in half.
  const end = text.slice(-KEPT);
  const cut =
    text.length - KEPT + end.search(end.slice(0, KEPT / 2).includes("\n") ? /\n/ : /\s|$/);
  const lines = text
    .slice(0, cut)
    .split(/[\r\n]/)
    .filter(isTelling);
  const byWording = new Map<string, number[]>();
  for (const [at, wording] of lines.map(wordingOf).entries())
    (byWording.get(wording) ?? byWording.set(wording, []).get(wording))?.push(at);
  const kept = [...byWording.values()]
    .slice(0, MOST_WORDINGS)
    .flatMap(([first = 0, ...rest]) => [first, ...rest.slice(1 - LINES_OF_A_WORDING)]);
  return [...kept.sort((a, b) => a - b).map((at) => lines[at]), text.slice(cut)].join("\n");
}
