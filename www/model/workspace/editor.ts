// The editor. Each stroke goes to the engine, which hands back new text for the document.

import { computed, signal } from "@preact/signals";
import { edit, type Point } from "../../pkg/gridyard.js";
import { attempt, describeProblem } from "../engine/problems.ts";
import type { Session } from "../play/session.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "./workspace.ts";

export class Editor {
  private session: Session;
  private chosenTool = signal("");
  /** The last blank document that New made, and the one that it was made from. */
  private lastNew = signal<{ from: string; to: string } | undefined>(undefined);

  /** The tools of the puzzle on the board, if it has any. */
  readonly kit = computed(() => {
    const setup = this.session.setup.value;
    return (setup?.info.capabilities.edit && setup.puzzle.editor) || undefined;
  });
  readonly tool = computed(() => {
    const names = this.kit.value?.tools.map(({ name }) => name) ?? [];
    return names.includes(this.chosenTool.value) ? this.chosenTool.value : names[0];
  });
  readonly canUndo = computed(() => this.session.canUndo.value || this.isOn("to"));
  readonly canRedo = computed(() => this.session.canRedo.value || this.isOn("from"));

  constructor(private workspace: Workspace) {
    this.session = workspace.player.session;
    // Only one's own work stays in the editor; a level or a link is for playing.
    watch(workspace.document, (document) => {
      const isForPlaying = document.origin.value !== "own" && !this.isOn("from");
      if (isForPlaying && this.session.isEditing.value) this.setOpen(false);
    });
  }

  setOpen(isOpen: boolean): void {
    if (!isOpen) this.lastNew.value = undefined;
    this.workspace.player.paused().setEditing(isOpen);
  }

  pick(tool: string): void {
    this.chosenTool.value = tool;
  }

  paint(from: Point, to: Point): void {
    this.apply(this.tool.value ?? "", from, to);
  }

  resize(width: number, height: number): void {
    if ([width, height].every((side) => Number.isInteger(side) && side > 0 && side < 2 ** 31))
      this.apply("resize", { x: 0, y: 0 }, { x: width, y: height });
    else this.workspace.player.notices.advise("A size is a whole number of cells.", true);
  }

  startBlank(): void {
    const [blank, from] = [this.kit.value?.blank, this.workspace.document.value.id];
    if (blank === undefined) return;
    this.workspace.createFromText(blank, "typed");
    this.workspace.document.value.history.endRun();
    this.lastNew.value = { from, to: this.workspace.document.value.id };
  }

  async undo(): Promise<void> {
    if (this.session.canUndo.value) this.session.undo();
    else if (this.isOn("to")) await this.workspace.resume(this.lastNew.value?.from ?? "");
  }

  async redo(): Promise<void> {
    if (this.session.canRedo.value) this.session.redo();
    else if (this.isOn("from")) await this.workspace.resume(this.lastNew.value?.to ?? "");
  }

  private isOn(side: "from" | "to"): boolean {
    return this.lastNew.value?.[side] === this.workspace.document.value.id;
  }

  private apply(tool: string, from: Point, to: Point): void {
    const { notices } = this.workspace.player;
    const setup = this.session.setup.value;
    if (!setup || this.session.problem.value) {
      notices.advise(
        "The text box has an error. Mend it, or revert it, before editing here.",
        true,
      );
      return;
    }
    const problem = attempt(() =>
      this.session.write(edit(setup.text, tool, from.x, from.y, to.x, to.y), "drawn"),
    );
    if (problem) notices.advise(describeProblem(problem), true);
  }
}
