// Standard input and output, and the streams of files.

import { Buffer } from "buffer";
import { Writable } from "readable-stream";
import type { Host } from "./host.ts";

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
