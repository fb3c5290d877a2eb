// What the model asks of a language.

import type { Printed, Project, RunRequest, RunResult } from "./protocol.ts";

export type Language = "python" | "javascript" | "typescript";

export interface RunControl {
  signal: AbortSignal;
  /** Whether a program that has printed this much may be stopped. */
  isAnswered?(printed: Printed): boolean;
  /** From time to time, with all that it has printed. */
  onPrinted?(printed: Printed): void;
}

export interface Loading {
  what: string;
  /** From 0 to 1, while that is known. */
  share: number | undefined;
}

export type TimedResult = RunResult & { milliseconds: number };

export interface Runner {
  /** The paths of the files that any run of the present program has imported or read. */
  readonly loaded: ReadonlySet<string>;
  /** Takes a program for the runs that follow. */
  load(project: Project, signal: AbortSignal, report: (loading: Loading) => void): Promise<void>;
  /** Each run starts clean. Rejects if the signal is aborted, or if the sandbox cannot start. */
  run(request: RunRequest, control: RunControl): Promise<TimedResult>;
  close(): void;
}
