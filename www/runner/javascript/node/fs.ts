// `fs`, in its three styles. What a program writes is kept only until its run ends.

import { Buffer } from "buffer";
import { resolve } from "pathe";
import type { Host } from "./host.ts";
import { standIn } from "./lacking.ts";
import { Readable, writable } from "./streams.ts";

type Encoding = string | { encoding?: string | null } | null | undefined;

const STANDARD_INPUT = 0;
/** Characters in one file. A log may go on for ever. */
const MOST_WRITTEN = 1 << 24;

export const pathOfUrl = (url: unknown) =>
  String(url).startsWith("file:") ? decodeURIComponent(new URL(String(url)).pathname) : String(url);

const encodingIn = (options: Encoding) =>
  typeof options === "string" ? options : options?.encoding;

function missing(path: string): never {
  const message = `ENOENT: no such file or directory, open '${path}'`;
  throw Object.assign(new Error(message), { code: "ENOENT" });
}

export function fileSystem(host: Host) {
  const written = new Map<string, string>();
  const absolute = (path: unknown) => resolve(host.folder, pathOfUrl(path));
  const namesIn = (folder: string) =>
    [...host.files.paths, ...written.keys()]
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1).split("/")[0] ?? "");
  const text = (path: unknown): string => {
    if (path === STANDARD_INPUT) return host.files.takeInput();
    return written.get(absolute(path)) ?? host.files.read(absolute(path)) ?? missing(String(path));
  };
  const write = (path: unknown, data: unknown, before = "") => {
    if (path === 1 || path === 2) host.output.write(path === 1 ? "output" : "errors", String(data));
    else if (before.length < MOST_WRITTEN) written.set(absolute(path), before + String(data));
  };
  const append = (path: unknown, data: unknown) => write(path, data, written.get(absolute(path)));
  const isFile = (path: unknown) =>
    written.has(absolute(path)) || host.files.exists(absolute(path));
  const exists = (path: unknown) => isFile(path) || namesIn(absolute(path)).length > 0;
  const stat = (path: unknown) => {
    if (!exists(path)) missing(String(path));
    const size = host.files.peek(absolute(path))?.length ?? 0;
    return { size, isFile: () => isFile(path), isDirectory: () => !isFile(path) };
  };
  const remove = (path: unknown) => void written.delete(absolute(path));

  const operations = {
    readFile: (path: unknown, options?: Encoding) =>
      encodingIn(options) ? text(path) : Buffer.from(text(path)),
    writeFile: (path: unknown, data: unknown) => write(path, data),
    appendFile: append,
    readdir: (path: unknown) => [...new Set(namesIn(absolute(path)))],
    realpath: absolute,
    mkdir() {},
    ...{ stat, lstat: stat, access: stat, unlink: remove, rm: remove },
  };
  const inStyle = (suffix: string, wrap: (run: Operation) => Operation) =>
    Object.fromEntries(
      Object.entries(operations).map(([name, run]) => [name + suffix, wrap(run as Operation)]),
    );
  const promised = inStyle(
    "",
    (run) =>
      async (...args) =>
        run(...args),
  );
  const withCallback =
    (run: Operation): Operation =>
    (...args) => {
      const callback = args.pop() as Operation;
      const [outcome, later] = [(async () => run(...args))(), host.loop.after.bind(host.loop, 0)];
      outcome.then(
        (value) => later(() => callback(null, value)),
        (error) => later(() => callback(error)),
      );
    };
  const createReadStream = (path: unknown, options?: Encoding) =>
    new Readable(host, () => text(path), encodingIn(options) ?? undefined);
  const open = async (path: unknown) =>
    standIn("FileHandle", {
      readFile: async (options?: Encoding) => operations.readFile(path, options),
      readLines: () =>
        text(path)
          .replace(/\r?\n$/, "")
          .split(/\r?\n/),
      createReadStream: (options?: Encoding) => createReadStream(path, options),
      async close() {},
    });
  const promises = standIn("fs.promises", { ...promised, open });
  const fs = standIn("fs", {
    ...inStyle("Sync", (run) => run),
    ...inStyle("", withCallback),
    existsSync: exists,
    writeSync: append,
    createReadStream,
    createWriteStream: (path: unknown) => writable("WriteStream", (piece) => append(path, piece)),
    constants: { F_OK: 0, R_OK: 4 },
    promises,
  });
  return { fs, promises, text, write, exists };
}

type Operation = (...args: unknown[]) => unknown;
