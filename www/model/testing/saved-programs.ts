// The programs of the open document. As with traces, nothing is overwritten: a tab writes only to
// a version that it made itself, and a paste over a whole text, or a run, starts another.

import { batch, computed, signal } from "@preact/signals";
import { attachProgram, type Draft, hasSameFiles, programsOf } from "../documents/program.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "../workspace/workspace.ts";

export class SavedPrograms {
  /** What the editor shows. A document with no program of its own borrows its puzzle's last one. */
  readonly draft = signal<Draft>({ source: "", helpers: [] });
  /**
   * The program of another puzzle, while only the text of its entry is borrowed. That much comes
   * along, since a program may be pasted before its input.
   */
  readonly leftBehind = signal<Draft | undefined>(undefined);
  /** The latest first, without the one that is shown. */
  readonly earlier = computed(() => {
    const seen = [this.draft.value];
    return programsOf(this.workspace.document.value).filter(({ draft }) => {
      const isEmpty = draft.source.trim() === "" && draft.helpers.length === 0;
      return !isEmpty && !seen.some((it) => hasSameFiles(it, draft)) && seen.push(draft);
    });
  });
  private ownName: string | undefined;
  private puzzle: string | undefined;
  private lastOfPuzzle = new Map<string | undefined, Draft>();

  constructor(private workspace: Workspace) {
    const puzzle = computed(() => workspace.document.value.history.version.value.puzzle);
    const opened = computed(() => ({
      document: workspace.document.value,
      puzzle: puzzle.value,
      arrivals: workspace.arrivedPrograms.value,
    }));
    watch(opened, ({ puzzle }) => batch(() => this.follow(puzzle ?? this.puzzle)));
  }

  /** Goes on with this tab's version. */
  change(change: Partial<Draft>): void {
    batch(() => {
      this.draft.value = { ...this.draft.value, ...change };
      this.leftBehind.value = undefined;
      this.ownName = attachProgram(this.workspace.document.value, this.draft.value, this.ownName);
    });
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
    const [latest] = programsOf(this.workspace.document.value);
    if (!latest || !hasSameFiles(latest.draft, this.draft.value)) this.change({});
  }

  restore(draft: Draft): void {
    this.replace({ path: undefined, choices: undefined, isFromLink: undefined, ...draft });
  }

  private follow(puzzle: string | undefined): void {
    const left = { ...(this.leftBehind.value ?? this.draft.value), failing: undefined };
    if (!this.leftBehind.value && left.source.trim() !== "")
      this.lastOfPuzzle.set(this.puzzle, left);
    const own = programsOf(this.workspace.document.value)[0]?.draft;
    const draft = own ?? this.lastOfPuzzle.get(puzzle);
    this.seal();
    this.puzzle = puzzle;
    this.draft.value = draft ?? { source: left.source, helpers: [], isFromLink: left.isFromLink };
    this.leftBehind.value = draft || left.source.trim() === "" ? undefined : left;
  }
}
