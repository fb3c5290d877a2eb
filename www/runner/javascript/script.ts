// A script as the page compiles it for the worker.

import type { Place, Project, RunRequest } from "../protocol.ts";

export interface Site extends Place {
  /** Whether it may change an object. If not, only a variable that it rebinds is read again. */
  mutates: boolean;
  /** Whether it leaves a loop or a function. */
  exits: boolean;
  loops: boolean;
  /** Whether it adds to a number or a collection. */
  adds: boolean;
  /** Its variables and fields, as `guard.x`. What it adds to comes first. */
  reads: string[];
  /** Whether it has arithmetic, a comparison or a call, and does not only hand a value on. */
  computes: boolean;
}

export interface Script {
  /**
   * A function that takes `SCRIPT_PARAMETERS`. That of an ES module is a generator, which pauses
   * once its exports are in place, so that what it imports can run first.
   */
  code: string;
  /** Only for an ES module. */
  imports?: string[];
}

export interface ScriptRun {
  project: Project;
  /** By path. */
  scripts: Record<string, Script>;
  sites: Site[];
  /** Packages that are not here, and may be imported all the same. */
  absent: string[];
  request: RunRequest;
}

/** What compiled code calls, by the name `HOOKS`. */
export interface Hooks {
  meta: object;
  import(name: string): Promise<unknown>;
  /** What `import * as` would give. */
  namespace(name: string): unknown;
  export(getters: Record<string, () => unknown>): void;
  exportAll(name: string): void;
  /** Takes a function that gives the script's top-level variables. */
  declare(variables: () => object): void;
  /** Takes each array that is made by its length, and gives it back. */
  weigh<T extends object>(array: T): T;
  /** Called in each turn of a loop that only watches the clock. */
  wait(): void;
  /** Called in each turn of any loop of a changed script. */
  turn(): void;
}

/** The name by which instrumented code, this many functions deep, reaches the recorder. */
export const handleAt = (depth: number) => `__gridyard${depth}`;

export const HOOKS = "__gridyard";
export const NODE_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
export const SCRIPT_PARAMETERS = [...NODE_NAMES, HOOKS, handleAt(0)];

/** What stack traces call a script. */
export const SOURCE_PREFIX = "program:/";
