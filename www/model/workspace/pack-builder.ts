// Making a pack. Each change is a version of the pack's document, so it is saved and can be undone.

import { computed } from "@preact/signals";
import { __writePack, type LevelDraft, type PackDraft } from "../../pkg/gridyard.js";
import { DocumentHistory } from "../documents/history.ts";
import { headerIn, PACK, type Pack, withoutMoves } from "../documents/levels.ts";
import type { Listing } from "../storage/store.ts";
import { OpenDocument } from "./open-document.ts";
import type { Workspace } from "./workspace.ts";

type Words = Pick<PackDraft, "title" | "author" | "about">;

export class PackBuilder {
  readonly pack = computed(() => this.workspace.packs.find(this.document.id) ?? this.first);
  /** The user's own levels that are not in the pack, each once. */
  readonly candidates = computed(() => {
    const seen = new Set(this.pack.value.levels.map(({ id }) => id));
    return this.workspace
      .listBoards()
      .filter(
        ({ header, visit: { level } }) =>
          header.origin === "own" && level && !seen.has(level) && seen.add(level),
      );
  });
  readonly canUndo = computed(() => this.document.history.nearestEdit(-1) !== undefined);
  readonly canRedo = computed(() => this.document.history.nearestEdit(1) !== undefined);

  private constructor(
    private workspace: Workspace,
    private document: OpenDocument,
    private first: Pack,
  ) {}

  /** With no `id`, a new pack. Somebody else's stays as it is, and a copy of it is opened. */
  static async open(workspace: Workspace, id: string | undefined, author = "") {
    const { packs, surroundings } = workspace;
    const original = id === undefined ? undefined : await packs.load(id);
    if (id !== undefined && !original) return undefined;
    const draft = original ? draftOf(original) : { title: "My pack", author, levels: [] };
    const pack =
      original && isChangedInPlace(workspace, original)
        ? original
        : await packs.keep(__writePack(draft), "own");
    const document = pack && (await OpenDocument.load(surroundings, pack.id, "latest"));
    return pack && document && new PackBuilder(workspace, document, pack);
  }

  describe(words: Words): void {
    this.write({ ...this.draft(), ...words }, "typed");
  }

  describeLevel(index: number, words: Words): void {
    const { levels, ...rest } = this.draft();
    const changed = levels.map((level, at) => (at === index ? { ...level, ...words } : level));
    this.write({ ...rest, levels: changed }, "typed");
  }

  /** Adds a document's level under the document's name, with its par if known, and no moves. */
  async addDocument({ id, header, visit }: Listing): Promise<void> {
    const { store } = this.workspace;
    const text = DocumentHistory.load(id, await store.load(id), [visit.place])?.text.value;
    const level = headerIn(text, visit.puzzle);
    if (!level) return;
    const title = header.name || level.title;
    const draft = { text: withoutMoves(level), title, par: this.workspace.provedPar(level.id) };
    this.arrange((levels) => [...levels, draft]);
  }

  remove(index: number): void {
    this.arrange((levels) => levels.toSpliced(index, 1));
  }

  move(from: number, to: number): void {
    this.arrange((levels) =>
      levels.toSpliced(from, 1).toSpliced(to, 0, ...levels.slice(from, from + 1)),
    );
  }

  /** Undo or Redo. */
  skipToEdit(way: -1 | 1): void {
    const place = this.document.history.nearestEdit(way);
    if (place) this.document.history.travel(place);
    this.workspace.packs.read(this.document);
  }

  /** What is typed next is an Undo step of its own. */
  endRun(): void {
    this.document.history.endRun();
  }

  private draft(): PackDraft {
    return draftOf(this.pack.value);
  }

  private arrange(change: (levels: LevelDraft[]) => LevelDraft[]): void {
    const draft = this.draft();
    this.write({ ...draft, levels: change(draft.levels) }, "drawn");
  }

  private write(draft: PackDraft, cause: "typed" | "drawn"): void {
    const [{ history }, text] = [this.document, __writePack(draft)];
    if (text === history.shownText.value) return;
    history.write(text, cause);
    history.acceptDraft(PACK);
    this.workspace.packs.read(this.document);
  }
}

/** A level that only has the pack's author follows it when that changes. */
function draftOf({ record: { title, author, about }, levels }: Pack): PackDraft {
  return {
    title,
    author,
    about,
    levels: levels.map(({ header }) => ({
      text: header.text,
      author: header.author === author ? "" : header.author,
    })),
  };
}

/** Writing a pack leaves out the levels that have a problem, so such a pack is never written over. */
export function isChangedInPlace({ store }: Workspace, { id, problems }: Pack): boolean {
  return store.listing(id)?.header.origin === "own" && problems.length === 0;
}
