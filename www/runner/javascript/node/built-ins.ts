// Node's modules: a port of Node's own code where there is one.

import comparisons from "assert/build/internal/util/comparisons.js";
import * as buffer from "buffer";
import EventEmitter from "events";
import {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from "node-inspect-extracted";
import posix from "path-browserify";
import streamsProcess from "process/";
import stream from "readable-stream";
import { StringDecoder } from "string_decoder/";
import util from "util/";
import { assertModule } from "./assert.ts";
import { type Disk, pathOfUrl } from "./disk.ts";
import { fileSystem } from "./fs.ts";
import type { Host } from "./host.ts";
import { lacking, standIn } from "./lacking.ts";
import { readline } from "./readline.ts";

/** What all runs in a worker share. */
export const PORTS = [
  ...[buffer.Buffer, EventEmitter, StringDecoder, inspect.defaultOptions, assertModule(false)],
  ...[stream, stream.Writable, stream.Duplex, stream.Transform, util.types],
];

/** Helpers import these and seldom use them, so only a use ends the run. */
const LACKING = `async_hooks child_process cluster constants dgram diagnostics_channel dns domain
  http http2 https inspector net path/win32 punycode querystring repl stream/consumers tls v8 vm
  wasi zlib`.split(/\s+/);

const COLOURING = ["chalk", "picocolors", "kleur", "ansi-colors", "colors/safe"];

/** Any chain of styles, such as `chalk.bold.red(text)`, leaves the text as it is. */
const colourless: object = new Proxy((...texts: unknown[]) => texts.join(" "), {
  get: (_, name) =>
    name === "then"
      ? undefined
      : /^(bg)?(hex|rgb|ansi256)$/i.test(String(name))
        ? () => colourless
        : colourless,
});

/** By name. Those that are globals too are not here. */
export function builtInModules(host: Host, disk: Disk): Record<string, object> {
  streamsProcess.nextTick = host.loop.nextTick;
  const [fs, assert] = [fileSystem(host, disk), assertModule(host.way.skipsAssertions)];
  const resolve = (...parts: string[]) => posix.resolve(host.folder, ...parts);
  const path = { ...posix, resolve, win32: lacking("path.win32") };
  const { promisify, callbackify, deprecate, debuglog, inherits, types } = util;
  const modules = {
    ...Object.fromEntries(LACKING.map((name) => [name, {}])),
    path: Object.assign(path, { posix: path }),
    "path/posix": path,
    url: {
      ...{ URL, URLSearchParams, fileURLToPath: pathOfUrl },
      pathToFileURL: (it: string) => new URL(`file://${resolve(it)}`),
    },
    readline: { ...readline(host), promises: standIn("readline.promises", readline(host)) },
    "readline/promises": readline(host),
    util: {
      ...{ format, formatWithOptions, inspect, stripVTControlCharacters, TextDecoder, TextEncoder },
      ...{ promisify, callbackify, deprecate, debuglog, inherits, types },
      isDeepStrictEqual: comparisons.isDeepStrictEqual,
      styleText: (_: unknown, text: string) => text,
    },
    "util/types": types,
    os: {
      ...{ EOL: "\n", devNull: "/dev/null", homedir: () => "/home", tmpdir: () => "/tmp" },
      ...{ platform: () => "linux", availableParallelism: () => 1 },
    },
    buffer: { ...buffer, Blob, atob, btoa },
    events: EventEmitter,
    stream,
    "stream/promises": Reflect.get(stream, "promises"),
    "stream/web": { ReadableStream, WritableStream, TransformStream, TextDecoderStream },
    string_decoder: { StringDecoder },
    crypto: { randomUUID: crypto.randomUUID, getRandomValues: crypto.getRandomValues },
    tty: { isatty: () => false },
    perf_hooks: { performance },
    module: { createRequire: (url: unknown) => host.requireFrom(pathOfUrl(url)) },
    worker_threads: { isMainThread: true, parentPort: null, workerData: null, threadId: 0 },
  };
  return {
    ...Object.fromEntries(Object.entries(modules).map(([name, it]) => [name, standIn(name, it)])),
    ...Object.fromEntries(COLOURING.map((name) => [name, colourless])),
    ...{
      fs,
      "fs/promises": fs.promises,
      assert,
      "assert/strict": standIn("assert", assert.strict),
    },
  };
}
