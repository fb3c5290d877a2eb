// The programs of the open document. As with traces, nothing is overwritten: a tab writes only to
// a version that it made itself, and a paste over the whole text, or a run, starts another.

import { computed, signal } from "@preact/signals";
import {
  attachProgram,
  type Draft,
  Helpers,
  PROGRAM,
  readJsonAs,
  SavedProgram,
} from "../documents/program.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "../workspace/workspace.ts";

const EMPTY: Draft = { source: "", helpers: [] };

export class SavedPrograms {
  /** What the editor shows. A document with no program of its own borrows the last one. */
  readonly draft = signal(EMPTY);
  /** The latest first, without the one that is shown. */
  readonly earlier = computed(() => {
    const all = this.workspace.document.value
      .attachmentsOf(PROGRAM)
      .flatMap(({ name, stamp, text }) => {
        const source = readJsonAs(SavedProgram, text)?.source ?? "";
        return source.trim() === "" || source === this.draft.value.source
          ? []
          : { name, stamp, source };
      });
    return all.filter((it, at) => all.findIndex(({ source }) => source === it.source) === at);
  });
  private ownName: string | undefined;

  constructor(private workspace: Workspace) {
    const follow = () => {
      this.ownName = undefined;
      this.draft.value = this.read() ?? {
        ...this.draft.value,
        failing: undefined,
        settled: undefined,
      };
    };
    follow();
    watch(workspace.document, follow);
    watch(workspace.arrivedPrograms, follow);
  }

  /** Goes on with this tab's version. */
  change(change: Partial<Draft>): void {
    this.draft.value = { ...this.draft.value, ...change };
    this.ownName = attachProgram(this.workspace.document.value, this.draft.value, this.ownName);
  }

  /** Leaves the present version as it is, to be brought back. */
  replace(change: Partial<Draft>): void {
    this.seal();
    this.change(change);
  }

  seal(): void {
    this.ownName = undefined;
  }

  /** Saves a borrowed program with this document too. */
  keep(): void {
    if (this.read()?.source !== this.draft.value.source) this.change({});
  }

  bringBack(name: string): void {
    const earlier = this.read(name);
    if (earlier)
      this.replace({ path: undefined, choices: undefined, settled: undefined, ...earlier });
  }

  private read(name = PROGRAM): Draft | undefined {
    const document = this.workspace.document.value;
    const saved = readJsonAs(SavedProgram, document.attachmentsOf(name)[0]?.text);
    const helpers =
      saved?.helpers && readJsonAs(Helpers, document.attachmentsOf(saved.helpers)[0]?.text);
    return saved && { ...saved, helpers: helpers || [] };
  }
}
