// What a program prints. The end of each stream is kept, and so are the last lines before it that
// hold a number, since an animation may follow the answer. The page hears of it from time to time,
// because a run that is killed can say no more.

import type { Printed, Reply } from "../protocol.ts";

/** Characters of each stream. */
const KEPT = 1 << 17;
/** Earlier lines with a number, and the characters of each. */
const NUMBER_LINES = { count: 40, length: 300 };
/** Past this many reports, only a write that is due or awaited is reported. */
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
    if (isFirstAwaited || isDue) this.report();
  }

  private report(): void {
    this.reports++;
    this.reportedAt = now();
    this.reply({ soFar: this.printed });
  }
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with Escape
const TERMINAL_CODE = /\x1b\[[\d;?]*[a-z]/gi;

function shortened(text: string): string {
  if (text.length <= KEPT) return text;
  // At a space, so that no number is cut in half.
  const cut = text.length - KEPT + text.slice(-KEPT).search(/\s|$/);
  const lines = text.slice(0, cut).replace(TERMINAL_CODE, "").split("\n");
  const isWanted = (line: string) => line.length <= NUMBER_LINES.length && /\d/.test(line);
  return [...lines.filter(isWanted).slice(-NUMBER_LINES.count), text.slice(cut)].join("\n");
}
