// One test of a program, from loading its runner to the place of its fault.

import {
  __withoutCodes,
  type Mistake,
  type PrintedLine,
  type PuzzleDescription,
} from "../../pkg/gridyard.js";
import { isCode, isLibrary } from "../../runner/paths.ts";
import type { ProgramFile, Project } from "../../runner/protocol.ts";
import type { Language, Loading, Runner } from "../../runner/runner.ts";
import { isCrash } from "../engine/problems.ts";
import { type Checked, check, type Subject, TIME_LIMITS, withoutEndings } from "./check.ts";
import type { Follower } from "./follower.ts";
import { type Location, locate } from "./locate.ts";
import type { SearchRuns } from "./locate-in-search.ts";
import { describeSettled } from "./settled-words.ts";
import { type Substitution, substitutionsIn } from "./typed-input.ts";
import { describeOwnInput, describePhase, type Verdict, verdictOf } from "./verdict.ts";

const MENDED = "It now passes the input that failed last time.";

export interface Outcome {
  verdict: Verdict;
  /** While a long run goes on, the verdict is what it would be if that were stopped. */
  soFar?: { passed: number };
  own?: { result: string; detail: string };
  settled?: string;
  printed: PrintedLine[];
  /** The names of those that could be called, where that may help. */
  functions: string[];
  mistakes: Mistake[];
  substitutions: (Substitution & { file: string })[];
  location?: Location | undefined;
}

export interface Progress extends Loading {
  /** Among the small inputs, how many it has got right. */
  passed?: number;
  /** Of the present run. */
  startedAt?: number;
  timeLimit?: number;
  lastLine?: string | undefined;
}

export interface TestListener {
  onProgress(progress: Progress): void;
  /** With nothing, the test was stopped before it knew anything. */
  onOutcome(outcome: Outcome | undefined): void;
}

export class TestRun {
  private located: { input: string; location: Location | undefined } | undefined;
  private lastPlaced: Outcome | undefined;
  private progress: Progress = { what: "", share: undefined };

  constructor(
    private runner: Runner,
    private language: Language,
    private project: Project,
    private puzzle: PuzzleDescription,
    private subject: Subject,
    private signal: AbortSignal,
    private listener: TestListener,
    private follower: Follower,
  ) {}

  async run(): Promise<void> {
    const { runner, project, subject, signal, listener } = this;
    const checked = await check(runner, project, subject, signal, {
      onRequest: ({ phase, passed, patience }) =>
        this.show({
          ...describePhase(phase),
          ...(phase.kind === "testing" && { passed }),
          startedAt: Date.now(),
          timeLimit: TIME_LIMITS[patience],
        }),
      onSoFar: async (soFar) => {
        const outcome = await this.outcomeOf(soFar);
        listener.onOutcome(
          outcome && { ...outcome, soFar: { passed: soFar.result.conclusion.passed } },
        );
      },
      onPrinted: ({ output }) => this.show({ ...this.progress, lastLine: lastLineOf(output) }),
    });
    listener.onOutcome(await this.outcomeOf(checked));
  }

  private show(progress: Progress): void {
    this.progress = progress;
    this.listener.onProgress(progress);
  }

  private async outcomeOf(checked: Checked): Promise<Outcome | undefined> {
    const { language, project, subject } = this;
    const { conclusion, mistakes } = checked.result;
    const verdict = verdictOf(checked, language, subject.part);
    if (!verdict) return undefined;
    const earlier = withoutEndings(subject.earlierFailure ?? "");
    if (conclusion.rightInputs.some((it) => withoutEndings(it) === earlier))
      verdict.notes.unshift(verdict.counterexample ? `${MENDED} This is another.` : MENDED);
    const isUsed = ({ path }: ProgramFile) =>
      path === project.main || (isCode(path) && !isLibrary(path) && this.runner.loaded.has(path));
    const typedIn = ({ path: file, text }: ProgramFile) =>
      substitutionsIn(text, language, subject.puzzle).map((it) => ({ ...it, file }));
    const mayCall = checked.way.calls || verdict.kind === "Cannot test";
    const hasRun = verdict.crash?.cause !== "syntax";
    const unplaced = {
      verdict,
      mistakes,
      ...(hasRun && { settled: describeSettled(checked, project.main) }),
      own: describeOwnInput(checked, subject.own !== undefined),
      printed: conclusion.settled.printed,
      functions: mayCall ? checked.functions.map(({ name }) => name) : [],
      substitutions:
        verdict.cure === "substitute" ? project.files.filter(isUsed).flatMap(typedIn) : [],
    };
    const onLongRun = (what: string, location?: Location) => {
      if (location) this.lastPlaced = { ...unplaced, location };
      this.listener.onOutcome({ ...unplaced, location, soFar: { passed: conclusion.passed } });
      this.show({ what, share: undefined });
    };
    const outcome = { ...unplaced, location: await this.locationOf(checked, verdict, onLongRun) };
    if (outcome.location) this.lastPlaced = outcome;
    // Once it is stopped, a smaller input cannot be followed, and says less than one that was.
    return this.signal.aborted && verdict.counterexample ? (this.lastPlaced ?? outcome) : outcome;
  }

  private async locationOf(
    checked: Checked,
    { counterexample, crash }: Verdict,
    onLongRun: SearchRuns["onLongRun"],
  ) {
    const { runner, puzzle, subject, signal, follower } = this;
    // Another run would only use up the sandbox again.
    if (!counterexample || crash?.cause === "exhausted") return undefined;
    const { input } = counterexample.case;
    if (this.located?.input !== input) {
      this.show({ what: "Following its variables", share: undefined });
      const location = await locate(
        runner,
        puzzle,
        subject.part,
        checked,
        counterexample,
        signal,
        follower,
        onLongRun,
      )
        // The verdict stands without a place.
        .catch((thrown) => (isCrash(thrown) ? Promise.reject(thrown) : undefined));
      this.located = { input, location };
    }
    return this.located.location;
  }
}

const lastLineOf = (output: string) =>
  output
    .slice(-300)
    .split(/[\r\n]/)
    .map((line) => __withoutCodes(line))
    .findLast((line) => line.trim() !== "");
