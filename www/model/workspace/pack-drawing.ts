// A level that is opened from one's own pack belongs to that pack.
//
// The level has a document of its own, for its moves and its Undo, whose header names its place in
// the pack. Each change that leaves it a level goes into the pack at once. So no way of leaving
// has anything to save, and any tab that opens the document finds the same place.

import { computed } from "@preact/signals";
import { __recognise, type PackLevel } from "../../pkg/inputs.js";
import { LEVEL_PUZZLE, type Level, levelAt, type Pack } from "../documents/levels.ts";
import type { Header } from "../documents/records.ts";
import { givenName } from "../documents/visit.ts";
import { attempt } from "../engine/problems.ts";
import { puzzleNamed } from "../engine/puzzles.ts";
import { watch } from "../play/watch.ts";
import type { Editor } from "./editor.ts";
import type { OpenDocument } from "./open-document.ts";
import { levelIn, PackBuilder, type Words, wordsOf } from "./pack-builder.ts";
import type { Workspace } from "./workspace.ts";

/** The level on the board, as the pack last heard of it. */
interface Followed {
  document: OpenDocument;
  level: PackLevel | undefined;
  words: Words;
  isChanged: boolean;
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
    const { problem, setup } = this.workspace.player.session;
    return problem.value ? "a text with no error" : setup.value?.level ? undefined : "a target";
  });

  private followed: Followed | undefined;
  /** One for each sitting, so that the pack's own Undo takes a whole sitting back. */
  private builder: Promise<PackBuilder | undefined> | undefined;
  private openedBuilder: PackBuilder | undefined;
  private saving = Promise.resolve();

  constructor(
    private workspace: Workspace,
    private editor: Editor,
  ) {
    const { document, player, store } = workspace;
    const drawn = computed(() => [document.value.header.value, player.session.setup.value]);
    watch(drawn, () => this.follow());
    watch(player.planner.par, (par) => {
      if (typeof par === "number" && this.followed?.isChanged) this.save({});
    });
    watch(player.session.isEditing, (isEditing) => {
      if (isEditing && this.place.value) void this.openBuilder(this.place.value.pack.id);
    });
    const visit = computed(() => store.listing(document.value.id)?.visit);
    watch(visit, () => this.catchUp());
    workspace.takesWholeText = (text) => this.isMeantForDrawing(text);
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

  /** Resolves once the pack has every change so far. */
  saved(): Promise<void> {
    return this.saving;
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
    const level = this.workspace.player.session.setup.value?.level;
    const header = document.header.value;
    const [before, words] = [this.followed, wordsIn(header, level)];
    if (before?.document !== document) {
      this.endSitting();
      this.followed = { document, level, words, isChanged: false };
      // The tab that drew it may have closed before the pack heard.
      const isUnsaved = header.origin === "own" && level?.id !== header.pack?.level;
      if (isUnsaved && document.isAtLatestPlace) this.save({});
      return;
    }
    const changes = changesFrom(before.words, words);
    if (!level || (level.text === before.level?.text && Object.keys(changes).length === 0)) return;
    this.followed = { document, level, words, isChanged: true };
    this.save(changes);
  }

  /** The pack keeps its own words for the level, but for those in `changes`. */
  private save(changes: Words): void {
    const { document, level, words } = this.followed ?? {};
    const packId = this.place.value?.pack.id;
    if (!document || !level || !words || !packId) return;
    const save = (builder: PackBuilder | undefined) =>
      builder?.saveDrawing(document, level, words, changes);
    // With no wait, so that a tab that closes now still has the change to make.
    const saving = this.openedBuilder
      ? save(this.openedBuilder)
      : this.openBuilder(packId).then(save);
    this.saving = Promise.resolve(saving);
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

  /** Takes up what another tab has drawn, which the next stroke here would take out of the pack. */
  private catchUp(): void {
    const { workspace } = this;
    const document = workspace.document.value;
    if (!this.place.value || document.isAtLatestPlace) return;
    const latest = workspace.store.listing(document.id)?.visit.level;
    if (latest !== workspace.player.session.setup.value?.level?.id)
      void workspace.resume(document.id, "none", "latest");
  }

  /** In the editor, any text but another puzzle's input takes the place of the drawing. */
  private isMeantForDrawing(text: string): boolean {
    if (!this.place.value || !this.workspace.player.session.isEditing.value) return false;
    let puzzle: string = LEVEL_PUZZLE;
    attempt(() => {
      puzzle = __recognise(text);
    });
    return puzzle === LEVEL_PUZZLE;
  }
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
