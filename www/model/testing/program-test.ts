// "Test my program": the program, its test, and what that found.

import { batch, computed, signal } from "@preact/signals";
import type { Mistake, Problem, PuzzleDescription } from "../../pkg/gridyard.js";
import type { ProgramFile, Project } from "../../runner/protocol.ts";
import type { Language, Loading, Runner } from "../../runner/runner.ts";
import { isCrash, problemIn } from "../engine/problems.ts";
import { puzzleNamed, startOf } from "../engine/puzzles.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { check, type Subject } from "./check.ts";
import { type DroppedFile, likeliestMain, readDropped } from "./dropped-files.ts";
import type { Example } from "./examples/index.ts";
import { LANGUAGE_NAMES } from "./language.ts";
import { type Location, locate } from "./locate.ts";
import { languageOf, projectOf } from "./project.ts";
import { SavedPrograms } from "./saved-programs.ts";
import { type Substitution, substitutionsIn } from "./typed-input.ts";
import { cannotTest, describePhase, type Verdict, verdictOf } from "./verdict.ts";

export interface Report {
  puzzle: PuzzleDescription;
  part: number;
  /** As it was when it was tested. */
  project: Project;
  verdict: Verdict;
  mistakes: Mistake[];
  substitutions: Substitution[];
  location?: Location;
}

export class ProgramTest {
  readonly programs: SavedPrograms;
  readonly language = computed(() => languageOf(this.programs.draft.value));
  readonly progress = signal<Loading | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  /** What a test that is under way, or was stopped, has to say. */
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
    watch(workspace.player.session.setup, (setup) => {
      if (setup && setup.info.part !== this.testedPart) this.forget();
    });
  }

  /** With `isReplacement`, much of the old text is gone, so it is kept as a version of its own. */
  edit(source: string, isReplacement: boolean): void {
    this.refusal.value = undefined;
    if (isReplacement) this.programs.replace({ source, isFromLink: undefined });
    else this.programs.change({ source });
  }

  async addFiles(dropped: DroppedFile[]): Promise<void> {
    try {
      this.take(await readDropped(dropped));
      this.refusal.value = undefined;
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
      isFromLink: undefined,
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
    const fault = location?.finding?.kind === "agrees" ? undefined : location?.finding;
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
    workspace.player.marks.value = fault?.wrongCells ?? [];
  }

  stop(): void {
    this.running?.abort();
  }

  async run(): Promise<void> {
    const setup = this.workspace.player.session.setup.value;
    const { draft } = this.programs;
    if (!setup || this.running || draft.value.source.trim() === "") return;
    const control = new AbortController();
    const project = projectOf(draft.value);
    const { puzzle, info } = setup;
    const isExample = this.workspace.document.value.origin.value === "gallery";
    const subject = {
      puzzle: puzzle.id,
      part: info.part,
      own: isExample ? undefined : setup.text,
      earlierFailure: draft.value.failing,
    };
    const publish = (found: Pick<Report, "verdict"> & Partial<Report>) => {
      if (this.running === control)
        this.report.value = {
          puzzle,
          part: info.part,
          project,
          mistakes: [],
          substitutions: [],
          ...found,
        };
    };
    this.forget();
    this.running = control;
    this.testedPart = info.part;
    this.programs.keep();
    try {
      await this.test(project, subject, puzzle, control, publish);
    } catch (thrown) {
      if (isCrash(thrown)) throw thrown;
      const cause = thrown instanceof Error ? thrown.message : String(thrown);
      if (!control.signal.aborted)
        publish({
          verdict: cannotTest(
            `the runner failed: ${cause}.`,
            "Check your connection, and run the test again.",
          ),
        });
    } finally {
      if (this.running === control) this.finish(control.signal.aborted);
    }
  }

  private async test(
    project: Project,
    subject: Subject,
    puzzle: PuzzleDescription,
    control: AbortController,
    publish: (found: Pick<Report, "verdict"> & Partial<Report>) => void,
  ): Promise<void> {
    const [language, { signal }] = [this.language.value, control];
    if (typeof language !== "string")
      return publish({
        verdict: cannotTest(
          `this looks like ${language.name}, and only Python, JavaScript and TypeScript run here.`,
          "The command line tests a program in any language.",
        ),
      });
    const show = (progress: Loading) => {
      if (this.running === control) this.progress.value = progress;
    };
    show({ what: "Loading", share: undefined });
    const runner = await this.runnerFor(language);
    await runner.load(project, signal, show);
    const checked = await check(runner, project, subject, signal, {
      onPhase: (phase) => show(describePhase(phase)),
      onAttempt: ({ input, isRight }) => {
        if (isRight && input.trim() === subject.earlierFailure?.trim()) this.news.value = MENDED;
      },
    });
    const verdict = verdictOf(checked, language, subject.part);
    if (!verdict) return;
    if (verdict.counterexample && this.news.value === MENDED) verdict.notes.unshift(FAILS_ANOTHER);
    const source = project.files[0]?.text ?? "";
    const substitutions = verdict.ignoresInput
      ? substitutionsIn(source, language, subject.puzzle)
      : [];
    const found = { verdict, mistakes: checked.result.mistakes, substitutions };
    if (!verdict.counterexample) return publish(found);
    if (this.running === control)
      this.programs.change({ failing: verdict.counterexample.case.input });
    // Another run would only use up the sandbox again.
    if (verdict.crash?.cause === "exhausted") return publish(found);
    show({ what: "Following its board", share: undefined });
    try {
      publish({
        ...found,
        location: await locate(
          runner,
          puzzle,
          subject.part,
          checked,
          verdict.counterexample,
          signal,
        ),
      });
    } catch (thrown) {
      if (isCrash(thrown)) throw thrown;
      // The verdict stands without a place.
      publish(found);
    }
  }

  private finish(isStopped: boolean): void {
    this.running = undefined;
    this.programs.seal();
    batch(() => {
      this.progress.value = undefined;
      if (this.report.value) this.news.value = "";
      if (isStopped && !this.report.value) this.news.value = `Stopped. ${this.news.value}`.trim();
    });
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
    const setup = this.workspace.player.session.setup.value;
    const { source, path, helpers } = this.programs.draft.value;
    const fresh = new Map(files.map((file) => [file.path, file]));
    const likeliest = setup && likeliestMain(files, setup.puzzle, setup.info.part);
    // Files that join a program are its helpers, unless one of them is that program, or this day's.
    const main =
      fresh.get(path ?? "") ??
      files.find(({ text }) => text.trim() !== "" && text.trim() === source.trim()) ??
      (source.trim() === "" || likeliest?.hasDay ? likeliest : undefined);
    const kept = helpers.filter((it) => !fresh.has(it.path));
    const others = [...kept, ...files.filter((it) => it.path !== main?.path)];
    this.programs.replace({
      helpers: others,
      ...(main && { source: main.text, path: main.path, isFromLink: undefined }),
    });
  }
}

const MENDED = "It now passes the input that failed last time.";
const FAILS_ANOTHER = "It passes the input that failed last time. This is another.";
