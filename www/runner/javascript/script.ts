// A script as the page compiles it for the worker.

import type { Place, Project, RunRequest } from "../protocol.ts";

export interface Site extends Place {
  /** Whether it may change an object. If not, only a variable that it rebinds is read again. */
  mutates: boolean;
}

export interface ScriptRun {
  project: Project;
  /** By path. Each is the text of a function that takes `SCRIPT_PARAMETERS`. */
  scripts: Record<string, string>;
  sites: Site[];
  request: RunRequest;
}

/** The name by which instrumented code, this many functions deep, reaches the recorder. */
export const handleAt = (depth: number) => `__gridyard${depth}`;

export const META = "__gridyardMeta";
/** Takes a function that looks up the script's top-level names. */
export const EXPOSE = "__gridyardExpose";
/** Takes each array that is made by its length, and gives it back. */
export const WEIGH = "__gridyardWeigh";
export const NODE_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
export const SCRIPT_PARAMETERS = [...NODE_NAMES, META, EXPOSE, WEIGH, handleAt(0)];

/** What stack traces call a script. */
export const SOURCE_PREFIX = "program:/";
