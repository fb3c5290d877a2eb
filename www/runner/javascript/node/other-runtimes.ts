// The little of Deno and Bun that a solver needs to read its input.

import type { fileSystem } from "./fs.ts";
import type { Host } from "./host.ts";
import { standIn } from "./lacking.ts";

type Files = ReturnType<typeof fileSystem>;

const bytesOf = (text: string) => new TextEncoder().encode(text);

export function deno(host: Host, { text, write }: Files) {
  const print = (bytes: Uint8Array) => {
    host.output.write("output", new TextDecoder().decode(bytes));
    return bytes.length;
  };
  return standIn("Deno", {
    args: host.way.args,
    exit: host.exit,
    cwd: () => host.folder,
    env: new Map(),
    readTextFileSync: text,
    readTextFile: async (path: unknown) => text(path),
    readFileSync: (path: unknown) => bytesOf(text(path)),
    readFile: async (path: unknown) => bytesOf(text(path)),
    writeTextFileSync: (path: unknown, data: unknown) => write(path, data),
    writeTextFile: async (path: unknown, data: unknown) => write(path, data),
    stdout: { writeSync: print, write: async (bytes: Uint8Array) => print(bytes) },
    // Deno runs these only under `deno test` and `deno bench`.
    test() {},
    bench() {},
  });
}

export function bun(host: Host, { text, write, exists }: Files, argv: string[]) {
  const file = (path: unknown) =>
    standIn("BunFile", {
      text: async () => text(path),
      bytes: async () => bytesOf(text(path)),
      arrayBuffer: async () => bytesOf(text(path)).buffer,
      exists: async () => exists(path),
    });
  return standIn("Bun", {
    argv,
    main: host.main,
    env: {},
    file,
    stdin: file(0),
    write: async (path: unknown, data: unknown) => write(path, data),
    sleep: (milliseconds: number) => host.loop.sleep(milliseconds),
    sleepSync() {},
    nanoseconds: () => performance.now() * 1e6,
  });
}
