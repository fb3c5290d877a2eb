// Whether the checker passes a changed program on its small inputs.

import type { ProgramFile, Project } from "../../../runner/protocol.ts";
import type { Runner } from "../../../runner/runner.ts";
import { check, type Subject, TIME_LIMITS } from "../check.ts";
import type { Hurdles } from "./hurdles.ts";

/** Gives the number of inputs that it is right on, unless one fails. */
export async function trial(
  runner: Runner,
  project: Project,
  changed: ProgramFile,
  subject: Subject,
  hurdles: Hurdles,
  signal: AbortSignal,
): Promise<number | undefined> {
  const end = new AbortController();
  // A run that is aborted takes its worker down, so a trial that has failed ends between two.
  const run: Runner["run"] = async (request, control) => {
    end.signal.throwIfAborted();
    const timeLimit = Math.min(request.timeLimit, TIME_LIMITS.usual);
    const result = await runner.run({ ...request, changed, timeLimit }, { ...control, signal });
    if (await hurdles.addIfFailed(request, result)) end.abort();
    return result;
  };
  const { verdict, passed } = (await check({ run }, project, subject, end.signal)).result
    .conclusion;
  return verdict.kind === "right" && !end.signal.aborted ? passed : undefined;
}
