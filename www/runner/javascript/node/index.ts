// Makes the worker look like Node, as far as solvers can tell.

import { Buffer } from "buffer";
import { dequal } from "dequal";
import EventEmitter from "events";
import inspect from "object-inspect";
import * as pathe from "pathe";
import { assertModule } from "./assert.ts";
import { consoleOn, format } from "./console.ts";
import type { Timer } from "./event-loop.ts";
import { fileSystem, pathOfUrl } from "./fs.ts";
import type { Host } from "./host.ts";
import { SandboxLacks, standIn } from "./lacking.ts";
import { bun, deno } from "./other-runtimes.ts";
import { processOf } from "./process.ts";
import { readline } from "./streams.ts";

type Callback = (...args: unknown[]) => unknown;

/** Helpers import these and seldom call them, so only a call fails. */
const IMPORTABLE = [
  "child_process",
  "crypto",
  "http",
  "https",
  "net",
  "stream",
  "tty",
  "v8",
  "vm",
  "zlib",
];

const COLOURING = ["chalk", "picocolors", "kleur", "ansi-colors", "colors/safe"];

/** Any chain of styles, such as `chalk.bold.red(text)`, leaves the text as it is. */
const colourless: object = new Proxy((...texts: unknown[]) => texts.join(" "), {
  get: (_, name) =>
    name === "then"
      ? undefined
      : /^(bg)?(hex|rgb)$/i.test(String(name))
        ? () => colourless
        : colourless,
});

/** Sets the globals, and returns the built-in modules by name. */
export function installNode(host: Host): Record<string, unknown> {
  const [files, process, console] = [fileSystem(host), processOf(host), consoleOn(host.output)];
  const timers = timersOf(host);
  const globals = {
    ...timers,
    ...{ process, console, Buffer, global: globalThis },
    Deno: deno(host, files),
    Bun: bun(host, files, process.argv),
    prompt: () => "",
    alert() {},
    // Whatever a solver fetches is its input.
    fetch: async () => {
      const text = host.files.takeInput("a URL");
      return standIn("Response", { ok: true, status: 200, text: async () => text });
    },
    Worker: function Worker() {
      throw new SandboxLacks("feature", "Worker");
    },
    SharedArrayBuffer: ArrayBuffer,
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  skipBusyWaits();

  const path = { ...pathe, resolve: (...parts: string[]) => pathe.resolve(host.folder, ...parts) };
  const assert = assertModule(host.way.skipsAssertions);
  const modules = {
    ...Object.fromEntries(IMPORTABLE.map((name) => [name, {}])),
    path,
    "path/posix": path,
    url: {
      URL,
      fileURLToPath: pathOfUrl,
      pathToFileURL: (it: string) => new URL(`file://${path.resolve(it)}`),
    },
    readline: { ...readline(host), promises: readline(host) },
    "readline/promises": readline(host),
    util: {
      inspect: (value: unknown) => inspect(value),
      format,
      promisify,
      isDeepStrictEqual: dequal,
      TextDecoder,
      TextEncoder,
    },
    os: { EOL: "\n", homedir: () => "/home", tmpdir: () => "/tmp", platform: () => "linux" },
    buffer: { Buffer },
    perf_hooks: { performance },
    module: { createRequire: (url: unknown) => host.requireFrom(pathOfUrl(url)) },
    worker_threads: { isMainThread: true },
    console,
    timers,
    "timers/promises": { setTimeout: host.loop.sleep.bind(host.loop) },
  };
  return {
    ...Object.fromEntries(Object.entries(modules).map(([name, it]) => [name, standIn(name, it)])),
    ...{ fs: files.fs, "fs/promises": files.promises, process, events: EventEmitter },
    ...Object.fromEntries(COLOURING.map((name) => [name, colourless])),
    ...{ assert, "assert/strict": assert },
  };
}

function timersOf({ loop }: Host) {
  const timer =
    (repeats: boolean) =>
    (run: Callback, delay?: unknown, ...args: unknown[]) =>
      loop.after(delay, () => run(...args), repeats);
  const cancel = (it?: Timer) => it?.cancel?.();
  return {
    setTimeout: timer(false),
    setInterval: timer(true),
    setImmediate: (run: Callback, ...args: unknown[]) => loop.after(0, () => run(...args)),
    ...{ clearTimeout: cancel, clearInterval: cancel, clearImmediate: cancel },
  };
}

/** The clock gains a millisecond each time it is read, so a loop that watches it soon ends. */
function skipBusyWaits(): void {
  let time = Date.now();
  Date.now = () => ++time;
  Atomics.wait = () => "timed-out";
}

const promisify =
  (run: Callback) =>
  (...args: unknown[]) =>
    new Promise((resolve, reject) => {
      if (run === setTimeout) setTimeout(resolve, Number(args[0]));
      else
        run(...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
    });
