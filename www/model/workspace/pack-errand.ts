// Drawing a level for a pack: from the builder to the editor, and back with the level.

import * as v from "valibot";
import { LEVEL_PUZZLE, type Level } from "../documents/levels.ts";
import { Count } from "../documents/records.ts";
import { watch } from "../play/watch.ts";
import type { Editor } from "./editor.ts";
import type { OpenDocument } from "./open-document.ts";
import type { Workspace } from "./workspace.ts";

const Errand = v.object({
  packId: v.string(),
  /** What the editor opened on. If that is unchanged, Done adds nothing. */
  startText: v.string(),
  replaced: v.optional(v.object({ id: v.string(), number: Count })),
});

/** The tab keeps a document's errand, so that it outlasts a test or a reload. */
const keyOf = (documentId: string) => `errand.${documentId}`;

export class PackErrand {
  constructor(
    private workspace: Workspace,
    private editor: Editor,
  ) {
    let left = workspace.document.value;
    watch(workspace.document, (document) => {
      this.handOn(left, document);
      left = document;
    });
  }

  /** Opens the editor on a copy of `level`, or else on a blank. */
  async start(packId: string, level?: Level): Promise<void> {
    const { workspace, editor } = this;
    if (level) workspace.createFromText(level.doc.text, "pasted");
    else await workspace.openPuzzle(LEVEL_PUZZLE);
    editor.setOpen(true);
    if (!level) editor.startBlank();
    const replaced = level && { id: level.id, number: level.number };
    const { id, history } = workspace.document.value;
    const errand = { packId, replaced, startText: history.shownText.value };
    this.storage.set(keyOf(id), JSON.stringify(errand));
  }

  /** The editor's Done. If the drawing was for a pack, it goes in, and this gives the pack's id. */
  async finish(): Promise<string | undefined> {
    const { workspace, editor } = this;
    const { session, notices } = workspace.player;
    const { id, history } = workspace.document.value;
    const errand = this.storage.getJson(keyOf(id), Errand);
    const isDrawn = history.shownText.value !== errand?.startText;
    if (errand && isDrawn && (!session.setup.value?.level || session.problem.value)) {
      const lack = session.problem.value ? "a text with no error" : "a target";
      notices.advise(`To go in the pack, a level needs ${lack}.`, true);
      return undefined;
    }
    editor.setOpen(false);
    if (!errand) return undefined;
    const listing = workspace.store.listing(id);
    if (isDrawn && listing) {
      const { PackBuilder } = await import("./pack-builder.ts");
      await workspace.store.refresh();
      const builder = await PackBuilder.open(workspace, errand.packId);
      await builder?.addDocument(listing, errand.replaced);
    }
    this.storage.remove(keyOf(id));
    return errand.packId;
  }

  /** New, or a paste in the editor, starts another document, which is for the same pack. */
  private handOn(from: OpenDocument, to: OpenDocument): void {
    const errand = this.storage.getJson(keyOf(from.id), Errand);
    const { createdAt, origin } = to.header.value;
    const isNew = origin === "own" && createdAt > from.header.value.createdAt;
    const mayBeLevel = (to.history.version.value.puzzle ?? LEVEL_PUZZLE) === LEVEL_PUZZLE;
    if (errand && isNew && mayBeLevel && this.workspace.player.session.isEditing.value)
      this.storage.set(keyOf(to.id), JSON.stringify(errand));
  }

  private get storage() {
    return this.workspace.surroundings.tabStorage;
  }
}
