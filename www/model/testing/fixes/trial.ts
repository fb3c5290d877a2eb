// Whether the checker passes a program on its small inputs. It ends at the first that fails.

import type { CheckRequest } from "../../../pkg/gridyard.js";
import type { Project } from "../../../runner/protocol.ts";
import type { Runner } from "../../../runner/runner.ts";
import { type Checked, check, endingsOf, type Subject } from "../check.ts";
import type { Hurdles } from "./hurdles.ts";

export interface Trial extends Checked {
  hasPassed: boolean;
}

/** `hurdles` are for a program that has been changed. */
export async function trial(
  runner: Pick<Runner, "run">,
  project: Project,
  subject: Subject,
  signal: AbortSignal,
  hurdles?: Hurdles,
): Promise<Trial> {
  const mayPad = hurdles?.needsOfficialSize ?? true;
  const end = new AbortController();
  let [hasPassed, endings]: [boolean, string?] = [false];
  const onRequest = ({ phase: { kind }, input, soFar }: CheckRequest) => {
    const isJudging = kind === "retesting" || kind === "testing";
    if (isJudging) endings ??= endingsOf(input);
    const isSettling = !endings && (kind === "settling" || (mayPad && kind === "enlarging"));
    // After a failure, the checker goes on to other line endings, or to another phase.
    if (isSettling || (isJudging && endingsOf(input) === endings) || end.signal.aborted) return;
    hasPassed = soFar?.conclusion.verdict.kind === "tooSlow";
    end.abort();
  };
  // A run that is aborted takes its worker down, so the trial ends between two.
  const run: Runner["run"] = async (request, control) => {
    end.signal.throwIfAborted();
    const result = await runner.run(request, { ...control, signal });
    if (await hurdles?.addIfFailed(request, result)) end.abort();
    return result;
  };
  const listener = { onRequest, async onSoFar() {}, onPrinted() {} };
  const checked = await check(
    { run },
    project,
    { ...subject, own: undefined },
    end.signal,
    listener,
  );
  return { ...checked, hasPassed };
}
