// Pyodide's file system, made to behave as `ProgramFiles` says, and wiped between runs.

import { dirname, resolve } from "pathe";
import type { PyodideAPI } from "pyodide";
import { ROOT } from "../paths.ts";
import type { ProgramFile } from "../protocol.ts";
import type { ProgramFiles } from "../worker/files.ts";

/** Python's own. */
const SYSTEM = /^\/(lib|dev|proc|etc|usr)(\/|$)/;
/** The bits of `open`'s flags that ask for writing. */
const WRITES = 0b11;

interface FileSystem {
  open(path: unknown, flags: unknown, mode?: number): unknown;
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
  /** Absent between runs, and while this class itself uses the disk. */
  private files: ProgramFiles | undefined;
  private fs: FileSystem;
  private own = new Map<string, string>();
  /** By the program, and by this class, in the present run. */
  private written = new Set<string>();
  private replaced = new Set<string>();

  constructor(pyodide: PyodideAPI) {
    const fs = pyodide.FS as unknown as FileSystem;
    const { open, stat, chdir } = fs;
    this.fs = fs;
    fs.open = (path, flags, mode) => {
      const found = this.before(path, (files, absolute) => {
        if (Number(flags) & WRITES) this.prepareToWrite(absolute);
        else if (!this.written.has(absolute)) this.put(absolute, files.read(absolute));
      });
      return open.call(fs, found, flags, mode);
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
  }
}
