// Which document one tab has open, and keeping it saved.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Kind } from "../../pkg/gridyard.js";
import { examples, exampleWithText, firstLevel } from "../documents/catalog.ts";
import { type SavedMoment, seedOf, withPuzzle } from "../documents/file.ts";
import { DocumentHistory, type Seed } from "../documents/history.ts";
import {
  type Entry,
  headerIn,
  LEVEL_PUZZLE,
  type Level,
  levelAfter,
  type Pack,
  packIn,
} from "../documents/levels.ts";
import { PROGRAM_MARK } from "../documents/program-mark.ts";
import type { Header } from "../documents/records.ts";
import { engine } from "../engine/instance.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import { startOf } from "../engine/puzzles.ts";
import { type Platform, PlayerModel } from "../play/player-model.ts";
import type { KeyValues } from "../storage/key-values.ts";
import type { DocumentStore, Listing } from "../storage/store.ts";
import { DayChoice } from "./day-choice.ts";
import { documentNeedsTools, linkNeedsTools } from "./needs-tools.ts";
import { OpenDocument, type Whereabouts } from "./open-document.ts";
import { isPack, Packs } from "./packs.ts";
import { Wins } from "./wins.ts";

/** What opening a document does to the browser's history: add an entry, take one over, or nothing. */
export type Navigation = "push" | "replace" | "none";

export interface Services {
  store: DocumentStore;
  /** Storage that only this tab sees. */
  tabStorage: KeyValues;
  platform: Platform;
  hidesAnswers: Signal<boolean>;
  navigate(documentId: string, how: Exclude<Navigation, "none">): void;
  /** Loads the whole engine, and the script that goes with it. Rejects if it cannot. */
  loadTools(): Promise<unknown>;
}

interface Arrival {
  name?: string | undefined;
  note?: string | undefined;
  how?: Navigation | undefined;
  pack?: Header["pack"];
}

export class Workspace {
  readonly store: DocumentStore;
  readonly player: PlayerModel;
  readonly document: Signal<OpenDocument>;
  readonly packs: Packs;
  readonly wins: Wins;
  readonly dayChoice: DayChoice;
  readonly example = computed(() => exampleWithText(this.player.session.openPart.value?.text));
  /** The level on the board, if it is in a pack or a chapter. */
  readonly level = computed(() =>
    this.packs.locate(
      this.player.session.openPart.value?.level?.id,
      this.document.value.header.value.pack,
    ),
  );
  /** What follows a win. The finale follows a pack's last level, and the last one left unsolved. */
  readonly onward = computed<Level | "finale" | undefined>(() => {
    const level = this.level.value;
    if (!level) return undefined;
    return (this.wins.completedBy.value !== level && levelAfter(level)) || "finale";
  });
  /** A pack that has just arrived, and whose levels are worth listing. */
  readonly arrivedPack = signal<{ id: string } | undefined>(undefined);
  /** The document that was open before this one, or else the latest other. */
  readonly previousId = computed(() => {
    const others = this.listBoards().filter(({ id }) => id !== this.document.value.id);
    return (others.find(({ id }) => id === this.leftId.value) ?? others[0])?.id;
  });
  /** Counts the programs that have come in links. */
  readonly arrivedPrograms = signal(0);
  /** Changes that wait on a read of storage. A tab that may be closing makes them at once. */
  readonly waitingChanges = new Set<() => void>();
  private leftId = signal<string | undefined>(undefined);
  /** Counts requests to open a document, so that one that loads slowly yields to a later one. */
  private requests = 0;

  /** Starts on the first level, unsaved, until `openAddress` is called. */
  constructor(readonly services: Services) {
    const { store, platform, hidesAnswers } = services;
    const history = DocumentHistory.create(seedOf(firstLevel()));
    this.store = store;
    this.packs = new Packs(services);
    this.document = signal(OpenDocument.create(services, history, "gallery"));
    this.player = new PlayerModel(history, platform, hidesAnswers);
    this.wins = new Wins(store, this.packs, this.player, this.level);
    this.dayChoice = new DayChoice(this);
  }

  /** The documents that hold work and are not deleted, the latest first. */
  listWork(): Listing[] {
    return this.store.listings.value.filter((it) => it.header.hasWork && !it.isDeleted);
  }

  /** The documents that can go on the board, which a pack cannot. The latest first. */
  listBoards(): Listing[] {
    return this.store.listings.value.filter(
      (it) => !it.isDeleted && !isPack(it.visit) && !this.packs.isDeletedWithPack(it),
    );
  }

  /** Opens what a history entry or its link asks for, and otherwise the latest document. */
  async openAddress(documentId: string | undefined, link: string | undefined): Promise<void> {
    const request = ++this.requests;
    const isSettled = async (id: string | undefined, how: Navigation) =>
      (id !== undefined && (await this.tryResuming(id, how, request))) || request !== this.requests;
    if (await isSettled(documentId, "replace")) return;
    if (link && linkNeedsTools(link)) await this.services.loadTools();
    if (request !== this.requests) return;
    let opening: Promise<void> | undefined;
    const problem = attempt(() => {
      if (link) opening = this.openLink(link, "replace");
    });
    if (opening) await opening;
    if (request !== this.requests) return;
    // A link that failed stays in the address bar, in case a reload brings a version that reads it.
    const how = problem ? "none" : "replace";
    const [latest] = this.listBoards();
    if (!(await isSettled(latest?.id, how))) this.create(seedOf(firstLevel()), "gallery", { how });
    if (problem) this.complain(describeProblem(problem));
  }

  /** Text that arrives whole is a new document, whether or not it has an error. */
  createFromText(text: string, cause: "pasted" | "typed", arrival: Arrival = {}): void {
    this.create({ cause, text }, "own", arrival);
  }

  /** Like a level from a card, it is no work of the user's until it is changed. */
  createInPack(text: string, pack: Header["pack"]): void {
    this.create({ cause: "opened", text, puzzle: LEVEL_PUZZLE }, "gallery", { pack });
  }

  /** Throws, and changes nothing, if the engine refuses the moment. */
  createFromMoment(moment: SavedMoment, origin: Header["origin"], how: Navigation = "push"): void {
    this.create(checkedSeedOf(moment), origin, { name: moment.name, how });
  }

  /** `createFromMoment`, but in the document that holds the moment already, if one does. */
  openMoment(moment: SavedMoment, origin: Header["origin"], how?: Navigation) {
    return this.openOnce(checkedSeedOf(moment), origin, { name: moment.name, how });
  }

  /** `createFromText`, but in the document that holds the text already, if one does. */
  async openFileText(text: string, arrival: Arrival): Promise<void> {
    await this.openOnce({ cause: "pasted", text }, "own", arrival);
  }

  /** Throws at once, and changes nothing, if the link is refused. */
  openLink(link: string, how: Navigation = "push"): Promise<void> {
    const doc = engine().decodeLink(link);
    // Release 1 knew no packs, and read a `pack:` line as a title.
    const mayBePack = doc.puzzle && !doc.branch;
    if (mayBePack && packIn(doc.text)) return this.openPack(doc.text, "link", { how });
    return this.openMoment({ doc: withPuzzle(doc) }, "link", how).then(async (isOpen) => {
      if (isOpen && link.includes(PROGRAM_MARK)) await this.keepProgramIn(link);
    });
  }

  /** It is only saved: nothing runs until its reader says so. */
  private async keepProgramIn(link: string): Promise<void> {
    const document = this.document.value;
    const { attachLinked, programIn } = await import("../documents/program.ts");
    const problem = attempt(() => {
      const program = programIn(link);
      if (!program) return;
      attachLinked(document, program, document.history.shownText.value);
      this.arrivedPrograms.value++;
    });
    if (problem)
      this.complain(`The input is whole, but not the program. ${describeProblem(problem)}`);
  }

  /** Keeps a pack that has arrived, and opens its first unsolved level. */
  async openPack(text: string, origin: "own" | "link", { name, how }: Arrival = {}): Promise<void> {
    const pack = await this.packs.keep(text, origin, name);
    if (!pack) return;
    await this.playPack(pack, how);
    // Whoever follows a link wants a level, and not a list.
    const isPlayable = pack.levels.length > 0 && pack.problems.length === 0;
    if (origin === "own" || !isPlayable) this.arrivedPack.value = { id: pack.id };
  }

  async playPack({ levels }: Pack, how?: Navigation): Promise<void> {
    const level = this.packs.firstUnsolved(levels) ?? levels[0];
    if (level) await this.openLevel(level, how);
  }

  /** A card shows the latest place of any tab, so that is where it opens. */
  openCard(id: string): Promise<void> {
    return this.resume(id, "push", "latest");
  }

  async resume(id: string, how: Navigation = "push", at?: Whereabouts): Promise<void> {
    const request = ++this.requests;
    if (!(await this.tryResuming(id, how, request, at)) && request === this.requests)
      this.complain("That document cannot be read from the browser's storage just now.");
  }

  /** Takes in later work on the open document, which has come from elsewhere. */
  async reopen(): Promise<void> {
    const open = this.document.value;
    const document = await OpenDocument.load(this.services, open.id, "latest");
    if (!document || open !== this.document.value) return;
    this.enter(document, "none");
    document.savePlace();
  }

  /** It goes on where it was left, unless it was won. */
  openLevel(level: Level, how: Navigation = "push"): Promise<void> {
    const { pack, number, title } = level;
    const editable = this.packs.isChangedInPlace(pack) && { level: level.id };
    const from = pack.chapter ? undefined : { id: pack.id, number, ...editable };
    const name = from && `${pack.title}: ${title}`;
    return this.openEntry(level, this.packs.attemptAt(level), { how, name, pack: from });
  }

  openExample(example: Entry, how?: Navigation): Promise<void> {
    const earlier = this.listBoards().find(
      ({ header, visit }) => header.origin === "gallery" && visit.title === example.title,
    );
    return this.openEntry(example, earlier, { how });
  }

  /** The latest document of that puzzle, or else its first level or example. */
  async openPuzzle(puzzle: Kind, how: Navigation = "push"): Promise<void> {
    const latest = this.listBoards().find(({ visit }) => visit.puzzle === puzzle);
    const example = examples().find(({ doc }) => doc.puzzle === puzzle);
    const request = ++this.requests;
    if (latest && (await this.tryResuming(latest.id, how, request))) return;
    if (request !== this.requests) return;
    if (puzzle === LEVEL_PUZZLE) await this.openLevel(firstLevel(), how);
    else if (example) await this.openExample(example, how);
  }

  /** It can be restored until it is purged. A pack takes its open level with it. */
  async delete(id: string): Promise<void> {
    const goes = (header: Header) => header.id === id || header.pack?.id === id;
    if (goes(this.document.value.header.value)) {
      const next = this.listBoards().find(({ header }) => header.hasWork && !goes(header));
      if (next) await this.resume(next.id, "replace");
      if (goes(this.document.value.header.value))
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
    for (const apply of this.waitingChanges) apply();
    this.document.value.savePlace();
    return this.store.suspend();
  }

  private async openEntry(entry: Entry, earlier: Listing | undefined, arrival: Arrival) {
    const request = ++this.requests;
    const document = earlier && (await this.load(earlier.id, "latest"));
    if (request !== this.requests) return;
    const text = document?.history.shownText.value;
    const isSame = text === entry.doc.text || headerIn(text, entry.doc.puzzle)?.id === entry.id;
    if (!document || !isSame) return this.create(seedOf(entry), "gallery", arrival);
    document.setPack(arrival.pack);
    this.enter(document, arrival.how ?? "push");
    if (this.player.session.board.value?.frame.won) this.player.session.restart();
  }

  /** With no document like it, the new one is made at once. False if a later request came first. */
  private async openOnce(seed: Seed, origin: Header["origin"], arrival: Arrival): Promise<boolean> {
    const request = ++this.requests;
    for (const { id, header, visit } of this.listBoards()) {
      const isAlike = visit.textLength === seed.text.length && seed.text.startsWith(visit.excerpt);
      if (!isAlike || header.origin !== origin || header.pack) continue;
      const document = await this.load(id, "latest");
      if (request !== this.requests) return false;
      if (!document?.history.returnTo(seed)) continue;
      document.note = arrival.note;
      this.enter(document, arrival.how ?? "push");
      this.player.paused().refresh();
      return true;
    }
    this.create(seed, origin, arrival);
    return true;
  }

  private create(seed: Seed, origin: Header["origin"], arrival: Arrival = {}) {
    const { name, note, pack, how = "push" } = arrival;
    this.requests++;
    const history = DocumentHistory.create(seed);
    const document = OpenDocument.create(this.services, history, origin, name);
    document.note = note;
    document.saveAll();
    document.setPack(pack);
    this.enter(document, how);
  }

  private async load(id: string, at?: Whereabouts): Promise<OpenDocument | undefined> {
    const open = this.document.value;
    if (id === open.id && (at !== "latest" || open.isAtLatestPlace)) return open;
    const document = await OpenDocument.load(this.services, id, at);
    if (document && documentNeedsTools(document)) await this.services.loadTools();
    const packId = document?.header.value.pack?.id;
    if (packId && !this.packs.find(packId)) await this.packs.load(packId);
    return document;
  }

  private async tryResuming(id: string, how: Navigation, request: number, at?: Whereabouts) {
    const document = await this.load(id, at);
    if (!document || request !== this.requests) return false;
    this.enter(document, how);
    return true;
  }

  enter(document: OpenDocument, how: Navigation): void {
    const left = this.document.value;
    this.player.notices.dismiss("address");
    this.arrivedPack.value = undefined;
    if (document === left) return;
    left.savePlace();
    // An emptied box is nothing to come Back to.
    if (how !== "none" && document.id !== left.id)
      this.services.navigate(document.id, left.isBlank ? "replace" : how);
    // A reload is not a visit: it must not make an idle tab's place the latest.
    if (how === "push") document.saveVisit();
    batch(() => {
      if (this.store.listing(left.id)) this.leftId.value = left.id;
      this.wins.completedBy.value = undefined;
      this.document.value = document;
      this.player.session.open(document.history);
    });
  }

  complain(text: string): void {
    this.player.notices.notify({ topic: "address", text, isError: true });
  }
}

/** Throws if the engine refuses the moment. */
function checkedSeedOf(moment: SavedMoment): Seed {
  const { branch, puzzle, text, part } = moment.doc;
  engine()
    .Simulation.open({ ...startOf(puzzle, text, part), branch })
    .free();
  // Anyone can write in a file that a level's moves were played by hand.
  const help =
    branch && headerIn(text, puzzle)
      ? { from: branch.from, by: moment.help?.by ?? ("elsewhere" as const) }
      : moment.help;
  return seedOf({ ...moment, help });
}
