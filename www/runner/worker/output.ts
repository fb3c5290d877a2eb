// What a program prints: the end of each stream is kept, and the page hears of it from time to time,
// because a run that is killed can say no more.

import type { Printed, Reply } from "../protocol.ts";

/** Characters of each stream. */
const KEPT = 1 << 17;
/** Past this many reports, only a write that is due or awaited is reported. */
const FREE_REPORTS = 20;
/** Milliseconds. */
const REPORT_INTERVAL = 100;

/** Taken before the program can replace it. */
export const now = performance.now.bind(performance);

export class Output {
  hasReadInput = false;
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
    return { output: endOf(output), errors: endOf(errors), hasReadInput: this.hasReadInput };
  }

  noteInputRead = (): void => {
    if (this.hasReadInput) return;
    this.hasReadInput = true;
    this.report();
  };

  write(stream: "output" | "errors", text: string): void {
    const joined = this.streams[stream] + text;
    this.streams[stream] = joined.length > 4 * KEPT ? joined.slice(-2 * KEPT) : joined;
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

/** From the start of a line, so that no number is cut in half. */
function endOf(text: string): string {
  if (text.length <= KEPT) return text;
  const end = text.slice(-KEPT);
  return end.slice(end.search(/\s|$/));
}
