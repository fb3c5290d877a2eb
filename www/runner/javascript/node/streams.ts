// Standard input and output, and the streams of files.

import { Buffer } from "buffer";
import { Readable, Writable } from "readable-stream";
import type { Host } from "./host.ts";

/** Bytes that Node reads at a time. */
const CHUNK = 1 << 16;

/** An open file. It is read on first use, since a program may open what it never reads. */
export class Reader {
  private bytes: Buffer | undefined;
  private position = 0;

  constructor(private source: () => Buffer) {}

  /** Empty at the end. Reading from a given position does not move on. */
  take(length = Infinity, position?: number): Buffer {
    this.bytes ??= this.source();
    const start = position ?? this.position;
    const piece = this.bytes.subarray(start, start + length);
    if (position === undefined) this.position += piece.length;
    return piece;
  }

  /** Gives how many bytes it read. */
  fill(target: Uint8Array, position?: number): number {
    const piece = this.take(target.length, position);
    target.set(piece);
    return piece.length;
  }

  line(): string | null {
    const rest = this.take(Infinity, this.position);
    const line = this.take(rest.indexOf("\n") + 1 || Infinity);
    return line.length > 0 ? line.toString().replace(/\r?\n$/, "") : null;
  }

  stream({ loop }: Host, options: object = {}): Readable {
    const stream: Readable = new Readable({
      highWaterMark: CHUNK,
      ...options,
      read: (size) =>
        loop.soon(() => {
          try {
            const piece = this.take(size);
            stream.push(piece.length > 0 ? piece : null);
          } catch (thrown) {
            stream.destroy(thrown as Error);
          }
        }),
    });
    return stream;
  }

  webStream(): ReadableStream<Uint8Array> {
    const pull = (controller: ReadableStreamDefaultController) => {
      const piece = this.take(CHUNK);
      if (piece.length > 0) controller.enqueue(new Uint8Array(piece));
      else controller.close();
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }
}

/** Once the input has come in another way, a question can only be a wait for Enter. */
export const isWaitForEnter = ({ output }: Host, isWayIn: boolean) =>
  output.readFrom !== undefined && !isWayIn;

export const writable = (take: (piece: Buffer | string) => void) =>
  new Writable({
    decodeStrings: false,
    write(piece, _, done) {
      take(piece);
      done();
    },
  });

const afterwards = (...args: unknown[]) => {
  const done = args.at(-1);
  if (typeof done === "function") done();
  return true;
};

/** A terminal's, which a program written for one calls without asking. */
export const SCREEN = {
  clearLine: afterwards,
  clearScreenDown: afterwards,
  cursorTo: afterwards,
  moveCursor: afterwards,
};

export function standardStreams(host: Host) {
  const outlet = (name: "output" | "errors", fd: number) => {
    const stream = writable((piece) => host.output.write(name, Buffer.from(piece).toString()));
    const { write } = stream;
    return Object.assign(stream, SCREEN, {
      ...{ fd, columns: 80, rows: 24 },
      // Plain text goes straight out, since a program may print millions of pieces.
      write(...args: unknown[]) {
        if (args.length > 1 || typeof args[0] !== "string") Reflect.apply(write, stream, args);
        else host.output.write(name, args[0]);
        return true;
      },
    });
  };
  const input = host.stdin.stream(host);
  const same = () => input;
  const stdin = Object.assign(input, { fd: 0, setRawMode: same, ref: same, unref: same });
  return { stdin, stdout: outlet("output", 1), stderr: outlet("errors", 2) };
}
