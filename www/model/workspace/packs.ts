// Anyone's packs, which are kept as documents, and a player's way through a pack or a chapter.

import { computed, signal } from "@preact/signals";
import { catalog, chapterLevel } from "../documents/catalog.ts";
import { DocumentHistory } from "../documents/history.ts";
import { type Level, levelAt, PACK, type Pack, readPack } from "../documents/levels.ts";
import type { Header } from "../documents/records.ts";
import { MOST_STARS, starsFor } from "../play/stars.ts";
import { watch } from "../play/watch.ts";
import type { DocumentStore, Listing } from "../storage/store.ts";
import { OpenDocument, type Storages } from "./open-document.ts";

export interface Result {
  best: number | undefined;
  par: number | undefined;
  stars: number;
}

export interface Tally {
  levels: number;
  solved: number;
  stars: number;
  mostStars: number;
}

export class Packs {
  /** Those that are not deleted, the latest first. */
  readonly listings = computed(() =>
    this.store.listings.value.filter(({ visit, isDeleted }) => isPack(visit) && !isDeleted),
  );
  /** By a level's identity, its latest document from a card. */
  private attempts = computed(() => {
    const fromCards = this.store.listings.value.filter(
      ({ header, isDeleted }) => header.origin === "gallery" && !isDeleted,
    );
    return new Map(fromCards.toReversed().map((listing) => [listing.visit.level, listing]));
  });
  private loaded = signal<ReadonlyMap<string, Pack>>(new Map());
  /** The stamp of each loaded pack's last visit, when it was read. */
  private stamps = new Map<string, number | undefined>();
  private store: DocumentStore;

  constructor(private storages: Storages & { loadTools(): Promise<unknown> }) {
    this.store = storages.store;
    // A change in this tab is read straight after it is saved, so wait for that.
    watch(this.listings, () => queueMicrotask(() => this.loadChanged()));
  }

  /** A chapter, or a pack that has been loaded and is not deleted. */
  find(id: string | undefined): Pack | undefined {
    const isListed = id !== undefined && this.store.listing(id)?.isDeleted === false;
    return isListed ? this.lastRead(id) : catalog().chapters.find((it) => it.id === id);
  }

  /** Even if it has since been deleted. */
  lastRead(id: string): Pack | undefined {
    return this.loaded.value.get(id);
  }

  /** Writing a pack leaves out the levels that have a problem, so such a pack is never written over. */
  isChangedInPlace({ id, problems }: Pack): boolean {
    return this.store.listing(id)?.header.origin === "own" && problems.length === 0;
  }

  /** As any tab last left it. Gives nothing if it is deleted or unreadable. */
  async load(id: string): Promise<Pack | undefined> {
    if (this.find(id)?.chapter) return this.find(id);
    const document = await OpenDocument.load(this.storages, id, "latest");
    if (document && !this.read(document)) await this.storages.loadTools();
    return document && this.read(document);
  }

  /** Reads the present text of a pack's document, which is then what `find` gives. */
  read({ id, history, header }: OpenDocument): Pack | undefined {
    const [text, known] = [history.shownText.value, this.loaded.peek().get(id)];
    this.stamps.set(id, this.store.listing(id)?.visit.stamp);
    if (text === known?.text) return known;
    const pack = readPack(id, text, { name: header.value.name });
    if (pack) this.loaded.value = new Map(this.loaded.peek()).set(id, pack);
    return pack;
  }

  /**
   * Keeps the text as a document, unless that origin has it already: a link followed twice leaves
   * one card. Gives nothing, and keeps nothing, if it is no pack.
   */
  async keep(text: string, origin: Header["origin"], name?: string): Promise<Pack | undefined> {
    for (const { id, header, visit } of this.listings.value) {
      const mayBeSame = header.origin === origin && visit.textLength === text.length;
      const pack = mayBeSame ? await this.load(id) : undefined;
      if (pack?.text === text) return pack;
    }
    const history = DocumentHistory.create({ cause: "opened", text, puzzle: PACK });
    const document = OpenDocument.create(this.storages, history, origin, name);
    const pack = this.read(document);
    if (pack) document.saveAll();
    return pack && this.read(document);
  }

  /** Where a level stands: in the pack that it was opened from, or else in our chapters. */
  locate(levelId: string | undefined, from: Header["pack"]): Level | undefined {
    return levelAt(this.find(from?.id), levelId, from?.number) ?? chapterLevel(levelId);
  }

  attemptAt({ id }: Level): Listing | undefined {
    return this.attempts.value.get(id);
  }

  /** Whether a level's own card stands for this document, so that it needs no other. */
  isBehindCard({ id, header, visit }: Listing): boolean {
    const hasPack = this.store.listing(header.pack?.id ?? "") !== undefined;
    if (header.origin === "own")
      return hasPack && !visit.hasError && visit.level === (header.pack?.level ?? null);
    const hasCard = hasPack || chapterLevel(visit.level) !== undefined;
    return hasCard && this.attempts.value.get(visit.level)?.id === id;
  }

  /** A pack's levels go with it, and come back with it. */
  isDeletedWithPack(listing: Listing): boolean {
    const pack = listing.header.pack && this.store.listing(listing.header.pack.id);
    return Boolean(pack?.isDeleted) && (!listing.header.hasWork || this.isBehindCard(listing));
  }

  /** A par that a search has proved overrules the pack's claim. A level that starts won is won. */
  resultOf({ id, header }: Level): Result {
    if (header.won) return { best: 0, par: 0, stars: MOST_STARS };
    const { moves: best, par: proved } = this.store.bestFor(id) ?? {};
    const par = proved ?? chapterLevel(id)?.header.par ?? header.par ?? undefined;
    return { best, par, stars: starsFor(best, par) };
  }

  tally(levels: Level[]): Tally {
    const won = levels.filter((level) => this.isWon(level));
    return {
      levels: levels.length,
      solved: won.length,
      stars: won.reduce((sum, level) => sum + this.resultOf(level).stars, 0),
      mostStars: MOST_STARS * levels.length,
    };
  }

  firstUnsolved(levels: Level[]): Level | undefined {
    return levels.find((level) => !this.isWon(level));
  }

  isWon({ id, header }: Level): boolean {
    return header.won || this.store.bestFor(id) !== undefined;
  }

  /** Takes in other tabs' changes to the packs that this one has loaded. */
  private loadChanged(): void {
    for (const { id, visit } of this.listings.peek()) {
      if (!this.stamps.has(id) || this.stamps.get(id) === visit.stamp) continue;
      this.stamps.set(id, visit.stamp);
      void this.load(id);
    }
  }
}

export const isPack = ({ puzzle }: Listing["visit"]) => puzzle === PACK;
