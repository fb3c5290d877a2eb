// Standard input, file streams and `readline`. A stream delivers its whole text at once.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { Host } from "./host.ts";
import { standIn } from "./lacking.ts";

const nothing = () => {};

export class Readable extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = false;
  private isFlowing = false;
  private isSpent = false;

  constructor(
    private host: Host,
    private source: () => string,
    private encoding?: string,
  ) {
    super();
    this.on("newListener", (name) => (name === "data" || name === "readable") && this.flow());
  }

  /** The text, the first time. */
  take(): string {
    const text = this.isSpent ? "" : this.source();
    this.isSpent = true;
    return text;
  }

  read(): string | Buffer | null {
    const text = this.take();
    return text === "" ? null : this.encoding ? text : Buffer.from(text);
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  resume = () => this;
  pause = () => this;
  setRawMode = () => this;
  close = nothing;
  destroy = nothing;

  async *[Symbol.asyncIterator]() {
    const piece = this.read();
    if (piece !== null) yield piece;
  }

  private flow(): void {
    if (this.isFlowing) return;
    this.isFlowing = true;
    this.host.loop.after(0, () => {
      this.emit("readable");
      const piece = this.read();
      if (piece !== null) this.emit("data", piece);
      this.host.loop.after(0, () => [this.emit("end"), this.emit("close")]);
    });
  }
}

export function writable(name: string, write: (text: string) => void) {
  const stream = Object.assign(new EventEmitter(), {
    write(piece: unknown, ...rest: unknown[]) {
      write(typeof piece === "string" ? piece : String(Buffer.from(piece as Uint8Array)));
      const done = rest.at(-1);
      if (typeof done === "function") done();
      return true;
    },
    ...{ isTTY: false, columns: 80, rows: 24, fd: 1, end: nothing, close: nothing },
    ...SCREEN,
  });
  return standIn(name, stream);
}

const SCREEN = {
  clearLine: nothing,
  clearScreenDown: nothing,
  cursorTo: nothing,
  moveCursor: nothing,
};

class Lines extends EventEmitter {
  private lines: string[] | undefined;
  private isClosed = false;

  constructor(
    private host: Host,
    private input: Readable,
  ) {
    super();
    host.loop.after(0, () => {
      if (this.listenerCount("line") === 0) return;
      for (let line = this.next(); line !== undefined; line = this.next()) this.emit("line", line);
      this.close();
    });
  }

  /** Once the input has come from a file, a question can only be a wait for Enter. */
  question(_prompt: string, answer?: (line: string) => void): Promise<string> {
    const isWaiting = this.host.output.readFrom !== undefined && !this.lines;
    const asked = this.host.loop.sleep(0).then(() => (isWaiting ? "" : (this.next() ?? "")));
    if (answer) asked.then(answer);
    return asked;
  }

  close(): void {
    if (!this.isClosed) this.host.loop.after(0, () => this.emit("close"));
    this.isClosed = true;
  }

  prompt = nothing;
  setPrompt = nothing;
  pause = nothing;
  resume = nothing;

  async *[Symbol.asyncIterator]() {
    for (let line = this.next(); line !== undefined; line = this.next()) yield line;
    this.close();
  }

  private next(): string | undefined {
    if (this.isClosed) return undefined;
    this.lines ??= this.input
      .take()
      .replace(/\r?\n$/, "")
      .split(/\r?\n/);
    return this.lines.shift();
  }
}

export const readline = (host: Host) => ({
  createInterface: (options: Readable | { input: Readable }) =>
    new Lines(host, options instanceof Readable ? options : options.input),
  emitKeypressEvents: nothing,
  ...SCREEN,
});
