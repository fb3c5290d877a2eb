// The inputs that changed programs have failed on. They rule most changes out, and pass none.

import { solve } from "../../../pkg/gridyard.js";
import type { ProgramFile, RunRequest, RunResult } from "../../../runner/protocol.ts";
import type { Runner } from "../../../runner/runner.ts";
import { type Attempt, type Checked, type Subject, TIME_LIMITS } from "../check.ts";

/** A changed program is taken for endless after this many times what it took before, and these milliseconds. */
const SLOWDOWN = 5;
const LEEWAY = 50;

interface Hurdle {
  input: string;
  answer: string;
  /** What the program took on it, unchanged. */
  milliseconds: number;
}

export class Hurdles {
  /** The one that ruled out the last change is first. */
  private all: Hurdle[];

  /** `startUp` is milliseconds, and enough to compile the program. */
  constructor(
    private runner: Runner,
    private faulty: Checked,
    private subject: Subject,
    { input, expected, milliseconds }: Attempt,
    private startUp: number,
    private signal: AbortSignal,
  ) {
    this.all = [{ input, answer: String(expected), milliseconds }];
  }

  async areClearedBy(changed: ProgramFile): Promise<boolean> {
    for (const hurdle of this.all) {
      const patience = LEEWAY + this.startUp + SLOWDOWN * hurdle.milliseconds;
      if (mentions(await this.run(hurdle.input, patience, changed), hurdle.answer)) continue;
      this.all = [hurdle, ...this.all.filter((it) => it !== hurdle)];
      return false;
    }
    return true;
  }

  /** Keeps the input if this run plainly failed on it, and says whether it did. */
  async addIfFailed({ input, awaited }: RunRequest, result: RunResult): Promise<boolean> {
    // A right program may print nothing for 0, and may fail where the other part has no answer.
    if (!awaited || awaited === "0" || mentions(result, awaited)) return false;
    const solved = solve(input, this.subject.puzzle);
    if ("error" in solved || solved.part1 === null || solved.part2 === null) return false;
    const { milliseconds } = await this.run(input, TIME_LIMITS.brief);
    this.all.push({ input, answer: awaited, milliseconds });
    return true;
  }

  private run(input: string, patience: number, changed?: ProgramFile) {
    const [{ way }, timeLimit] = [this.faulty, Math.min(patience, TIME_LIMITS.usual)];
    return this.runner.run({ input, way, timeLimit, changed }, { signal: this.signal });
  }
}

/** Whether the answer is anywhere in what it printed. */
function mentions({ output, errors }: RunResult, answer: string): boolean {
  const numbers = answer.split(",").map((it) => [...it].join("[,_]?"));
  return new RegExp(`(?<!\\d)${numbers.join("\\D{1,8}")}(?!\\d)`).test(`${output} ${errors}`);
}
