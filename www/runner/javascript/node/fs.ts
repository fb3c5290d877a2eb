// `fs`, in its three styles.

import { Buffer } from "buffer";
import { type Disk, missing, pathOfUrl } from "./disk.ts";
import type { Host } from "./host.ts";
import { lack, standIn } from "./lacking.ts";
import { readline } from "./readline.ts";
import { writable } from "./streams.ts";

interface Settings {
  encoding?: BufferEncoding;
  flag?: string;
  flags?: string;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
}
type Options = BufferEncoding | Settings | null | undefined;
type Data = Uint8Array | string;
type Operation = (...args: unknown[]) => unknown;

/** `unsupported` are options that would change the result. */
function settingsIn(options: Options, ...unsupported: string[]): Settings {
  const settings = typeof options === "string" ? { encoding: options } : (options ?? {});
  for (const name of unsupported) if (Reflect.get(settings, name)) lack(`the fs option ${name}`);
  return settings;
}

function operationsOn(disk: Disk) {
  const kindOf = (file: unknown) => ({
    isFile: () => disk.isFile(file),
    isDirectory: () => !disk.isFile(file),
    isSymbolicLink: () => false,
  });
  const stat = (file: unknown, options?: Options) => {
    if (disk.exists(file)) return standIn("fs.Stats", { size: disk.size(file), ...kindOf(file) });
    return settingsIn(options).throwIfNoEntry === false ? undefined : missing(file);
  };
  const writeFile = (file: unknown, data: Data, options?: Options) => {
    const { encoding, flag } = settingsIn(options);
    const bytes = typeof data === "string" ? Buffer.from(data, encoding) : data;
    disk.write(file, bytes, flag?.startsWith("a") || undefined);
  };
  const remove = (file: unknown) => disk.remove(file);
  const copyFile = (from: unknown, to: unknown) => disk.write(to, disk.reader(from).take());
  return {
    ...{ stat, lstat: stat, fstat: stat, unlink: remove, rm: remove, rmdir: remove },
    ...{ writeFile, copyFile, realpath: disk.absolute },
    readFile(file: unknown, options?: Options) {
      const [bytes, { encoding }] = [disk.reader(file).take(), settingsIn(options)];
      return encoding ? bytes.toString(encoding) : bytes;
    },
    appendFile: (file: unknown, data: Data, options?: Options) =>
      writeFile(file, data, { ...settingsIn(options), flag: "a" }),
    readdir(folder: unknown, options?: Options) {
      const firstParts = disk.pathsIn(folder).map((path) => path.split("/")[0]);
      const names = [...new Set(firstParts)].filter(Boolean).sort();
      const parentPath = pathOfUrl(folder);
      const entry = (name?: string) =>
        standIn("fs.Dirent", { name, parentPath, ...kindOf(`${parentPath}/${name}`) });
      return settingsIn(options, "recursive").withFileTypes ? names.map(entry) : names;
    },
    access: (file: unknown) => void stat(file),
    mkdir: (folder: unknown) => disk.makeFolder(folder),
    open: (file: unknown, flags?: unknown) => disk.open(file, flags),
    close() {},
  };
}

export function fileSystem(host: Host, disk: Disk) {
  const operations = operationsOn(disk);
  const inStyle = (suffix: string, wrap: (run: Operation) => Operation) =>
    Object.fromEntries(
      Object.entries(operations).map(([name, run]) => [name + suffix, wrap(run as Operation)]),
    );
  const promised =
    (run: Operation) =>
    (...args: unknown[]) =>
      new Promise((resolve) => host.loop.soon(() => resolve(null))).then(() => run(...args));
  const withCallback =
    (run: Operation): Operation =>
    (...args) => {
      const callback = args.pop() as Operation;
      promised(run)(...args).then(
        (value) => host.loop.nextTick(callback, null, value),
        (error) => host.loop.nextTick(callback, error),
      );
    };

  const createReadStream = (file: unknown, options?: Options) => {
    const settings = settingsIn(options, "start", "end");
    const stream = disk.reader(Reflect.get(settings, "fd") ?? file).stream(host, settings);
    return Object.assign(stream, { path: file, close: () => stream.destroy() });
  };
  const createWriteStream = (file: unknown, options?: Options) => {
    const descriptor = disk.open(file, settingsIn(options, "start").flags ?? "w");
    const stream = writable((piece) => disk.write(descriptor, piece));
    return Object.assign(stream, { path: file, close: () => stream.end() });
  };
  const writeSync = (descriptor: number, data: Data, ...place: unknown[]) => {
    if (place.some((it) => typeof it === "number")) lack("fs.writeSync at a position");
    disk.write(descriptor, data);
    return Buffer.byteLength(data);
  };
  const readSync = (descriptor: number, target: Uint8Array, ...rest: (number | undefined)[]) => {
    const [first, ...others] = rest;
    const named = Object(first);
    const [offset = 0, length = Infinity, position] =
      named === first ? [named.offset, named.length, named.position] : [first, ...others];
    const from = Number(position ?? -1);
    const part = target.subarray(offset, offset + length);
    return disk.reader(descriptor).fill(part, from < 0 ? undefined : from);
  };
  const open = async (file: unknown, flags?: unknown) => {
    const fd = disk.open(file, flags);
    const write = async (data: Data) => disk.write(fd, data);
    return standIn("FileHandle", {
      ...{ fd, writeFile: write, appendFile: write, async close() {} },
      write: async (data: Data, ...place: unknown[]) => ({
        bytesWritten: writeSync(fd, data, ...place),
      }),
      readFile: async (options?: Options) => operations.readFile(fd, options),
      readLines: () => readline(host).createInterface(createReadStream(fd)),
      createReadStream: (options?: Options) => createReadStream(fd, options),
    });
  };

  const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };
  const promises = standIn("fs.promises", { ...inStyle("", promised), open, constants });
  return standIn("fs", {
    ...inStyle("Sync", (run) => run),
    ...inStyle("", withCallback),
    ...{ existsSync: disk.exists, readSync, writeSync, createReadStream, createWriteStream },
    ...{ ...constants, constants: standIn("fs.constants", constants), promises },
  });
}
