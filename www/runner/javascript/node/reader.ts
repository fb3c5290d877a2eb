// Reading an open file, or standard input.

import type { Buffer } from "buffer";
import { Readable } from "readable-stream";
import type { EventLoop } from "./event-loop.ts";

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

  stream({ loop }: { loop: EventLoop }, options: object = {}): Readable {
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
