// A level that is opened from one's own pack belongs to that pack.
//
// The level has a document of its own, for its moves and its Undo, whose header names its place in
// the pack. Each change that leaves it a level goes into the pack at once. So no way of leaving
// has anything to save, and any tab that opens the document finds the same place.
//
// The pack has the last word. It takes a change only to the level that it holds, and when that
// level is changed elsewhere, the editor takes it up.

import { computed } from "@preact/signals";
import type { PackLevel } from "../../pkg/gridyard.js";
import { LEVEL_PUZZLE, type Level, levelAt, type Pack } from "../documents/levels.ts";
import type { Header } from "../documents/records.ts";
import { givenName } from "../documents/visit.ts";
import { puzzleNamed } from "../engine/puzzles.ts";
import { watch } from "../play/watch.ts";
import { type OpenDocument, TEXT_CAUSES } from "./open-document.ts";
import { type Drawing, levelIn, PackBuilder, type Words, wordsOf } from "./pack-builder.ts";
import type { Workspace } from "./workspace.ts";

/** The level on the board, as the pack last heard of it. */
interface Followed extends Drawing {
  level: PackLevel | undefined;
  words: Words;
  isChanged: boolean;
  /** The pack has turned down a change, which the author has yet to hear. */
  isRefused: boolean;
}

export class PackDrawing {
  /** The pack that the open document belongs to, and its level there, if it has one yet. */
  readonly place = computed<{ pack: Pack; level: Level | undefined } | undefined>(() => {
    const { document, packs } = this.workspace;
    const from = document.value.header.value.pack;
    const pack = from?.level === undefined ? undefined : packs.find(from.id);
    if (!from || !pack || !packs.isChangedInPlace(pack)) return undefined;
    return { pack, level: levelAt(pack, from.level, from.number) };
  });
  /** What keeps the drawing from being a level, and so out of the pack. */
  readonly lack = computed(() => {
    const { problem, openPart } = this.workspace.player.session;
    return problem.value ? "a text with no error" : openPart.value?.level ? undefined : "a target";
  });
  /** Whether the pack has the very level that is on the board. */
  readonly isSaved = computed(() => {
    const id = this.workspace.player.session.openPart.value?.level?.id;
    return !this.lack.value && id === this.place.value?.level?.id;
  });

  private followed: Followed | undefined;
  /** One for each sitting, so that the pack's own Undo takes a whole sitting back. */
  private builder: Promise<PackBuilder | undefined> | undefined;
  private openedBuilder: PackBuilder | undefined;
  private saving = Promise.resolve();
  private isTakingUp = false;

  constructor(
    private workspace: Workspace,
    private editor: { setOpen(isOpen: boolean): void },
  ) {
    const { document, player } = workspace;
    const drawn = computed(() => [document.value.header.value, player.session.openPart.value]);
    watch(drawn, () => this.follow());
    watch(player.planner.par, (par) => {
      if (typeof par === "number" && this.followed?.isChanged) this.save({});
    });
    const editedPack = computed(() =>
      player.session.isEditing.value ? this.place.value?.pack : undefined,
    );
    watch(editedPack, () => this.catchUp());
    watch(document, () => this.catchUp());
  }

  /** Opens the editor on a level of the pack, or else on a blank one that is to join it. */
  async start(packId: string, level?: Level): Promise<void> {
    const { workspace, editor } = this;
    const from = { id: packId, number: level?.number ?? 0, level: level?.id ?? "" };
    const earlier = level && (await this.documentOf(level));
    editor.setOpen(false);
    if (earlier) await workspace.openCard(earlier);
    const text = level?.doc.text ?? puzzleNamed(LEVEL_PUZZLE).editor?.blank ?? "";
    if (workspace.document.value.id === earlier) workspace.document.value.setPack(from);
    else workspace.createInPack(text, from);
    this.endSitting();
    editor.setOpen(true);
    await this.openBuilder(packId);
  }

  /** The editor's Done. Gives the id of the pack to return to, if there is one. */
  async finish(): Promise<string | undefined> {
    const { workspace, editor } = this;
    const [place, lack, previous] = [this.place.value, this.lack.value, workspace.previousId.value];
    if (place && lack && workspace.player.session.history.value.nearestEdit(-1)) {
      workspace.player.notices.advise(`To go in the pack, a level needs ${lack}.`, true);
      return undefined;
    }
    editor.setOpen(false);
    await this.saved();
    this.endSitting();
    // A blank that nothing was drawn on is not worth staying in.
    if (place && lack && previous) await workspace.resume(previous, "replace");
    return place?.pack.id;
  }

  /** Resolves once the pack has every change so far, and the editor has the pack's. */
  async saved(): Promise<void> {
    const saving = this.saving;
    await saving;
    if (saving !== this.saving) await this.saved();
  }

  /** A document that has the level just as the pack does, so that editing it again adds none. */
  private async documentOf(level: Level): Promise<string | undefined> {
    const { store, packs } = this.workspace;
    const drawing = this.workspace
      .listBoards()
      .find(({ header }) => header.pack?.id === level.pack.id && header.pack.level === level.id);
    const listing = drawing ?? packs.attemptAt(level);
    const found = listing && !listing.visit.hasError && (await levelIn(store, listing));
    if (!found || found.id !== level.id) return undefined;
    const changes = changesFrom(wordsIn(listing.header, found), wordsOf(level.header));
    return Object.keys(changes).length === 0 ? listing.id : undefined;
  }

  private follow(): void {
    const document = this.workspace.document.value;
    const level = this.workspace.player.session.openPart.value?.level;
    const header = document.header.value;
    const [before, words] = [this.followed, wordsIn(header, level)];
    if (before?.document !== document) {
      this.endSitting();
      const isUnsaved = level?.id !== header.pack?.level && isDrawnSinceSaving(document);
      const basis = (isUnsaved || !level ? header.pack?.level : level.id) ?? "";
      const pack = this.place.value?.pack;
      this.followed = { document, basis, pack, level, words, isChanged: false, isRefused: false };
      if (isUnsaved) this.save({});
      return;
    }
    const changes = changesFrom(before.words, words);
    if (!level || (level.text === before.level?.text && Object.keys(changes).length === 0)) return;
    Object.assign(before, { level, words, isChanged: !this.isTakingUp });
    if (before.isChanged) this.save(changes);
  }

  /** The pack keeps its own words for the level, but for those in `changes`. */
  private save(changes: Words): void {
    const drawing = this.followed;
    if (!drawing?.level) return;
    const { level, words } = drawing;
    this.withBuilder(async (builder) => {
      if (!(await builder.saveDrawing(drawing, level, words, changes))) drawing.isRefused = true;
    });
  }

  private catchUp(): void {
    if (this.workspace.player.session.isEditing.value)
      this.withBuilder((builder) => builder.refresh());
  }

  /** Once no more changes wait, the board is brought into line with the pack. */
  private withBuilder(use: (builder: PackBuilder) => Promise<void>): void {
    const packId = this.place.value?.pack.id;
    if (!packId) return;
    const run = async (builder: PackBuilder | undefined) => {
      if (!builder) return;
      await use(builder);
      if (this.saving === saving && builder === this.openedBuilder) this.takeUp(builder);
    };
    // With no wait, so that a tab that closes now still has the change to make.
    const running = this.openedBuilder
      ? run(this.openedBuilder)
      : this.openBuilder(packId).then(run);
    const saving: Promise<void> = Promise.allSettled([this.saving]).then(() => running);
    this.saving = saving;
  }

  /** What the board had stays one Undo away. */
  private takeUp(builder: PackBuilder): void {
    const [drawing, { session, notices }] = [this.followed, this.workspace.player];
    const level = drawing && builder.levelOf(drawing);
    if (!drawing || !level) return;
    const isBehind = level.id !== drawing.basis;
    Object.assign(drawing, { basis: level.id, pack: level.pack });
    this.isTakingUp = true;
    try {
      if (isBehind) session.write(level.doc.text, "drawn");
    } finally {
      this.isTakingUp = false;
    }
    drawing.document.setPack({ id: level.pack.id, number: level.number, level: level.id });
    if (drawing.isRefused)
      notices.advise("Another tab changed this level first. Make your change again.", true);
    drawing.isRefused = false;
  }

  private openBuilder(packId: string): Promise<PackBuilder | undefined> {
    const opening: Promise<PackBuilder | undefined> =
      this.builder ??
      PackBuilder.open(this.workspace, packId).then((builder) => {
        if (this.builder === opening) this.openedBuilder = builder;
        return builder;
      });
    this.builder = opening;
    return opening;
  }

  private endSitting(): void {
    this.builder = this.openedBuilder = undefined;
  }
}

/** The tab that drew it may have closed before the pack heard. */
function isDrawnSinceSaving({ header, history, isAtLatestPlace }: OpenDocument): boolean {
  const { cause, stamp } = history.version.value;
  return isAtLatestPlace && TEXT_CAUSES.includes(cause) && stamp >= header.value.stamp;
}

/** A document's name is its level's title. */
function wordsIn(header: Header, level: PackLevel | undefined): Words {
  const name = givenName(header);
  return { ...wordsOf(level), ...(name && { title: name }) };
}

function changesFrom(old: Words, fresh: Words): Words {
  const isChanged = ([key, value]: [string, unknown]) => value !== old[key as keyof Words];
  return Object.fromEntries(Object.entries(fresh).filter(isChanged));
}
