// The model of one tab, joined to the browser, and what the page shows besides the board.

import { computed, signal } from "@preact/signals";
import type { Evidence } from "../../clips/wrong-move.ts";
import type { Level, Pack } from "../../model/documents/levels.ts";
import { LoadFailure } from "../../model/engine/fetching.ts";
import { dayOf, puzzleNamed } from "../../model/engine/puzzles.ts";
import type { Platform } from "../../model/play/player-model.ts";
import { watch } from "../../model/play/watch.ts";
import { release1Keys } from "../../model/storage/release-1-keys.ts";
import { pasteNeedsTools } from "../../model/workspace/needs-tools.ts";
import { Recovery } from "../../model/workspace/recovery.ts";
import { Workspace } from "../../model/workspace/workspace.ts";
import { Stage } from "../../player/stage.ts";
import { Address } from "./address.ts";
import { askToPersist, type BrowserStorage } from "./browser-storage.ts";
import { TextBox } from "./text-box.ts";
import { ToolLoader } from "./tool-loader.ts";
import type { PanelName, Tools } from "./tools.ts";

const HIDE_ANSWERS = "hide-answers";
const MUTED = "muted";
const AUTHOR = "author";

export type DialogName =
  "puzzles" | "gallery" | "share" | "help" | "pack" | "builder" | "addToPack" | "finale" | "clip";

export class Shell {
  readonly workspace: Workspace;
  readonly stage: Stage;
  readonly loader: ToolLoader<Tools<Shell>>;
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
  /** The test of a program takes the whole page, and has a board and a text box of its own. */
  readonly isAtWorkbench = computed(
    () => this.panel.value === "debug" && this.loader.tools.value?.debugging.tool.value === "check",
  );
  readonly hidesAnswers = signal(false);
  readonly isDropping = signal(false);
  /** An input has arrived whole, and its answers have yet to be brought into view. */
  readonly hasArrival = signal(false);
  /** The board makes way for a paste whose tools are on their way. */
  readonly isAwaitingPaste = computed(
    () => this.loader.isLoading.value && this.storage.earlyTexts.hasPaste.value,
  );

  constructor(
    readonly storage: BrowserStorage,
    platform: Platform,
    createTools: (shell: Shell) => Promise<Tools<Shell>>,
  ) {
    this.hidesAnswers.value = storage.local.get(HIDE_ANSWERS) === "yes";
    this.workspace = new Workspace({
      store: storage.store,
      tabStorage: storage.tab,
      platform,
      hidesAnswers: this.hidesAnswers,
      navigate: (id, how) => this.address.showDocument(id, how),
      loadTools: () => this.loader.load(),
    });
    this.stage = new Stage(this.workspace.player);
    this.loader = new ToolLoader(
      () => createTools(this),
      this.workspace.player.notices,
      storage.earlyTexts,
    );
    this.recovery = new Recovery(this.workspace);
    this.textBox = new TextBox(this.workspace);
    this.keepSettings();
    watch(this.workspace.arrivedPack, (pack) => pack && this.showPack(pack.id));
    watch(this.workspace.arrivedPrograms, (count) => count > 0 && this.showProgramTest());
  }

  /** For the tools' own code, and for what is shown only with them. */
  get tools(): Tools<Shell> {
    const tools = this.loader.tools.value;
    if (!tools) throw new Error("a tool was used before it was loaded");
    return tools;
  }

  /** Rejects, and can be called again, if what the first document needs cannot be loaded. */
  async start(): Promise<void> {
    const { workspace, address, storage, loader } = this;
    if (release1Keys(storage.local).length > 0) void (await loader.load()).migrateRelease1();
    await workspace.dayChoice.openAddress(address.destination).catch((thrown) => {
      if (thrown instanceof LoadFailure) throw thrown;
      this.recovery.handle(thrown);
    });
    address.listen({
      closeDialog: () => this.closeDialog(),
      open: (destination) => workspace.dayChoice.openAddress(destination),
    });
    watch(workspace.dayChoice.puzzle, (puzzle, before) => {
      if (puzzle !== before) address.showDay(puzzle && dayOf(puzzleNamed(puzzle)));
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

  /** Takes `text` with `action`, unless the starter can open it. While it waits, it is stored. */
  takeText(
    text: string,
    action: (tools: Tools<Shell>) => unknown,
    how: "whole" | "at caret" | "typed" = "whole",
  ): void {
    const { loader, workspace } = this;
    const { earlyTexts } = this.storage;
    if (!loader.tools.peek()) {
      const isFirstInLine = how === "whole" && !earlyTexts.hasOwn && !loader.isLoading.peek();
      earlyTexts.keep(text, how === "typed" ? "typed" : "whole");
      if (isFirstInLine && !pasteNeedsTools(text)) {
        workspace.createFromText(text, "pasted");
        earlyTexts.forgetOwn();
        this.showArrival();
        return;
      }
    }
    loader.use((tools) => {
      earlyTexts.forgetOwn();
      action(tools);
    });
  }

  /** Takes what came before the page was there, or to an earlier page that could not read it. */
  takeEarlyTexts(isFollowingLink: boolean): void {
    const { workspace, storage } = this;
    // What an earlier page left goes to the gallery, and does not cover a link.
    const linkedId = isFollowingLink && !storage.earlyTexts.hasOwn && workspace.document.value.id;
    const texts = storage.earlyTexts.take();
    for (const [index, { text, isTyped }] of texts.entries())
      this.takeText(text, ({ intake }) =>
        isTyped || (linkedId && index === 0) ? intake.pasteWhole(text) : intake.paste(text),
      );
    const last = texts.at(-1);
    const finish = () =>
      linkedId ? workspace.resume(linkedId) : last?.isTyped || this.showArrival();
    if (storage.earlyTexts.hasOwn) this.loader.use(finish);
    else if (last) finish();
  }

  openDialog(name: DialogName): void {
    const open = () => {
      this.workspace.player.paused();
      this.address.showDialog();
      this.dialog.value = name;
    };
    if (name === "help" || name === "finale") open();
    else this.loader.use(open);
  }

  closeEditor(): void {
    this.loader.tools.value?.editor.setOpen(false);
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
    await this.tools.editor.packDrawing.start(id, level);
    this.showBoard();
  }

  async finishEditing(): Promise<void> {
    const packId = await this.tools.editor.packDrawing.finish();
    if (packId) this.buildPack(packId);
    else this.showBoard();
  }

  async playLevel(level: Level): Promise<void> {
    this.leaveWorkbench();
    this.closeEditor();
    await this.workspace.openLevel(level).finally(() => this.showBoard());
  }

  /** From a level that is won. */
  goOnward(): void {
    const onward = this.workspace.onward.value;
    if (onward === "finale") this.openDialog("finale");
    else if (onward) this.playLevel(onward);
  }

  showProgramTest(): void {
    this.tools.debugging.pick("check");
    this.panel.value = "debug";
  }

  leaveWorkbench(): void {
    if (this.isAtWorkbench.value) this.panel.value = undefined;
  }

  togglePanel(name: PanelName): void {
    const wanted = this.panel.value === name ? undefined : name;
    this.loader.use(({ debugging }) => {
      if (wanted === "debug") debugging.pickLikeliest();
      this.panel.value = wanted;
    });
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
    const problem = this.loader.tools.value?.intake.problem.value;
    if (problem) {
      this.textBox.selectError(problem);
      return;
    }
    this.showBoard();
    this.hasArrival.value = !this.stage.isLevel.value;
  }

  openFile(file: File): void {
    this.loader.use(({ intake }) => intake.openFile(file).then(() => this.showArrival()));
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
