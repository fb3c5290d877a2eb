// Pyodide's file system, made to behave as `ProgramFiles` says, and wiped between runs.

import { dirname, resolve } from "pathe";
import type { PyodideAPI } from "pyodide";
import { ROOT } from "../paths.ts";
import type { ProgramFile } from "../protocol.ts";
import type { ProgramFiles } from "../worker/files.ts";

/** Python's own. */
const SYSTEM = /^\/(lib|dev|proc|etc|usr)(\/|$)/;
/** Of `open`'s flags. */
const [WRITE_ONLY, READ_WRITE, CREATE, EXCLUSIVE, TRUNCATE] = [0o1, 0o2, 0o100, 0o200, 0o1000];

interface FileSystem {
  open(path: unknown, flags: unknown, mode?: number): unknown;
  read(stream: { path: string }, ...rest: unknown[]): number;
  stat(path: string, isLink?: boolean): { mode: number };
  chdir(path: string): void;
  cwd(): string;
  mkdirTree(path: string): void;
  writeFile(path: string, text: string): void;
  readdir(path: string): string[];
  unlink(path: string): void;
  rmdir(path: string): void;
  isDir(mode: number): boolean;
  analyzePath(path: string): { exists: boolean };
}

export class Disk {
  /** The program's files that were read between runs, as a library is. Their paths are relative. */
  readonly preloaded = new Set<string>();
  /** Absent between runs, and while this class itself uses the disk. */
  private files: ProgramFiles | undefined;
  private fs: FileSystem;
  private own = new Map<string, string>();
  /** By the program, and by this class, in the present run. */
  private written = new Set<string>();
  private replaced = new Set<string>();
  /** Opened with "r+" or "a+". Such a file may be a log, so only a read counts as taking the input. */
  private updated = new Set<string>();

  constructor(pyodide: PyodideAPI) {
    const fs = pyodide.FS as unknown as FileSystem;
    const { open, read, stat, chdir } = fs;
    this.fs = fs;
    fs.open = (path, flags, mode) => {
      const isPreloaded =
        !this.files && !(Number(flags) & WRITE_ONLY) && this.own.has(String(path));
      if (isPreloaded) this.preloaded.add(String(path).slice(ROOT.length + 1));
      const found = this.before(path, (files, absolute) => {
        if (Number(flags) & READ_WRITE) this.prepareToUpdate(files, absolute, Number(flags));
        else if (Number(flags) & WRITE_ONLY) this.prepareToWrite(absolute);
        else if (!this.written.has(absolute)) this.put(absolute, files.read(absolute));
      });
      return open.call(fs, found, flags, mode);
    };
    fs.read = (stream, ...rest) => {
      const length = read.call(fs, stream, ...rest);
      if (length > 0 && this.updated.has(stream.path)) this.files?.read(stream.path);
      return length;
    };
    fs.stat = (path, isLink) => {
      const found = this.before(path, (files, absolute) => {
        const isNew = !this.written.has(absolute) && files.exists(absolute);
        if (isNew) this.put(absolute, files.peek(absolute));
      });
      return stat.call(fs, found, isLink);
    };
    fs.chdir = (path) => {
      chdir.call(
        fs,
        this.before(path, (_, absolute) => fs.mkdirTree(absolute)),
      );
    };
  }

  load(files: ProgramFile[]): void {
    this.preloaded.clear();
    this.own = new Map();
    this.wipe();
    this.own = new Map(files.map(({ path, text }) => [`${ROOT}/${path}`, text]));
    this.wipe();
  }

  during<T>(files: ProgramFiles, run: () => T): T {
    this.files = files;
    const result = run();
    this.files = undefined;
    this.wipe();
    return result;
  }

  /** Gives the path to use instead, in which the backslashes of Windows are slashes. */
  private before<T>(path: T, prepare: (files: ProgramFiles, absolute: string) => void): T | string {
    const { files, fs } = this;
    const absolute = typeof path === "string" ? resolve(fs.cwd(), path) : "";
    if (!files || absolute === "" || SYSTEM.test(absolute)) return path;
    this.files = undefined;
    try {
      const isFolder = fs.analyzePath(absolute).exists && fs.isDir(fs.stat(absolute).mode);
      if (!isFolder) prepare(files, absolute);
      return absolute;
    } finally {
      this.files = files;
    }
  }

  private prepareToUpdate(files: ProgramFiles, path: string, flags: number): void {
    const isFresh = flags & (TRUNCATE | EXCLUSIVE) || (flags & CREATE && !files.exists(path));
    if (!isFresh && !this.written.has(path)) {
      this.put(path, files.peek(path));
      this.updated.add(path);
    }
    this.prepareToWrite(path);
  }

  private prepareToWrite(path: string): void {
    this.written.add(path);
    this.fs.mkdirTree(dirname(path));
  }

  private put(path: string, text: string | undefined): void {
    if (text === undefined || text === this.own.get(path) || this.replaced.has(path)) return;
    this.replaced.add(path);
    this.write(path, text);
  }

  private write(path: string, text: string): void {
    this.fs.mkdirTree(dirname(path));
    this.fs.writeFile(path, text);
  }

  /** Leaves the program's own files, as they came, and nothing else. */
  private wipe(): void {
    const { fs } = this;
    const intact = new Set<string>();
    const clear = (folder: string): void => {
      for (const name of fs.readdir(folder || "/").filter((it) => it !== "." && it !== "..")) {
        const path = `${folder}/${name}`;
        if (SYSTEM.test(path)) continue;
        if (fs.isDir(fs.stat(path, true).mode)) {
          clear(path);
          if (fs.readdir(path).length === 2) fs.rmdir(path);
        } else if (this.own.has(path) && !this.written.has(path) && !this.replaced.has(path))
          intact.add(path);
        else fs.unlink(path);
      }
    };
    fs.chdir("/");
    clear("");
    for (const folder of ["/tmp", "/home"]) fs.mkdirTree(folder);
    for (const [path, text] of this.own) if (!intact.has(path)) this.write(path, text);
    this.written.clear();
    this.replaced.clear();
    this.updated.clear();
  }
}
