// Which document one tab has open, and keeping it saved.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { decodeLink, type Kind, Simulation } from "../../pkg/gridyard.js";
import { type CatalogEntry, catalog, entryWithText, firstLevel } from "../documents/catalog.ts";
import { type SavedMoment, seedOf, withPuzzle } from "../documents/file.ts";
import { DocumentHistory, type Seed } from "../documents/history.ts";
import type { Header } from "../documents/records.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import { startOf } from "../engine/puzzles.ts";
import { type Board, helperOf } from "../play/board.ts";
import { type Platform, PlayerModel } from "../play/player-model.ts";
import { watch } from "../play/watch.ts";
import type { KeyValues } from "../storage/key-values.ts";
import type { DocumentStore, Listing } from "../storage/store.ts";
import { OpenDocument } from "./open-document.ts";

/** What opening a document does to the browser's history: add an entry, take one over, or nothing. */
export type Navigation = "push" | "replace" | "none";

export interface Surroundings {
  store: DocumentStore;
  /** Storage that only this tab sees. */
  tabStorage: KeyValues;
  platform: Platform;
  hidesAnswers: Signal<boolean>;
  navigate(documentId: string, how: Exclude<Navigation, "none">): void;
}

interface Arrival {
  name?: string | undefined;
  note?: string | undefined;
  how?: Navigation;
}

export class Workspace {
  readonly store: DocumentStore;
  readonly player: PlayerModel;
  readonly document: Signal<OpenDocument>;
  readonly entry = computed(() => entryWithText(this.player.session.setup.value?.text));
  /** The document that was open before this one, or else the latest other. */
  readonly previousId = computed(() => {
    const others = this.store.listings.value.filter(
      ({ id, isDeleted }) => id !== this.document.value.id && !isDeleted,
    );
    return (others.find(({ id }) => id === this.leftId.value) ?? others[0])?.id;
  });
  private leftId = signal<string | undefined>(undefined);
  /** Counts requests to open a document, so that one that loads slowly yields to a later one. */
  private requests = 0;

  /** Starts on the first level, unsaved, until `openAddress` is called. */
  constructor(readonly surroundings: Surroundings) {
    const { store, platform, hidesAnswers } = surroundings;
    const history = DocumentHistory.create(seedOf(firstLevel()));
    this.store = store;
    this.document = signal(OpenDocument.create(surroundings, history, "gallery"));
    this.player = new PlayerModel(history, platform, hidesAnswers);
    watch(this.player.session.board, (board) => this.recordWin(board));
  }

  /** The documents that hold work and are not deleted, the latest first. */
  listWork(): Listing[] {
    return this.store.listings.value.filter((it) => it.header.hasWork && !it.isDeleted);
  }

  /** Opens what a history entry or its link asks for, and otherwise the latest document. */
  async openAddress(documentId: string | undefined, link: string | undefined): Promise<void> {
    const request = ++this.requests;
    const isSettled = async (id: string | undefined, how: Navigation) =>
      (id !== undefined && (await this.tryResuming(id, how, request))) || request !== this.requests;
    if (await isSettled(documentId, "replace")) return;
    const problem = link ? attempt(() => this.openLink(link, "replace")) : undefined;
    if (link && !problem) return;
    // A link that failed stays in the address bar, in case a reload brings a version that reads it.
    const how = problem ? "none" : "replace";
    const latest = this.store.listings.value.find(({ isDeleted }) => !isDeleted);
    if (!(await isSettled(latest?.id, how))) this.create(seedOf(firstLevel()), "gallery", { how });
    if (problem) this.complain(describeProblem(problem));
  }

  /** Text that arrives whole is always a new document, whether or not it has an error. */
  createFromText(text: string, cause: "pasted" | "typed", arrival: Arrival = {}): void {
    this.create({ cause, text }, "own", arrival);
  }

  /** Throws, and changes nothing, if the engine refuses the moment. */
  createFromMoment(moment: SavedMoment, origin: Header["origin"], how: Navigation = "push"): void {
    const { branch, puzzle, text, part } = moment.doc;
    Simulation.open({ ...startOf(puzzle, text, part), branch }).free();
    this.create(seedOf(moment), origin, { name: moment.name, how });
  }

  /** Throws, and changes nothing, if the link is refused. */
  openLink(link: string, how: Navigation = "push"): void {
    this.createFromMoment({ doc: withPuzzle(decodeLink(link)) }, "link", how);
  }

  async resume(id: string, how: Navigation = "push"): Promise<void> {
    const request = ++this.requests;
    if (!(await this.tryResuming(id, how, request)) && request === this.requests)
      this.complain("That document cannot be read from the browser's storage just now.");
  }

  /** A level or an example goes on where it was left, unless it was won. */
  async openEntry(entry: CatalogEntry): Promise<void> {
    const request = ++this.requests;
    const earlier = this.store.listings.value.find(
      ({ header, visit, isDeleted }) =>
        header.origin === "gallery" && visit.title === entry.title && !isDeleted,
    );
    const document = earlier && (await this.load(earlier.id));
    if (request !== this.requests) return;
    if (document?.history.shownText.value !== entry.doc.text)
      return this.create(seedOf(entry), "gallery");
    this.enter(document, "push");
    if (this.player.session.board.value?.frame.won) this.player.session.restart();
  }

  /** The latest document of that puzzle, or else its first level or example. */
  async openPuzzle(puzzle: Kind): Promise<void> {
    if (puzzle === this.player.session.setup.value?.puzzle.id) return;
    const latest = this.store.listings.value.find(
      (it) => it.visit.puzzle === puzzle && !it.isDeleted,
    );
    const { levels, examples } = catalog();
    const first = [...levels, ...examples].find(({ doc }) => doc.puzzle === puzzle);
    if (latest) await this.resume(latest.id);
    else if (first) await this.openEntry(first);
  }

  /** It can be restored until it is purged. */
  async delete(id: string): Promise<void> {
    if (id === this.document.value.id) {
      const next = this.listWork().find((listing) => listing.id !== id);
      if (next) await this.resume(next.id, "replace");
      if (id === this.document.value.id)
        this.create(seedOf(firstLevel()), "gallery", { how: "replace" });
    }
    this.store.setDeleted(id, true);
  }

  /** Leaves a document that crashes the engine, without another look at it. */
  setAside(): void {
    this.document.value.keep();
    this.create(seedOf(firstLevel()), "gallery");
  }

  /** For a tab that may be about to close. Says whether all its work will outlast it. */
  suspend(): boolean {
    this.document.value.savePlace();
    return this.store.suspend();
  }

  private create(seed: Seed, origin: Header["origin"], { name, note, how = "push" }: Arrival = {}) {
    this.requests++;
    const history = DocumentHistory.create(seed);
    const document = OpenDocument.create(this.surroundings, history, origin, name);
    document.note = note;
    document.saveAll();
    this.enter(document, how);
  }

  private async load(id: string): Promise<OpenDocument | undefined> {
    if (id === this.document.value.id) return this.document.value;
    return OpenDocument.load(this.surroundings, id);
  }

  private async tryResuming(id: string, how: Navigation, request: number): Promise<boolean> {
    const document = await this.load(id);
    if (!document || request !== this.requests) return false;
    this.enter(document, how);
    return true;
  }

  private enter(document: OpenDocument, how: Navigation): void {
    const left = this.document.value;
    this.player.notices.dismiss("address");
    if (document === left) return;
    left.savePlace();
    // An emptied box is nothing to come Back to.
    if (how !== "none") this.surroundings.navigate(document.id, left.isBlank ? "replace" : how);
    // A reload is not a visit: it must not make an idle tab's place the latest.
    if (how === "push") document.saveVisit();
    batch(() => {
      if (this.store.listing(left.id)) this.leftId.value = left.id;
      this.document.value = document;
      this.player.session.open(document.history);
    });
  }

  private recordWin(board: Board | undefined): void {
    const level = this.entry.value;
    if (!board?.frame.won || !board.arrival?.action || helperOf(board) || !level?.par) return;
    this.store.save([{ table: "bests", record: { id: level.id, moves: board.position } }]);
  }

  private complain(text: string): void {
    this.player.notices.notify({ topic: "address", text, isError: true });
  }
}
