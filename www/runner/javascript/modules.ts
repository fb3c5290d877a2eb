// `require`, over the program's own files and the built-in modules.

import { basename, dirname, resolve } from "pathe";
import { isScript, ROOT } from "../paths.ts";
import { hoardWatch } from "./hoard.ts";
import { pathOfUrl } from "./node/disk.ts";
import type { Host } from "./node/host.ts";
import { lack, lacking, SandboxLacks } from "./node/lacking.ts";
import type { Recorder } from "./recorder.ts";
import type { Hooks, ScriptRun } from "./script.ts";
import { turnWatch } from "./turn-watch.ts";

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

export interface Module {
  exports: unknown;
  filename: string;
  id: string;
  path: string;
  /** The one that first required it. */
  parent: Module | null;
  /** While it, or a module that it imports, awaits at its top level. */
  pending?: Promise<unknown> | undefined;
  /** Gives the top-level variables that may hold its own functions. */
  declared?: () => object;
}

type Body = Generator<unknown> | AsyncGenerator<unknown>;

export class Modules {
  private loaded = new Map<string, Module>();
  private main: Module | undefined;
  private weigh: Hooks["weigh"];
  private turn: Hooks["turn"];

  constructor(
    private run: ScriptRun,
    private host: Host,
    private builtIns: Record<string, unknown>,
    private recorder: Recorder | undefined,
    /** It does not return. */
    private askFor: (path: string) => never,
  ) {
    this.weigh = hoardWatch(run.request.timeLimit);
    this.turn = turnWatch(run.request.timeLimit);
  }

  /** The first is the main one. */
  create(filename: string, parent: Module | null = null): Module {
    const id = this.main ? filename : ".";
    const module: Module = { exports: {}, filename, id, path: dirname(filename), parent };
    this.loaded.set(filename, module);
    this.main ??= module;
    return module;
  }

  /** Gives a promise only if the module has to wait. */
  evaluate(module: Module): Promise<unknown> | undefined {
    const { filename } = module;
    const path = filename.slice(ROOT.length + 1);
    // A script's text is not here, but reading it tells the page that it was used.
    const text = this.host.files.read(filename) ?? "";
    if (!isScript(path)) {
      module.exports = path.endsWith(".json") ? JSON.parse(text) : text;
      return undefined;
    }
    const { code, imports } = this.run.scripts[path] ?? this.askFor(path);
    const folder = dirname(filename);
    const nodeNames = [module.exports, this.requireFrom(filename), module, filename, folder];
    const args = [...nodeNames, this.hooksFor(module), this.recorder?.enterScript(path)];
    // biome-ignore lint/security/noGlobalEval: running the program is this worker's whole job
    const script = globalThis.eval(code);
    if (!imports) return void script.apply(module.exports, args);

    const body: Body = script(...args);
    body.next();
    // A module that is missing is reported from the line that imports it.
    const files = imports.flatMap((name) => this.find(name, folder) ?? []);
    const awaited = files.flatMap((file) => this.load(file).pending ?? []);
    const ran = awaited.length > 0 ? Promise.all(awaited).then(() => body.next()) : body.next();
    if (ran instanceof Promise) module.pending = ran.then(() => (module.pending = undefined));
    return module.pending;
  }

  requireFrom(filename: string) {
    const locate = (name: string) => this.find(name, dirname(filename)) ?? notFound(name);
    const require = (name: string): unknown => {
      const builtIn = this.builtIn(name);
      if (builtIn) return builtIn;
      if (this.run.absent.includes(name)) return lacking(name);
      const file = locate(name);
      const isNew = !this.loaded.has(file);
      const { exports, pending } = this.load(file, this.loaded.get(filename));
      return isNew && pending ? lack("require() of a module that awaits") : exports;
    };
    return Object.assign(require, {
      main: this.main,
      resolve: locate,
      cache: lacking("require.cache"),
    });
  }

  private load(filename: string, parent?: Module): Module {
    const known = this.loaded.get(filename);
    if (known) return known;
    const module = this.create(filename, parent);
    this.evaluate(module);
    return module;
  }

  private hooksFor(module: Module): Hooks {
    const { filename, exports } = module;
    const [folder, require] = [dirname(filename), this.requireFrom(filename)];
    const namespace = (name: string) => {
      const value = require(name);
      return Object(value).__esModule ? Object(value) : { ...Object(value), default: value };
    };
    const define = (name: string, get: () => unknown) =>
      Object.defineProperty(exports, name, { get, enumerable: true });
    return {
      namespace,
      weigh: this.weigh,
      turn: this.turn,
      wait: () => this.host.loop.skip(1),
      meta: {
        url: `file://${filename}`,
        ...{ filename, path: filename, dirname: folder, dir: folder, file: basename(filename) },
        main: module === this.main,
        resolve: (name: string) => `file://${resolve(folder, name)}`,
      },
      import: async (name) => {
        await null;
        const file = this.find(pathOfUrl(name), folder);
        if (file) await this.load(file).pending;
        return namespace(file ?? name);
      },
      export(getters) {
        Object.defineProperty(exports, "__esModule", { value: true });
        for (const [name, get] of Object.entries(getters)) define(name, get);
      },
      exportAll(source) {
        const all = namespace(source);
        for (const name of Object.keys(all))
          if (name !== "default" && !Object.hasOwn(Object(exports), name))
            define(name, () => all[name]);
      },
      declare: (declared) => Object.assign(module, { declared }),
    };
  }

  private builtIn(name: string): unknown {
    const bare = name.replace(/^node:/, "");
    return Object.hasOwn(this.builtIns, bare) ? this.builtIns[bare] : undefined;
  }

  /** Gives nothing for a built-in module. */
  private find(name: string, folder: string): string | undefined {
    if (name.startsWith("node:") || this.builtIn(name)) return undefined;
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
    return found ?? (/\.(txt|in)$/.test(name) ? resolve(folder, name) : undefined);
  }

  private isMain(filename: string): boolean {
    return filename === this.main?.filename;
  }
}

/** A program may catch the lack of a package, as it may where that is not installed. */
function notFound(name: string): never {
  if (name.startsWith("node:")) lack(name);
  throw Object.assign(new SandboxLacks("module", name), { code: "MODULE_NOT_FOUND" });
}
