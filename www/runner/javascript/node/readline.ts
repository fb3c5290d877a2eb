// `readline`, which has no maintained port. A line that nothing has asked for yet is kept, as it is
// when a person types the input.

import { EventEmitter } from "events";
import type { Readable } from "readable-stream";
import type { Host } from "./host.ts";
import { standIn } from "./lacking.ts";
import { isWaitForEnter, SCREEN } from "./streams.ts";

type Output = { write(text: string): unknown } | undefined;
type Options = { input: Readable & { fd?: number }; output?: Output; prompt?: string };

class Lines extends EventEmitter {
  closed = false;
  terminal = false;
  private lines: string[] = [];
  private unfinished = "";
  private askers: ((line: string | undefined) => void)[] = [];
  private isReading = false;
  private isPaused = false;
  private hasEnded = false;
  input: Options["input"];
  output: Output;
  private promptText: string;

  constructor(
    private host: Host,
    { input, output, prompt = "> " }: Options,
  ) {
    super();
    [this.input, this.output, this.promptText] = [input, output, prompt];
    this.on("newListener", (name) => name === "line" && this.read());
  }

  question(query: string, ...rest: unknown[]): Promise<string> | undefined {
    const answer = rest.at(-1);
    if (typeof answer !== "function") return new Promise((it) => this.question(query, it));
    this.output?.write(query);
    if (this.input.fd === 0 && isWaitForEnter(this.host, this.isReading))
      this.host.loop.soon(() => answer(""));
    else this.ask((line) => line === undefined || answer(line));
    return undefined;
  }

  async *[Symbol.asyncIterator]() {
    const next = () => new Promise<string | undefined>((resolve) => this.ask(resolve));
    for (let line = await next(); line !== undefined; line = await next()) yield line;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const asker of this.askers.splice(0)) asker(undefined);
    this.emit("close");
  }

  prompt = () => void this.output?.write(this.promptText);
  getPrompt = () => this.promptText;
  setPrompt = (text: string) => void Object.assign(this, { promptText: text });
  pause = () => Object.assign(this, { isPaused: true });

  resume(): this {
    this.isPaused = false;
    this.host.loop.nextTick(() => this.deliver());
    return this;
  }

  private ask(asker: (line: string | undefined) => void): void {
    if (this.closed) asker(undefined);
    else this.askers.push(asker);
    this.read();
  }

  private read(): void {
    this.resume();
    if (this.isReading) return;
    this.isReading = true;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    this.input.on("data", (piece: string | Uint8Array) => {
      const text = typeof piece === "string" ? piece : decoder.decode(piece, { stream: true });
      const lines = (this.unfinished + text).split(/\r?\n|\r(?!$)/);
      this.unfinished = lines.pop() ?? "";
      this.lines = this.lines.concat(lines);
      this.deliver();
    });
    this.input.on("error", (error) => this.emit("error", error));
    this.input.on("end", () => {
      if (this.unfinished) this.lines.push(this.unfinished.replace(/\r$/, ""));
      this.hasEnded = true;
      this.deliver();
    });
  }

  private deliver(): void {
    const isWanted = () => this.askers.length > 0 || this.listenerCount("line") > 0;
    while (this.lines.length > 0 && isWanted() && !this.isPaused) {
      const [line, asker] = [this.lines.shift(), this.askers.shift()];
      if (asker) asker(line);
      else this.emit("line", line);
    }
    if (this.hasEnded && this.lines.length === 0) this.host.loop.soon(() => this.close());
  }
}

export const readline = (host: Host) => ({
  createInterface: (options: Readable | Options, output?: Output) =>
    standIn(
      "readline.Interface",
      new Lines(host, "input" in options ? options : { input: options, output }),
    ),
  emitKeypressEvents() {},
  ...SCREEN,
});
