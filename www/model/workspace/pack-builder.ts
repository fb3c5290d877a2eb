// Making a pack. Each change is a version of the pack's document, so it is saved and can be undone.
// Changes wait their turn, and each starts from the pack as any tab last left it.

import { computed, type Signal, signal } from "@preact/signals";
import {
  __writePack,
  type LevelDraft,
  type PackDraft,
  type PackLevel,
} from "../../pkg/gridyard.js";
import { DocumentHistory } from "../documents/history.ts";
import {
  headerIn,
  type Level,
  levelAt,
  PACK,
  type Pack,
  packIn,
  readPack,
  withoutMoves,
} from "../documents/levels.ts";
import type { Version } from "../documents/records.ts";
import { givenName } from "../documents/visit.ts";
import type { DocumentStore, Listing } from "../storage/store.ts";
import { OpenDocument } from "./open-document.ts";
import type { Workspace } from "./workspace.ts";

export type Words = Pick<PackDraft, "title" | "author" | "about">;

/** How many versions back a level that the pack no longer has is looked for. */
const VERSIONS_SEARCHED = 20;

/** One tab's work on a level. Tabs share the document's header, so it cannot say this. */
export interface Drawing {
  document: OpenDocument;
  /** The identity of the pack's level that the board was drawn from, or "" for none. */
  basis: string;
  /** As it was when this tab last compared the two. */
  pack: Pack | undefined;
}

export class PackBuilder {
  readonly pack = computed(() => this.workspace.packs.lastRead(this.history.id) ?? this.first);
  /** The user's own levels that are not in the pack, each once. */
  readonly candidates = computed(() => {
    const seen = new Set(this.pack.value.levels.map(({ id }) => id));
    return this.workspace
      .listBoards()
      .filter((listing) => !this.workspace.packs.isBehindCard(listing))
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
    const { packs, services } = workspace;
    const original = id === undefined ? undefined : await packs.load(id);
    if (id !== undefined && !original) return undefined;
    const draft = original ? draftOf(original) : { title: "My pack", author, levels: [] };
    const pack =
      original && packs.isChangedInPlace(original)
        ? original
        : await packs.keep(__writePack(draft), "own");
    const document = pack && (await OpenDocument.load(services, pack.id, "latest"));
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

  /** Adds a document's level under the document's name, unless the pack has that level. */
  async addDocument(listing: Listing): Promise<void> {
    const level = await levelIn(this.workspace.store, listing);
    if (!level) return;
    const words = { title: givenName(listing.header) || level.title, author: level.author };
    await this.inTurn(() => {
      const draft = this.draft();
      if (levelAt(this.pack.value, level.id)) return;
      this.write({ ...draft, levels: [...draft.levels, this.levelDraft(level, words)] }, "drawn");
    });
  }

  /**
   * Puts `level` in the drawing's place, or else at the end. A level that the pack has keeps its
   * words, but for `changes`, and a new one takes `words`. False, with the pack left as it is, if
   * that would undo a change that the drawing lacks.
   */
  async saveDrawing(drawing: Drawing, level: PackLevel, words: Words, changes: Words) {
    let isTaken = true;
    await this.inTurn(() => {
      const [draft, old] = [this.draft(), this.levelOf(drawing)];
      const isBehind = old !== undefined && old.id !== drawing.basis && old.id !== level.id;
      isTaken = !isBehind || level.id === drawing.basis;
      if (!isTaken) return;
      const number = old?.number ?? draft.levels.length + 1;
      const kept = old ? { ...wordsOf(old.header), ...changes } : words;
      const fresh = this.levelDraft(isBehind ? old.header : level, kept);
      this.write({ ...draft, levels: draft.levels.toSpliced(number - 1, 1, fresh) }, "copied");
      if (isBehind) return;
      drawing.basis = level.id;
      drawing.pack = this.workspace.packs.read(this.document.value);
      drawing.document.setPack({ id: this.history.id, number, level: level.id });
    });
    return isTaken;
  }

  /** What a drawing's level has become in the pack. Nothing if it is new, or was removed. */
  levelOf(drawing: Drawing): Level | undefined {
    const [pack, from] = [this.pack.value, drawing.document.header.value.pack];
    const named = (id: string | undefined) => levelAt(pack, id, from?.number);
    return named(drawing.basis) ?? named(from?.level) ?? successorOf(this.lastSeen(drawing), pack);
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
    return text ? packIn(this.history.texts.read(text), true) : undefined;
  }

  /** What is typed next is an Undo step of its own. */
  endRun(): void {
    this.turn = this.turn.then(() => this.history.endRun());
  }

  /** A drawing's level, in the latest pack that is known to have had it. */
  private lastSeen({ basis, pack, document }: Drawing): Level | undefined {
    if (!basis) return undefined;
    const [{ id, texts }, number] = [this.history, document.header.value.pack?.number];
    let level = levelAt(pack, basis, number);
    for (const { text } of this.otherVersions.value.slice(0, VERSIONS_SEARCHED))
      if (text) level ??= levelAt(readPack(id, texts.read(text)), basis, number);
    return level;
  }

  private get history(): DocumentHistory {
    return this.document.value.history;
  }

  private latestStamp(): number | undefined {
    return this.workspace.store.listing(this.history.id)?.visit.stamp;
  }

  private inTurn(change: () => void): Promise<void> {
    const { store, packs, services, waitingChanges } = this.workspace;
    const apply = () => {
      waitingChanges.delete(apply);
      change();
      packs.read(this.document.value);
    };
    waitingChanges.add(apply);
    const done = this.turn.then(async () => {
      await store.refresh();
      if (this.latestStamp() !== this.seenStamp) {
        const latest = await OpenDocument.load(services, this.history.id, "latest");
        if (latest) this.document.value = latest;
      }
      packs.read(this.document.value);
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
      const [draft, found] = [this.draft(), levelAt(this.pack.value, level?.id, level?.number)];
      if (found) this.write({ ...draft, levels: change(draft.levels, found.number - 1) }, cause);
    });
  }

  /** With its par if that is known, and no moves. */
  private levelDraft(level: PackLevel, words: Words): LevelDraft {
    const author = words.author === this.pack.value.record.author ? "" : (words.author ?? "");
    const par = this.workspace.wins.provedPar(level.id);
    return { ...words, author, text: withoutMoves(level), par };
  }

  private draft(): PackDraft {
    return draftOf(this.pack.value);
  }

  private write(draft: PackDraft, cause: "typed" | "drawn" | "copied"): void {
    const [history, text] = [this.history, __writePack(draft)];
    if (text === history.shownText.value) return;
    if (cause === "copied") history.copy(text);
    else history.write(text, cause);
    history.acceptDraft(PACK);
  }
}

/** An edit changes a level's identity. It is then the newcomer with its title, or else its number. */
function successorOf(old: Level | undefined, { levels }: Pack): Level | undefined {
  if (!old) return undefined;
  const known = new Set(old.pack.levels.map(({ id }) => id));
  const title = old.header.title ?? "";
  const namesakes = levels.filter((it) => !known.has(it.id) && (it.header.title ?? "") === title);
  const inPlace = levels.find(({ id, number }) => !known.has(id) && number === old.number);
  return title && namesakes.length === 1 ? namesakes[0] : inPlace;
}

/** A level that only has the pack's author follows it when that changes. */
function draftOf(
  { record: { title, author, about }, levels }: Pack,
  textOf = (level: PackLevel) => level.text,
): PackDraft {
  return {
    title,
    author,
    about,
    levels: levels.map(({ header }) => ({
      text: textOf(header),
      author: header.author === author ? "" : header.author,
    })),
  };
}

/** The pack's levels and words alone: none of the moves or saved solutions that its text may hold. */
export function textToSend(pack: Pack): string {
  const draft = draftOf(pack, withoutMoves);
  return __writePack({ ...draft, title: pack.title });
}

/** The level that a document holds, at the latest place of any tab. */
export async function levelIn(store: DocumentStore, { id, visit }: Listing) {
  const text = DocumentHistory.load(id, await store.load(id), [visit.place])?.text.value;
  return headerIn(text, visit.puzzle);
}

/** All are given, since an empty one takes the place of what a text has, and an absent one does not. */
export function wordsOf(level: PackLevel | undefined): Words {
  return { title: level?.title ?? "", author: level?.author ?? "", about: level?.about ?? "" };
}
