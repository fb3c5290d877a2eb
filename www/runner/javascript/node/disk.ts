// The files of one run. What a program writes is kept only until its run ends.

import { Buffer } from "buffer";
import { resolve } from "pathe";
import type { Host } from "./host.ts";
import { lack } from "./lacking.ts";
import { Reader } from "./reader.ts";

/** Bytes in one file. A log may go on for ever. */
const MOST_WRITTEN = 1 << 24;
const STANDARD: Record<string, number> = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

export const pathOfUrl = (url: unknown) =>
  String(url).startsWith("file:") ? decodeURIComponent(new URL(String(url)).pathname) : String(url);

export function missing(path: unknown): never {
  const message = `ENOENT: no such file or directory, open '${path}'`;
  throw Object.assign(new Error(message), { code: "ENOENT" });
}

/** A file is named by a path, a URL or a descriptor. */
export class Disk {
  private written = new Map<string, { pieces: Buffer[]; size: number }>();
  private folders = new Set<string>();
  private opened: { path: string; reader: Reader }[];

  constructor(private host: Host) {
    this.opened = Object.keys(STANDARD).map((path) => ({ path, reader: host.stdin }));
  }

  absolute = (file: unknown): string =>
    typeof file === "number"
      ? (this.opened[file]?.path ?? missing(file))
      : resolve(this.host.folder, pathOfUrl(file));

  /** Gives a descriptor. */
  open(file: unknown, flags: unknown = "r"): number {
    if (typeof flags !== "string" || /[+x]/.test(flags)) lack(`opening a file as ${flags}`);
    if (flags !== "r") this.write(file, "", flags === "a");
    const path = this.absolute(file);
    if (!this.written.has(path) && this.host.files.peek(path) === undefined) missing(file);
    return this.opened.push({ path, reader: this.reader(file) }) - 1;
  }

  reader(file: unknown): Reader {
    const descriptor = typeof file === "number" ? file : STANDARD[this.absolute(file)];
    return this.opened[descriptor ?? -1]?.reader ?? new Reader(() => this.contents(file));
  }

  write(file: unknown, data: Uint8Array | string, appends = typeof file === "number"): void {
    const [path, piece] = [this.absolute(file), Buffer.from(data)];
    if (STANDARD[path]) {
      this.host.output.write(STANDARD[path] === 1 ? "output" : "errors", piece.toString());
      return;
    }
    const kept = (appends && this.written.get(path)) || { pieces: [], size: 0 };
    kept.size += piece.length;
    if (kept.size <= MOST_WRITTEN) kept.pieces.push(piece);
    this.written.set(path, kept);
  }

  makeFolder(folder: unknown): void {
    this.folders.add(`${this.absolute(folder)}/`);
  }

  remove(file: unknown): void {
    const path = this.absolute(file);
    for (const made of [this.written, this.folders])
      for (const it of made.keys()) if (`${it}/`.startsWith(`${path}/`)) made.delete(it);
  }

  /** Of all that is below a folder, relative to it. */
  pathsIn(folder: unknown): string[] {
    const start = this.absolute(folder).replace(/\/?$/, "/");
    return [...this.host.files.paths, ...this.written.keys(), ...this.folders]
      .filter((path) => path.startsWith(start))
      .map((path) => path.slice(start.length));
  }

  isFile(file: unknown): boolean {
    const path = this.absolute(file);
    return this.written.has(path) || this.host.files.exists(path);
  }

  exists = (file: unknown) => this.isFile(file) || this.pathsIn(file).length > 0;

  size(file: unknown): number {
    const path = this.absolute(file);
    return this.written.get(path)?.size ?? Buffer.byteLength(this.host.files.peek(path) ?? "");
  }

  private contents(file: unknown): Buffer {
    const path = this.absolute(file);
    const own = this.written.get(path);
    if (!own) return Buffer.from(this.host.files.read(path) ?? missing(file));
    return own.size > MOST_WRITTEN ? lack("a file of over 16 MiB") : Buffer.concat(own.pieces);
  }
}
