// Making a pack. Each change is a version of the pack's document, so it is saved and can be undone.
// Changes wait their turn, and each starts from the pack as any tab last left it.

import { computed, type Signal, signal } from "@preact/signals";
import { __writePack, type LevelDraft, type PackDraft } from "../../pkg/inputs.js";
import { DocumentHistory } from "../documents/history.ts";
import {
  headerIn,
  type Level,
  PACK,
  type Pack,
  packIn,
  withoutMoves,
} from "../documents/levels.ts";
import type { Version } from "../documents/records.ts";
import { givenName } from "../documents/visit.ts";
import type { Listing } from "../storage/store.ts";
import { OpenDocument } from "./open-document.ts";
import type { Workspace } from "./workspace.ts";

type Words = Pick<PackDraft, "title" | "author" | "about">;
/** Finds a level again after the pack has changed. */
type LevelMark = Pick<Level, "id" | "number">;

export class PackBuilder {
  readonly pack = computed(() => this.workspace.packs.find(this.history.id) ?? this.first);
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
  readonly canUndo = computed(() => this.history.nearestEdit(-1) !== undefined);
  readonly canRedo = computed(() => this.history.nearestEdit(1) !== undefined);
  /** Every version but the present one, even those that Undo does not reach. The latest first. */
  readonly otherVersions = computed(() =>
    [...this.history.versions.value.values()]
      .filter(({ id }) => id !== this.history.version.value.id)
      .sort((a, b) => b.stamp - a.stamp),
  );

  private document: Signal<OpenDocument>;
  /** The stamp of the last visit that `document` is known to include. */
  private seenStamp: number | undefined;
  private turn = Promise.resolve();

  private constructor(
    private workspace: Workspace,
    document: OpenDocument,
    private first: Pack,
  ) {
    this.document = signal(document);
    this.seenStamp = this.latestStamp();
  }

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

  /** Takes in what other tabs have changed. */
  refresh(): Promise<void> {
    return this.inTurn(() => {});
  }

  describe(words: Words): Promise<void> {
    return this.inTurn(() => this.write({ ...this.draft(), ...words }, "typed"));
  }

  describeLevel(index: number, words: Words): Promise<void> {
    return this.changeLevel(index, "typed", (levels, at) =>
      levels.map((level, other) => (other === at ? { ...level, ...words } : level)),
    );
  }

  /**
   * Adds a document's level under the document's name, with its par if known, and no moves.
   * It takes the place of `replaced`, if the pack still has that.
   */
  async addDocument({ id, header, visit }: Listing, replaced?: LevelMark): Promise<void> {
    const { store } = this.workspace;
    const text = DocumentHistory.load(id, await store.load(id), [visit.place])?.text.value;
    const level = headerIn(text, visit.puzzle);
    if (!level) return;
    const title = givenName(header) || level.title;
    const added = {
      text: withoutMoves(level),
      title,
      par: this.workspace.wins.provedPar(level.id),
    };
    await this.inTurn(() => {
      const [{ levels, ...words }, at] = [this.draft(), this.indexOf(replaced)];
      const draft = { ...added, author: level.author === words.author ? "" : level.author };
      const changed = at < 0 ? [...levels, draft] : levels.with(at, draft);
      this.write({ ...words, levels: changed }, "drawn");
    });
  }

  remove(index: number): Promise<void> {
    return this.changeLevel(index, "drawn", (levels, at) => levels.toSpliced(at, 1));
  }

  move(from: number, to: number): Promise<void> {
    return this.changeLevel(from, "drawn", (levels, at) =>
      levels
        .toSpliced(at, 1)
        .toSpliced(Math.max(at + to - from, 0), 0, ...levels.slice(at, at + 1)),
    );
  }

  /** Undo or Redo. */
  skipToEdit(way: -1 | 1): Promise<void> {
    return this.inTurn(() => {
      const place = this.history.nearestEdit(way);
      if (place) this.history.travel(place);
    });
  }

  restore({ id, spot }: Version): Promise<void> {
    return this.inTurn(() => this.history.jump(spot, id));
  }

  recordOf({ text }: Version) {
    return text ? packIn(this.history.texts.read(text)) : undefined;
  }

  /** What is typed next is an Undo step of its own. */
  endRun(): void {
    this.turn = this.turn.then(() => this.history.endRun());
  }

  private get history(): DocumentHistory {
    return this.document.value.history;
  }

  private latestStamp(): number | undefined {
    return this.workspace.store.listing(this.history.id)?.visit.stamp;
  }

  private inTurn(change: () => void): Promise<void> {
    const { store, packs, surroundings, waitingChanges } = this.workspace;
    const apply = () => {
      waitingChanges.delete(apply);
      change();
      packs.read(this.document.value);
    };
    waitingChanges.add(apply);
    const done = this.turn.then(async () => {
      await store.refresh();
      if (this.latestStamp() !== this.seenStamp) {
        const latest = await OpenDocument.load(surroundings, this.history.id, "latest");
        if (latest) this.document.value = latest;
        packs.read(this.document.value);
      }
      if (!waitingChanges.has(apply)) return;
      apply();
      this.seenStamp = this.latestStamp();
    });
    // The caller hears of a failure, and later changes go on.
    this.turn = done.catch(() => void waitingChanges.delete(apply));
    return done;
  }

  /** `index` is where the user saw the level, which another tab may since have moved or removed. */
  private changeLevel(
    index: number,
    cause: "typed" | "drawn",
    change: (levels: LevelDraft[], at: number) => LevelDraft[],
  ): Promise<void> {
    const level = this.pack.value.levels[index];
    return this.inTurn(() => {
      const [draft, at] = [this.draft(), this.indexOf(level)];
      if (at >= 0) this.write({ ...draft, levels: change(draft.levels, at) }, cause);
    });
  }

  private indexOf(mark: LevelMark | undefined): number {
    const { levels } = this.pack.value;
    const twins = levels.filter(({ id }) => id === mark?.id);
    const level = twins.find(({ number }) => number === mark?.number) ?? twins[0];
    return level ? levels.indexOf(level) : -1;
  }

  private draft(): PackDraft {
    return draftOf(this.pack.value);
  }

  private write(draft: PackDraft, cause: "typed" | "drawn"): void {
    const [history, text] = [this.history, __writePack(draft)];
    if (text === history.shownText.value) return;
    history.write(text, cause);
    history.acceptDraft(PACK);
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
