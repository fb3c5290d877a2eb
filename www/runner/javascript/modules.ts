// `require`, over the program's own files and the built-in modules.

import { basename, dirname, resolve } from "pathe";
import { isScript, ROOT } from "../paths.ts";
import type { Host } from "./node/host.ts";
import { SandboxLacks } from "./node/lacking.ts";
import type { Recorder } from "./recorder.ts";
import type { ScriptRun } from "./script.ts";

const ENDINGS = [
  "",
  ".js",
  ".ts",
  ".mjs",
  ".cjs",
  ".mts",
  ".cts",
  ".json",
  "/index.js",
  "/index.ts",
];

const MOST_ARRAY_BYTES = 2 ** 30;
const BYTES_PER_ITEM = 8;

export interface Module {
  exports: unknown;
  filename: string;
  /** Settles when a script that awaits has run to its end. */
  finished?: Promise<unknown>;
  /** Gives the value of a top-level name. */
  lookUp?: (name: string) => unknown;
}

export class Modules {
  private loaded = new Map<string, Module>();
  private main: Module | undefined;
  private arrayBytes = 0;

  constructor(
    private run: ScriptRun,
    private host: Host,
    private builtIns: Record<string, unknown>,
    private recorder: Recorder | undefined,
    /** It does not return. */
    private askFor: (path: string) => never,
  ) {}

  /**
   * A worker cannot ask how much memory it uses, and running out crashes its process. This catches
   * the quick ways of getting there, and the time limit most of the slow ones.
   */
  private weigh = (array: { length?: number; byteLength?: number }) => {
    this.arrayBytes += array.byteLength ?? (array.length ?? 0) * BYTES_PER_ITEM;
    if (this.arrayBytes > MOST_ARRAY_BYTES)
      throw new RangeError("out of memory: it has made 1 GiB of arrays");
    return array;
  };

  load(filename: string): Module {
    const known = this.loaded.get(filename);
    if (known) return known;
    const module: Module = { exports: {}, filename };
    this.loaded.set(filename, module);
    this.main ??= module;
    const path = filename.slice(ROOT.length + 1);
    if (!isScript(path)) {
      const text = this.host.files.read(filename) ?? "";
      module.exports = path.endsWith(".json") ? JSON.parse(text) : text;
      return module;
    }
    const folder = dirname(filename);
    const meta = {
      url: `file://${filename}`,
      ...{ filename, path: filename, dirname: folder, dir: folder },
      main: module === this.main,
      resolve: (name: string) => `file://${resolve(folder, name)}`,
    };
    const expose = (lookUp: Module["lookUp"]) => Object.assign(module, { lookUp });
    // biome-ignore lint/security/noGlobalEval: running the program is this worker's whole job
    const body = globalThis.eval(this.run.scripts[path] ?? this.askFor(path));
    const nodeNames = [module.exports, this.requireFrom(filename), module, filename, folder];
    const script = this.recorder?.enterScript(path);
    module.finished = body.call(module.exports, ...nodeNames, meta, expose, this.weigh, script);
    return module;
  }

  requireFrom(filename: string) {
    const find = (name: string) => this.find(name, dirname(filename));
    const require = (name: string): unknown => {
      const bare = name.replace(/^node:/, "");
      return Object.hasOwn(this.builtIns, bare)
        ? this.builtIns[bare]
        : this.load(find(name)).exports;
    };
    return Object.assign(require, { main: this.main, resolve: find });
  }

  private find(name: string, folder: string): string {
    const paths = this.host.files.paths;
    // TypeScript imports `a.ts` as `a.js`.
    const stems = [name, name.replace(/\.[cm]?js$/, "")];
    const exact = stems.flatMap((stem) => ENDINGS.map((ending) => resolve(folder, stem) + ending));
    // An alias, or a file that was dropped without its folder, is found by its last part.
    const last = stems.map((stem) => `/${basename(stem).replace(/^[@#~]/, "")}`);
    const loose = last.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
    const found =
      exact.find((path) => paths.includes(path)) ??
      loose.flatMap((end) => paths.filter((it) => it.endsWith(end) && !this.isMain(it)))[0];
    if (found) return found;
    if (/\.(txt|in)$/.test(name)) return resolve(folder, name);
    throw new SandboxLacks(name.startsWith("node:") ? "feature" : "module", name);
  }

  private isMain(filename: string): boolean {
    return filename === this.main?.filename;
  }
}
