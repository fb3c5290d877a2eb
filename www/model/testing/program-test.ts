// "Test my program": the program, its test, and what that found.

import { batch, computed, signal } from "@preact/signals";
import type { Problem, PuzzleDescription } from "../../pkg/gridyard.js";
import type { ProgramFile, Project } from "../../runner/protocol.ts";
import type { Language, Runner } from "../../runner/runner.ts";
import type { Choices, Draft } from "../documents/program.ts";
import { isCrash, problemIn } from "../engine/problems.ts";
import { puzzleNamed, startOf } from "../engine/puzzles.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Subject } from "./check.ts";
import { type DroppedFile, likeliestMain, readDropped } from "./dropped-files.ts";
import type { Example } from "./examples/index.ts";
import { LANGUAGE_NAMES } from "./language.ts";
import { languageOf, projectOf } from "./project.ts";
import { SavedPrograms } from "./saved-programs.ts";
import { type Outcome, type Progress, type TestListener, TestRun } from "./test-run.ts";
import type { Substitution } from "./typed-input.ts";
import { cannotTest } from "./verdict.ts";

export interface Report extends Outcome {
  puzzle: PuzzleDescription;
  part: number;
  /** As it was when it was tested. */
  project: Project;
}

export class ProgramTest {
  readonly programs: SavedPrograms;
  readonly language = computed(() => languageOf(this.programs.draft.value));
  /** A function and a line are chosen for one part. */
  readonly choices = computed<Choices>(() => {
    const { part, ...choices } = this.programs.draft.value.choices ?? {};
    const isForThisPart = part === this.workspace.player.session.openPart.value?.info.part;
    return isForThisPart ? choices : { arguments: choices.arguments };
  });
  readonly progress = signal<Progress | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  /** What a test that was stopped has to say. */
  readonly news = signal("");
  /** Why the last files were not taken. */
  readonly refusal = signal<Problem | undefined>(undefined);
  private running: AbortController | undefined;
  private testedPart: number | undefined;

  constructor(
    private workspace: Workspace,
    private runnerFor: (language: Language) => Promise<Runner>,
  ) {
    this.programs = new SavedPrograms(workspace);
    // A report stays beside its own failing input, and beside nothing else.
    watch(workspace.document, ({ history }) => {
      if (history.shownText.value !== this.report.value?.verdict.counterexample?.case.input)
        this.forget();
    });
    watch(workspace.player.session.openPart, (openPart) => {
      if (openPart && openPart.info.part !== this.testedPart) this.forget();
    });
  }

  /** With `isReplacement`, much of the old text is gone, so it is kept as a version of its own. */
  edit(source: string, isReplacement: boolean): void {
    this.refusal.value = undefined;
    if (isReplacement) this.programs.replace({ source, ...this.forAnotherProgram() });
    else this.programs.change({ source });
  }

  choose(change: Choices): void {
    const part = this.workspace.player.session.openPart.value?.info.part;
    this.programs.change({ choices: { ...this.choices.value, ...change, part } });
  }

  chooseAndRun(change: Choices): Promise<void> {
    this.forget();
    this.choose(change);
    return this.run();
  }

  async addFiles(dropped: DroppedFile[]): Promise<void> {
    try {
      const warnings: Problem[] = [];
      this.take(await readDropped(dropped, (problem) => warnings.push(problem)));
      this.refusal.value = warnings[0];
    } catch (thrown) {
      this.refusal.value = problemIn(thrown);
    }
  }

  /** The one in the editor goes back among the files. */
  chooseMain(path: string): void {
    const { files } = projectOf(this.programs.draft.value);
    const source = files.find((file) => file.path === path)?.text ?? "";
    const isPasted = (file: ProgramFile) => !this.programs.draft.value.path && file === files[0];
    this.programs.replace({
      ...this.forAnotherProgram(),
      isFromLink: this.programs.draft.value.isFromLink,
      source,
      path,
      helpers: files.filter((it) => it.path !== path && !isPasted(it)),
    });
  }

  removeFiles(): void {
    this.programs.replace({ helpers: [], path: undefined });
  }

  /** It gets a document of its own, so that it touches nobody's work. */
  tryExample({ language, puzzle, part, source }: Example): Promise<void> {
    const [input, name] = [
      puzzleNamed(puzzle).examples[0]?.text ?? "",
      `A faulty ${LANGUAGE_NAMES[language]} solver`,
    ];
    this.workspace.createFromMoment({ doc: startOf(puzzle, input, part), name }, "gallery");
    this.programs.replace({
      source,
      helpers: [],
      path: undefined,
      failing: undefined,
      ...this.forAnotherProgram(),
      choices: undefined,
    });
    return this.run();
  }

  substitute({ source }: Substitution): Promise<void> {
    this.programs.replace({ source });
    return this.run();
  }

  /** Opens the failing input as a document, with the program, at the step that goes wrong. */
  showOnBoard(): void {
    const { puzzle, part, verdict, location } = this.report.value ?? {};
    const input = verdict?.counterexample?.case.input;
    if (!puzzle || input === undefined) return;
    const fault = location?.fault;
    const doc = {
      ...startOf(puzzle.id, input, part),
      position: fault?.step ?? Number.MAX_SAFE_INTEGER,
    };
    const { workspace } = this;
    if (workspace.document.value.history.shownText.value !== input) {
      workspace.createFromMoment({ doc: { ...doc, position: 0 }, name: "Failing input" }, "own");
      this.programs.change({ failing: input });
    }
    const session = workspace.player.paused();
    session.switchPart(doc.part);
    session.seek(Math.min(doc.position, session.board.value?.length ?? 0));
    session.finishSeek();
    workspace.player.marks.value = fault?.pictures.wrongCells ?? [];
  }

  stop(): void {
    this.running?.abort();
  }

  async run(): Promise<void> {
    const openPart = this.workspace.player.session.openPart.value;
    const { draft } = this.programs;
    if (!openPart || this.running || draft.value.source.trim() === "") return;
    const control = new AbortController();
    const project = projectOf(draft.value);
    const { puzzle, info } = openPart;
    const isExample = this.workspace.document.value.origin.value === "gallery";
    const subject = {
      puzzle: puzzle.id,
      part: info.part,
      own: isExample ? undefined : openPart.text,
      earlierFailure: draft.value.failing,
      choices: this.choices.value,
    };
    const listener: TestListener = {
      onProgress: (progress) => {
        if (this.running === control) this.progress.value = progress;
      },
      onOutcome: (outcome) => {
        if (this.running !== control) return;
        this.report.value = outcome && { ...outcome, puzzle, part: info.part, project };
        const failing = outcome?.verdict.counterexample?.case.input;
        if (outcome?.settled)
          this.programs.change({ settled: outcome.settled, ...(failing && { failing }) });
      },
    };
    this.forget();
    this.running = control;
    this.testedPart = info.part;
    this.programs.keep();
    try {
      await this.test(project, subject, puzzle, control.signal, listener);
    } finally {
      if (this.running === control) this.finish(control.signal.aborted);
    }
  }

  private async test(
    project: Project,
    subject: Subject,
    puzzle: PuzzleDescription,
    signal: AbortSignal,
    listener: TestListener,
  ): Promise<void> {
    const language = this.language.value;
    const refuse = (summary: string, advice: string) =>
      listener.onOutcome({ ...NOTHING_FOUND, verdict: cannotTest(summary, advice) });
    if (typeof language !== "string")
      return refuse(
        `this looks like ${language.name}, and only Python, JavaScript and TypeScript run here.`,
        "The command line tests a program in any language.",
      );
    let advice = "Check your connection, and run the test again.";
    try {
      listener.onProgress({ what: "Loading", share: undefined });
      const runner = await this.runnerFor(language);
      await runner.load(project, signal, listener.onProgress);
      advice = "That is no fault of your program's. Run the test again, or use the command line.";
      await new TestRun(runner, language, project, puzzle, subject, signal, listener).run();
    } catch (thrown) {
      if (isCrash(thrown)) throw thrown;
      const cause = thrown instanceof Error ? thrown.message : String(thrown);
      if (!signal.aborted) refuse(`the runner failed: ${cause}.`, advice);
    }
  }

  private finish(isStopped: boolean): void {
    this.running = undefined;
    this.programs.seal();
    batch(() => {
      this.progress.value = undefined;
      if (isStopped && !this.report.value) this.news.value = "Stopped.";
    });
  }

  /** The arguments stay, since they are on show. */
  private forAnotherProgram(): Partial<Draft> {
    const choices = { arguments: this.choices.value.arguments };
    return { choices, settled: undefined, isFromLink: undefined };
  }

  private forget(): void {
    this.running?.abort();
    this.running = undefined;
    batch(() => {
      this.progress.value = this.report.value = undefined;
      this.news.value = "";
    });
  }

  private take(files: ProgramFile[]): void {
    const openPart = this.workspace.player.session.openPart.value;
    const { source, path, helpers } = this.programs.draft.value;
    const fresh = new Map(files.map((file) => [file.path, file]));
    const likeliest = openPart && likeliestMain(files, openPart.puzzle, openPart.info.part);
    // Files that join a program are its helpers, unless one of them is that program, or this day's.
    const main =
      fresh.get(path ?? "") ??
      files.find(({ text }) => text.trim() !== "" && text.trim() === source.trim()) ??
      (source.trim() === "" || likeliest?.hasDay ? likeliest : undefined);
    const kept = helpers.filter((it) => !fresh.has(it.path));
    const others = [...kept, ...files.filter((it) => it.path !== main?.path)];
    this.programs.replace({
      helpers: others,
      ...(main && { source: main.text, path: main.path, ...this.forAnotherProgram() }),
    });
  }
}

const NOTHING_FOUND = { printed: [], functions: [], mistakes: [], substitutions: [] };
