// What a solver needs of Deno and Bun: its input, its output, and the time.

import { inspect } from "node-inspect-extracted";
import type { Disk } from "./disk.ts";
import type { Host } from "./host.ts";
import { lack, standIn } from "./lacking.ts";
import type { Process } from "./process.ts";
import type { Reader } from "./reader.ts";
import { isWaitForEnter } from "./streams.ts";

type Data = Uint8Array | string;

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const later =
  <Args extends unknown[], T>(run: (...args: Args) => T) =>
  async (...args: Args) =>
    run(...args);

/** Both have this. */
export function promptOn(host: Host) {
  let isWayIn = false;
  return () => {
    isWayIn = !isWaitForEnter(host, isWayIn);
    return isWayIn ? host.stdin.line() : "";
  };
}

export function deno(host: Host, disk: Disk, process: Process) {
  const source = (name: string, reader: Reader) => {
    const readSync = (target: Uint8Array) => reader.fill(target) || null;
    return standIn(name, {
      ...{ readSync, read: later(readSync), readable: reader.webStream() },
      ...{ isTerminal: () => false, setRaw() {}, close() {}, [Symbol.dispose]() {} },
    });
  };
  const outlet = (name: string, descriptor: number) => {
    const writeSync = (bytes: Uint8Array) => {
      disk.write(descriptor, bytes);
      return bytes.length;
    };
    return standIn(name, { writeSync, write: later(writeSync), isTerminal: () => false });
  };
  const openSync = (file: unknown, options?: { write?: boolean; append?: boolean }) =>
    options?.write || options?.append
      ? lack("Deno.open for writing")
      : source("Deno.FsFile", disk.reader(disk.open(file)));
  const readFileSync = (file: unknown) => new Uint8Array(disk.reader(file).take());
  const readTextFileSync = (file: unknown) => disk.reader(file).take().toString();
  const write = (file: unknown, data: Data, options?: { append?: boolean }) =>
    disk.write(file, data, options?.append);
  const env = new Map(Object.entries(process.env));
  return standIn("Deno", {
    ...{ args: host.way.args, exit: process.exit, cwd: process.cwd, inspect },
    ...{ mainModule: `file://${host.main}`, noColor: true, pid: process.pid },
    env: Object.assign(env, { toObject: () => Object.fromEntries(env) }),
    stdin: source("Deno.stdin", host.stdin),
    stdout: outlet("Deno.stdout", 1),
    stderr: outlet("Deno.stderr", 2),
    ...{ openSync, open: later(openSync), readFileSync, readFile: later(readFileSync) },
    ...{ readTextFileSync, readTextFile: later(readTextFileSync) },
    ...{ writeTextFileSync: write, writeTextFile: later(write) },
    ...{ writeFileSync: write, writeFile: later(write) },
    // Deno runs these only under `deno test` and `deno bench`.
    test() {},
    bench() {},
  });
}

export function bun(host: Host, disk: Disk, process: Process) {
  const targets = new Map<unknown, unknown>();
  const file = (target: unknown) => {
    const bytes = async () => new Uint8Array(disk.reader(target).take());
    const handle = standIn("BunFile", {
      bytes,
      name: target,
      get size() {
        return disk.size(target);
      },
      text: async () => textOf(await bytes()),
      json: async () => JSON.parse(textOf(await bytes())),
      arrayBuffer: async () => (await bytes()).buffer,
      stream: () => disk.reader(target).webStream(),
      exists: async () => disk.exists(target),
      write: async (data: Data) => disk.write(target, data),
    });
    targets.set(handle, target);
    return handle;
  };
  return standIn("Bun", {
    ...{ argv: process.argv, env: process.env, main: host.main, version: "1.2.0", inspect },
    ...{ file, stdin: file(0), stdout: file(1), stderr: file(2) },
    write: async (target: unknown, data: Data) =>
      targets.has(data)
        ? lack("Bun.write of a file")
        : disk.write(targets.get(target) ?? target, data),
    readableStreamToText: (stream: ReadableStream) => new Response(stream).text(),
    sleep: host.loop.sleep,
    sleepSync: (milliseconds: number) => host.loop.skip(milliseconds),
    nanoseconds: () => host.loop.clock() * 1e6,
  });
}

/** Bun's `console` also writes with no newline, and gives the lines of standard input. */
export const bunConsole = (host: Host) => ({
  write: (...texts: unknown[]) => host.output.write("output", texts.join("")),
  async *[Symbol.asyncIterator]() {
    yield* host.stdin.take().toString().split(/\r?\n/);
  },
});
