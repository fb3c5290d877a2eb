import type { Project, RunRequest } from "../protocol.ts";

export type PythonMessage =
  | { start: { pyodide: Record<string, ArrayBuffer>; harness: Record<string, string> } }
  | { wheel: ArrayBuffer }
  | { project: Project }
  | { request: RunRequest };

/** Milliseconds for which a program that has printed the awaited answer must be quiet. */
export const QUIET_TIME = 50;
