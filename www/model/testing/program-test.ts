// "Test my program": the program, its test, and what that found.

import { batch, computed, signal } from "@preact/signals";
import { isLibrary } from "../../runner/paths.ts";
import type { ProgramFile } from "../../runner/protocol.ts";
import type { Language, Runner } from "../../runner/runner.ts";
import { counted } from "../../text/words.ts";
import type { Choices } from "../documents/program.ts";
import { isCrash } from "../engine/problems.ts";
import { puzzleNamed, startOf } from "../engine/puzzles.ts";
import type { OpenPart } from "../play/board.ts";
import { watch } from "../play/watch.ts";
import { squeezed } from "../workspace/overlap.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Subject } from "./check.ts";
import type { Example } from "./examples/index.ts";
import { type Finding, keepFinding, keptFinding } from "./finding.ts";
import { findingOf } from "./finding-of.ts";
import { searchForFix } from "./fixes/search.ts";
import { withFix } from "./fixes/words.ts";
import { type Follower, followerIn } from "./follower.ts";
import { LANGUAGE_NAMES } from "./language.ts";
import { type OwnInput, ownInputOf } from "./own-input.ts";
import { ProgramEditor } from "./program-editor.ts";
import { digestOf, hash, languageOf } from "./project.ts";
import { SavedPrograms } from "./saved-programs.ts";
import { type Outcome, type Progress, TestRun } from "./test-run.ts";
import { cannotTest } from "./verdict.ts";

const NOTHING_FOUND = { printed: [], functions: [], mistakes: [], substitutions: [] };

export class ProgramTest {
  readonly programs: SavedPrograms;
  readonly editor: ProgramEditor;
  readonly language = computed(() => languageOf(this.programs.draft.value));
  /** A function and a line are chosen for one part. */
  readonly choices = computed<Choices>(() => {
    const { part, ...choices } = this.programs.draft.value.choices ?? {};
    const isForThisPart = part === this.openPart.value?.info.part;
    return isForThisPart ? choices : { arguments: choices.arguments };
  });
  readonly progress = signal<Progress | undefined>(undefined);
  /** That of the open document and part. */
  readonly finding = signal<Finding | undefined>(undefined);
  /** What has been edited since the finding was made. */
  readonly staleness = computed(() => {
    const tested = this.finding.value?.tested;
    if (!tested) return undefined;
    if (tested.program !== this.programDigest.value) return "program";
    return tested.input === this.inputDigest.value ? undefined : "input";
  });
  /** What a test that was stopped has to say. */
  readonly news = signal("");
  private openPart = computed(() => this.workspace.player.session.openPart.value);
  private programDigest = computed(() => {
    const [{ main, files }, choices] = [this.editor.project.value, this.choices.value];
    const { arguments: words, function: name, slot } = choices;
    return hash(JSON.stringify([main, digestOf(files), words?.trim() || undefined, name, slot]));
  });
  private inputDigest = computed(() => hash(this.openPart.value?.text ?? ""));
  private follower: Follower;
  private running: AbortController | undefined;

  constructor(
    private workspace: Workspace,
    private runnerFor: (language: Language) => Promise<Runner>,
  ) {
    this.follower = followerIn(workspace.services.platform.spawnWorker);
    this.programs = new SavedPrograms(workspace);
    this.editor = new ProgramEditor(workspace, this.programs);
    const puzzle = computed(() => this.openPart.value?.puzzle.id);
    const part = computed(() => this.openPart.value?.info.part ?? 1);
    const subject = computed(() => [workspace.document.value, puzzle.value, part.value] as const);
    watch(subject, ([document, puzzle, part]) =>
      this.reset(puzzle && keptFinding(document, puzzle, part)),
    );
  }

  choose(change: Choices): void {
    const part = this.openPart.value?.info.part;
    this.programs.change({ choices: { ...this.choices.value, ...change, part } });
  }

  chooseAndRun(change: Choices): Promise<void> {
    this.reset();
    this.choose(change);
    return this.run();
  }

  /** It gets a document of its own, so that it touches nobody's work. */
  tryExample({ language, puzzle, part, source }: Example): Promise<void> {
    const input = puzzleNamed(puzzle).examples[0]?.text ?? "";
    const name = `A faulty ${LANGUAGE_NAMES[language]} solver`;
    this.workspace.createFromMoment({ doc: startOf(puzzle, input, part), name }, "gallery");
    this.programs.restore({ source, helpers: [] });
    return this.run();
  }

  /** Runs it with this text for one of its files. */
  runWith({ path, text }: ProgramFile): Promise<void> {
    const helpers = this.programs.draft.value.helpers.map((it) =>
      it.path === path ? { path, text } : it,
    );
    this.programs.replace(path === this.editor.project.value.main ? { source: text } : { helpers });
    return this.run();
  }

  stop(): void {
    this.running?.abort();
  }

  async run(): Promise<void> {
    const openPart = this.openPart.value;
    if (!openPart || this.running || this.programs.draft.value.source.trim() === "") return;
    this.reset();
    if (this.programs.draft.value.isFromLink) this.programs.change({ isFromLink: undefined });
    this.programs.keep();
    await this.work((control) => this.test(openPart, control));
  }

  async lookForFix(): Promise<void> {
    const [finding, openPart, language] = [
      this.finding.value,
      this.openPart.value,
      this.language.value,
    ];
    if (
      !finding ||
      !openPart ||
      this.running ||
      this.staleness.value ||
      typeof language !== "string"
    )
      return;
    const [{ puzzle }, project] = [openPart, this.editor.project.value];
    const subject = { ...this.subjectOf(openPart), earlierFailure: finding.failing };
    this.news.value = "";
    await this.work(async ({ signal }) => {
      const show = (progress: Progress) => {
        if (!signal.aborted) this.progress.value = progress;
      };
      try {
        const runner = await this.runnerFor(language);
        await runner.load(project, signal, show);
        const patient = { project, language, puzzle, subject, marks: finding.words.marks };
        const search = await searchForFix(runner, patient, signal, (tried, total) =>
          show({ what: `Trying change ${tried + 1} of ${total}`, share: tried / total }),
        );
        if (!signal.aborted) this.show(withFix(finding, search));
      } catch (thrown) {
        if (isCrash(thrown)) throw thrown;
        if (!signal.aborted) this.news.value = "The runner failed. Look for a fix again.";
      }
    });
  }

  private async work(task: (control: AbortController) => Promise<void>): Promise<void> {
    const control = new AbortController();
    this.running = control;
    this.progress.value = { what: "Loading", share: undefined };
    try {
      await task(control);
    } finally {
      if (this.running === control) this.finish(control.signal.aborted);
    }
  }

  private subjectOf({ puzzle, info }: OpenPart): Subject {
    const [{ failing }, choices] = [this.programs.draft.value, this.choices.value];
    return { puzzle: puzzle.id, part: info.part, own: undefined, earlierFailure: failing, choices };
  }

  private async test(openPart: OpenPart, control: AbortController): Promise<void> {
    const [{ puzzle, info }, { signal }] = [openPart, control];
    const [project, language] = [this.editor.project.value, this.language.value];
    const digests = { program: this.programDigest.value, input: this.inputDigest.value };
    const subject = this.subjectOf(openPart);
    let [runner, own]: [Runner?, (OwnInput | undefined)?] = [];
    const onProgress = (progress: Progress) => {
      if (this.running === control) this.progress.value = progress;
    };
    const onOutcome = (outcome: Outcome | undefined) => {
      if (this.running !== control) return;
      const { main } = project;
      const files = project.files
        .filter(({ path }) => path === main || runner?.loaded.has(path))
        .map((file) => (isLibrary(file.path) ? { ...file, text: "" } : file));
      if (outcome?.own && own?.note)
        outcome.own = { ...outcome.own, detail: `${own.note} ${outcome.own.detail}`.trim() };
      const found = outcome && findingOf(outcome, puzzle, info.part, { main, files, ...digests });
      const isOwnInput = own && squeezed(found?.failing ?? "") === squeezed(own.text);
      this.show(found && { ...found, isOwnInput });
    };
    const refuse = (summary: string, advice: string) =>
      onOutcome({ ...NOTHING_FOUND, verdict: cannotTest(summary, advice) });
    if (typeof language !== "string")
      return refuse(
        `this looks like ${language.name}, and only Python, JavaScript and TypeScript run here.`,
        "The command line tests a program in any language.",
      );
    let advice = "Check your connection, and run the test again.";
    try {
      [own, runner] = await Promise.all([
        ownInputOf(this.workspace, openPart),
        this.runnerFor(language),
      ]);
      signal.throwIfAborted();
      await runner.load(project, signal, onProgress);
      advice = "That is no fault of your program's. Run the test again, or use the command line.";
      const [given, listener] = [
        { ...subject, own: own?.text },
        { onProgress, onOutcome },
      ];
      await new TestRun(
        runner,
        language,
        project,
        puzzle,
        given,
        signal,
        listener,
        this.follower,
      ).run();
    } catch (thrown) {
      if (isCrash(thrown)) throw thrown;
      const cause = thrown instanceof Error ? thrown.message : String(thrown);
      if (!signal.aborted) refuse(`the runner failed: ${cause}.`, advice);
    }
  }

  private show(finding: Finding | undefined): void {
    const { failing } = finding ?? {};
    this.finding.value = finding;
    if (failing && failing !== this.programs.draft.value.failing) this.programs.change({ failing });
    // A fault is certain before the test is over, so closing the tab keeps it as Stop would.
    if (finding && (failing || !finding.soFar))
      keepFinding(this.workspace.document.value, { ...finding, soFar: undefined });
  }

  private finish(isStopped: boolean): void {
    this.running = undefined;
    this.programs.seal();
    const passed = this.progress.value?.passed;
    const soFar = passed ? ` Until then it was right on ${counted(passed, "input")}.` : "";
    batch(() => {
      this.progress.value = undefined;
      if (isStopped && !this.finding.value) this.news.value = `Stopped.${soFar}`;
    });
  }

  private reset(finding?: Finding): void {
    this.running?.abort();
    this.running = undefined;
    batch(() => {
      this.progress.value = undefined;
      this.finding.value = finding;
      this.news.value = "";
    });
  }
}
