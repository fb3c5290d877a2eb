// A program's files as the editor has them: their tabs, the one that is open, and changes to the set.
// A change that takes text away starts a version, so that the one before can be brought back.

import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../../pkg/gridyard.js";
import { isCode, isExample, isLibrary, isSecret, isSettings } from "../../runner/paths.ts";
import type { ProgramFile, Project } from "../../runner/protocol.ts";
import { type Draft, isPath } from "../documents/program.ts";
import { attempt, problemIn, refuse } from "../engine/problems.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type DroppedFile, likeliestMain, readDropped } from "./dropped-files.ts";
import { programOf, projectOf, textOf } from "./project.ts";
import type { SavedPrograms } from "./saved-programs.ts";

/** Of more helpers than this, only those that were opened have a tab. */
const MOST_TABS = 6;

/** Any other file holds the test input, so only its name is kept. */
const holdsText = (path: string) =>
  !isSecret(path) && (isCode(path) || isSettings(path) || isExample(path));

export class ProgramEditor {
  readonly project = computed(() => projectOf(this.programs.draft.value));
  /** The helpers that can be opened. */
  readonly helpers = computed(() =>
    this.programs.draft.value.helpers.filter(({ path, text }) => text !== "" || holdsText(path)),
  );
  /** The entry's comes first. */
  readonly tabs = computed(() => {
    const own = this.helpers.value.filter(({ path }) => !isLibrary(path));
    const hasTab = (file: ProgramFile) =>
      this.opened.value.includes(file.path) || (own.length <= MOST_TABS && own.includes(file));
    return [this.project.value.main, ...this.helpers.value.filter(hasTab).map(({ path }) => path)];
  });
  readonly shown = computed(() => {
    const { files } = this.project.value;
    return files.find(({ path }) => path === this.place.value.file) ?? (files[0] as ProgramFile);
  });
  /** The file that was last asked for, and the line in it to bring into view. */
  readonly place = signal<{ file?: string; line?: number | undefined }>({});
  /** Why the last files, or the last name, were not taken. */
  readonly refusal = signal<Problem | undefined>(undefined);
  /** What has just been taken away, until the next change. */
  readonly loss = computed(() =>
    this.lastLoss.value?.after === this.programs.draft.value ? this.lastLoss.value : undefined,
  );
  private lastLoss = signal<{ what: string; before: Draft; after: Draft } | undefined>(undefined);
  private opened = signal<string[]>([]);

  constructor(
    private workspace: Workspace,
    private programs: SavedPrograms,
  ) {
    watch(workspace.document, () => {
      this.place.value = {};
      this.opened.value = [];
      this.refusal.value = undefined;
    });
  }

  open(file: string, line?: number): void {
    if (textOf(this.project.value.files, file) === undefined) return;
    batch(() => {
      if (!this.opened.value.includes(file)) this.opened.value = [...this.opened.value, file];
      this.place.value = { file, line };
    });
  }

  /** Of the file that is shown. With `isReplacement`, much of its old text is gone. */
  edit(text: string, isReplacement: boolean): void {
    const [{ programs }, shown] = [this, this.shown.value];
    const helpers = programs.draft.value.helpers.map((it) => (it === shown ? { ...it, text } : it));
    const isEntry = shown.path === this.project.value.main;
    this.refusal.value = undefined;
    if (isReplacement) programs.seal();
    if (!isEntry) programs.change({ helpers });
    else programs.change({ source: text, ...(isReplacement && this.forAnotherEntry()) });
  }

  /** A program that is pasted beside the editor is meant to be run. */
  pasteEntry(text: string): void {
    this.place.value = {};
    this.edit(text, true);
  }

  chooseEntry(main: string): void {
    const { main: former, files } = this.project.value;
    const kept = files.filter(({ path, text }) => path !== former || text.trim() !== "");
    const { isFromLink } = this.programs.draft.value;
    const program = programOf({ main, files: kept });
    this.programs.replace({ ...program, ...this.forAnotherEntry(), isFromLink });
    for (const path of [former, main]) this.open(path);
  }

  /** Says whether the name was taken. */
  create(name: string): boolean {
    return this.withName(name, (path, { main, files }) => ({
      main,
      files: [...files, { path, text: "" }],
    }));
  }

  /** Of the file that is shown. Says whether the name was taken. */
  rename(name: string): boolean {
    const old = this.shown.value.path;
    return (
      name.trim() === old ||
      this.withName(name, (path, { main, files }) => ({
        main: main === old ? path : main,
        files: files.map((it) => (it.path === old ? { ...it, path } : it)),
      }))
    );
  }

  /** With no path, every helper. */
  remove(path?: string): void {
    const { helpers } = this.programs.draft.value;
    const kept = path === undefined ? [] : helpers.filter((it) => it.path !== path);
    if (kept.length < helpers.length)
      this.takeAway(`Removed ${path ?? "every helper"}.`, { helpers: kept });
  }

  async add(dropped: DroppedFile[]): Promise<void> {
    try {
      const warnings: Problem[] = [];
      this.take(await readDropped(dropped, (problem) => warnings.push(problem)));
      this.refusal.value = warnings[0];
    } catch (thrown) {
      this.refusal.value = problemIn(thrown);
    }
  }

  private withName(name: string, change: (path: string, project: Project) => Project): boolean {
    const [path, project] = [name.trim().replaceAll("\\", "/"), this.project.value];
    this.refusal.value = attempt(() => {
      if (!isPath(path) || !holdsText(path))
        refuse("that is no name for a program's file", "use one such as `utils.py` or `grid.ts`");
      if (project.files.some((it) => `${path}/`.startsWith(`${it.path}/`)))
        refuse("a file has that name already", "choose another");
      const changed = change(path, project);
      // A pasted entry stays unnamed, so that its name goes on following its language.
      const isSameEntry = changed.main === project.main;
      const { helpers } = programOf(changed);
      this.programs.keep();
      this.programs.replace(isSameEntry ? { helpers } : programOf(changed));
      this.open(path);
    });
    return !this.refusal.value;
  }

  private take(files: ProgramFile[]): void {
    const openPart = this.workspace.player.session.openPart.value;
    const { source, path, helpers } = this.programs.draft.value;
    const project = this.project.value;
    const fresh = new Map(files.map((file) => [file.path, file]));
    const likeliest = openPart && likeliestMain(files, openPart.puzzle, openPart.info.part);
    const isEmpty = source.trim() === "";
    const sameEntry =
      fresh.get(path ?? "") ?? files.find(({ text }) => !isEmpty && text.trim() === source.trim());
    // Files that join a program are its helpers, unless one of them is that program, or this day's.
    const entry = sameEntry ?? (isEmpty || likeliest?.hasDay ? likeliest : undefined);
    const staysAsHelper = entry && !sameEntry && !isEmpty && !this.programs.leftBehind.value;
    const old = staysAsHelper ? project.files : helpers;
    const all = [...old.filter((it) => !fresh.has(it.path)), ...files];
    const change = entry
      ? { ...programOf({ main: entry.path, files: all }), ...this.forAnotherEntry() }
      : { helpers: all };
    const replaced = (entry ? project.files : helpers).filter(
      (it) => it.text.trim() !== "" && (fresh.get(it.path)?.text ?? it.text) !== it.text,
    );
    const names = replaced.length > 1 ? `${replaced.length} files` : replaced[0]?.path;
    if (names) this.takeAway(`Replaced ${names}.`, change);
    else this.programs.replace(change);
    if (entry) this.place.value = {};
  }

  private takeAway(what: string, change: Partial<Draft>): void {
    const before = this.programs.draft.value;
    this.programs.keep();
    this.programs.replace(change);
    this.lastLoss.value = { what, before, after: this.programs.draft.value };
  }

  /** The arguments stay, since they are on show. */
  private forAnotherEntry(): Partial<Draft> {
    const choices = { arguments: this.programs.draft.value.choices?.arguments };
    return { choices, isFromLink: undefined };
  }
}
