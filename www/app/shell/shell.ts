// The model of one tab, joined to the browser, and what the page shows besides the board.

import { computed, signal } from "@preact/signals";
import type { Evidence } from "../../clips/wrong-move.ts";
import type { Level, Pack } from "../../model/documents/levels.ts";
import type { Platform } from "../../model/play/player-model.ts";
import { watch } from "../../model/play/watch.ts";
import { migrateRelease1 } from "../../model/storage/migrate.ts";
import { Debugging } from "../../model/workspace/debugging.ts";
import { Editor } from "../../model/workspace/editor.ts";
import { Intake } from "../../model/workspace/intake.ts";
import { PackErrand } from "../../model/workspace/pack-errand.ts";
import { Recovery } from "../../model/workspace/recovery.ts";
import { Workspace } from "../../model/workspace/workspace.ts";
import { Stage } from "../../player/stage.ts";
import { Address } from "./address.ts";
import { askToPersist, type BrowserStorage } from "./browser-storage.ts";
import { EditorCursor } from "./editor-cursor.ts";
import { keepEditorOverlay } from "./editor-overlay.ts";
import { TextBox } from "./text-box.ts";

const HIDE_ANSWERS = "hide-answers";
const MUTED = "muted";
const AUTHOR = "author";

export type DialogName =
  "gallery" | "share" | "help" | "pack" | "builder" | "addToPack" | "finale" | "clip";
export type PanelName = "debug" | "history";

export class Shell {
  readonly workspace: Workspace;
  readonly stage: Stage;
  readonly intake: Intake;
  readonly editor: Editor;
  readonly editorCursor: EditorCursor;
  readonly debugging: Debugging;
  readonly recovery: Recovery;
  readonly textBox: TextBox;
  readonly address = new Address();
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The pack that its screen or the builder shows. The builder makes one if there is none. */
  readonly packId = signal<string | undefined>(undefined);
  /** The wrong move that a clip is made of. With none, it is made of the timeline. */
  readonly clipEvidence = signal<Evidence | undefined>(undefined);
  /** The name that the user signs levels with. */
  readonly author = signal("");
  /** What stands beside the board. */
  readonly panel = signal<PanelName | undefined>(undefined);
  readonly hidesAnswers = signal(false);
  readonly isDropping = signal(false);
  /** An input has arrived whole, and its answers have yet to be brought into view. */
  readonly hasArrival = signal(false);
  private errand: PackErrand;

  constructor(
    private storage: BrowserStorage,
    platform: Platform,
  ) {
    this.hidesAnswers.value = storage.local.get(HIDE_ANSWERS) === "yes";
    this.workspace = new Workspace({
      store: storage.store,
      tabStorage: storage.tab,
      platform,
      hidesAnswers: this.hidesAnswers,
      navigate: (id, how) => this.address.showDocument(id, how),
    });
    this.stage = new Stage(this.workspace.player);
    this.intake = new Intake(this.workspace);
    this.editor = new Editor(this.workspace);
    this.errand = new PackErrand(this.workspace, this.editor);
    this.editorCursor = new EditorCursor(this.editor, this.stage);
    keepEditorOverlay(this.editor, this.editorCursor, this.stage);
    this.debugging = new Debugging(this.workspace);
    this.recovery = new Recovery(this.workspace);
    this.textBox = new TextBox(this.workspace, this.intake);
    this.keepSettings();
    watch(this.workspace.arrivedPack, (pack) => pack && this.showPack(pack.id));
    watch(this.workspace.arrivedPrograms, (count) => count > 0 && this.showProgramTest());
  }

  async start(): Promise<void> {
    const { workspace, address, storage } = this;
    void migrateRelease1(storage.local, storage.store);
    await workspace
      .openAddress(address.documentId, address.link)
      .catch((thrown) => this.recovery.handle(thrown));
    address.listen({
      closeDialog: () => this.closeDialog(),
      open: (id, link) => workspace.openAddress(id, link),
    });
    // Firefox asks the user, so this waits until there is something to lose.
    const hasWork = computed(() => workspace.document.value.header.value.hasWork);
    let hasAsked = false;
    watch(hasWork, (has) => {
      if (has && !hasAsked) askToPersist();
      hasAsked ||= has;
    });
  }

  hideAnswers(hides: boolean): void {
    this.hidesAnswers.value = hides;
    if (hides) this.storage.local.set(HIDE_ANSWERS, "yes");
    else this.storage.local.remove(HIDE_ANSWERS);
  }

  openDialog(name: DialogName): void {
    this.workspace.player.paused();
    this.address.showDialog();
    this.dialog.value = name;
  }

  /** Says whether one was open. */
  closeDialog(): boolean {
    const wasOpen = this.dialog.value !== undefined;
    this.dialog.value = undefined;
    this.workspace.arrivedPack.value = undefined;
    return wasOpen;
  }

  makeClip(evidence?: Evidence): void {
    this.clipEvidence.value = evidence;
    this.openDialog("clip");
  }

  showPack(id: string): void {
    this.packId.value = id;
    this.openDialog("pack");
  }

  buildPack(id: string | undefined): void {
    this.packId.value = id;
    this.openDialog("builder");
  }

  async drawForPack({ id }: Pack, level?: Level): Promise<void> {
    await this.errand.start(id, level);
    this.showBoard();
  }

  async finishEditing(): Promise<void> {
    const packId = await this.errand.finish();
    if (packId) this.buildPack(packId);
    else this.showBoard();
  }

  async playLevel(level: Level): Promise<void> {
    this.editor.setOpen(false);
    await this.workspace.openLevel(level).finally(() => this.showBoard());
  }

  /** From a level that is won. */
  goOnward(): void {
    const onward = this.workspace.onward.value;
    if (onward === "finale") this.openDialog("finale");
    else if (onward) this.playLevel(onward);
  }

  showProgramTest(): void {
    this.debugging.pick("check");
    this.panel.value = "debug";
  }

  togglePanel(name: PanelName): void {
    // A level has no trace or answer to debug, but a test has its own examples.
    if (name === "debug" && this.stage.isLevel.value) this.debugging.pick("check");
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  /** Brings the board into view, and gives it the keys. */
  showBoard(): void {
    this.closeDialog();
    scrollTo(0, 0);
    this.stage.focus();
  }

  /** After text has arrived whole: the place of its error, or else its board and its answers. A pack shows itself. */
  showArrival(): void {
    if (this.workspace.arrivedPack.value) return;
    if (this.intake.problem.value) {
      this.textBox.selectError();
      return;
    }
    this.showBoard();
    this.hasArrival.value = !this.stage.isLevel.value;
  }

  async openFile(file: File): Promise<void> {
    await this.intake.openFile(file);
    this.showArrival();
  }

  private keepSettings(): void {
    const { local } = this.storage;
    const keep = (key: string, value: string) =>
      value ? local.set(key, value) : local.remove(key);
    this.stage.isMuted.value = local.get(MUTED) === "yes";
    this.author.value = local.get(AUTHOR) ?? "";
    watch(this.stage.isMuted, (isMuted) => keep(MUTED, isMuted ? "yes" : ""));
    watch(this.author, (author) => keep(AUTHOR, author));
  }
}
