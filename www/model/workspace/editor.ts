// The editor. Each stroke goes to the engine, which hands back new text for the document.

import { computed, signal } from "@preact/signals";
import {
  __strokeArea,
  __withRule,
  edit,
  type Point,
  type Rect,
  type Rule,
  type Tool,
} from "../../pkg/gridyard.js";
import { attempt, describeProblem } from "../engine/problems.ts";
import type { OpenPart } from "../play/board.ts";
import type { Session } from "../play/session.ts";
import { watch } from "../play/watch.ts";
import { contains, EditorSelection } from "./editor-selection.ts";
import { UnusedParts } from "./editor-unused.ts";
import { PackDrawing } from "./pack-drawing.ts";
import type { Workspace } from "./workspace.ts";

/** The one tool that is the page's own, since choosing an area changes no text. */
export const SELECT: Tool = { name: "select", label: "Select", shape: "rectangle" };

/** What a stroke would do, were it finished now. */
export interface Preview {
  area: Rect;
  /** Where it began, if that matters and `area` does not show it. */
  origin?: Rect;
  /** The cells that it would move to `area`. */
  carried?: Rect;
}

export class Editor {
  readonly selection: EditorSelection;
  readonly unused: UnusedParts;
  readonly packDrawing: PackDrawing;
  /** The editor has stepped aside for a trial of what was drawn. */
  readonly isTesting = signal(false);
  private session: Session;
  private chosenTool = signal("");
  /** The last blank document that New made, and the one that it was made from. */
  private lastNew = signal<{ from: string; to: string } | undefined>(undefined);

  /** The tools of the puzzle on the board, if it has any. */
  readonly kit = computed(() => {
    const openPart = this.session.openPart.value;
    return (openPart?.info.capabilities.edit && openPart.puzzle.editor) || undefined;
  });
  readonly tools = computed(() => {
    const kit = this.kit.value;
    return [...(kit?.tools ?? []), ...(kit?.selectable ? [SELECT] : [])];
  });
  readonly tool = computed(() => {
    const tools = this.tools.value;
    return tools.find(({ name }) => name === this.chosenTool.value) ?? tools[0];
  });
  readonly canTest = computed(() => Boolean(this.session.openPart.value?.level));
  readonly canUndo = computed(() => this.session.canUndo.value || this.isOn("to"));
  readonly canRedo = computed(() => this.session.canRedo.value || this.isOn("from"));

  constructor(private workspace: Workspace) {
    this.session = workspace.player.session;
    this.selection = new EditorSelection(this.session);
    this.unused = new UnusedParts(workspace.player);
    this.packDrawing = new PackDrawing(workspace, this);
    // Only one's own work stays in the editor; a level or a link is for playing.
    watch(workspace.document, (document) => {
      const isForPlaying = document.origin.value !== "own" && !this.isOn("from");
      if (isForPlaying && this.session.isEditing.value) this.setOpen(false);
      this.isTesting.value = false;
    });
  }

  setOpen(isOpen: boolean): void {
    if (!isOpen) this.lastNew.value = undefined;
    this.isTesting.value = false;
    this.workspace.player.paused().setEditing(isOpen);
  }

  /** Plays a level from its start, until the editor is opened again. */
  test(): void {
    if (!this.canTest.value) return;
    this.setOpen(false);
    this.session.restart();
    this.isTesting.value = true;
  }

  /** Puts the selection down, or else closes the editor. */
  escape(): void {
    if (this.selection.area.value) this.selection.drop();
    else this.setOpen(false);
  }

  pick(tool: string): void {
    this.chosenTool.value = tool;
    if (tool !== SELECT.name) this.selection.drop();
  }

  preview(from: Point, to: Point): Preview {
    const [selected, { shape } = SELECT] = [this.selectionAt(from), this.tool.value];
    if (selected) {
      const area = { ...selected, x: selected.x + to.x - from.x, y: selected.y + to.y - from.y };
      return { area, carried: selected };
    }
    const area = __strokeArea(shape, from.x, from.y, to.x, to.y);
    return shape === "drag" ? { area, origin: { ...area, ...from } } : { area };
  }

  /** A stroke from inside the selection moves it, and a tap there puts it down. */
  paint(from: Point, to: Point): void {
    const tool = this.tool.value;
    if (this.selectionAt(from)) {
      if (from.x === to.x && from.y === to.y) this.selection.drop();
      else this.moveSelection({ x: to.x - from.x, y: to.y - from.y });
      return;
    }
    this.selection.drop();
    if (tool === SELECT) this.select(this.preview(from, to).area);
    else this.apply(tool?.name ?? "", from, to);
  }

  moveSelection(by: Point): void {
    this.onOpenPart((openPart) => this.selection.moveBy(openPart, by));
    this.announceSelection();
  }

  /** With nothing selected, it is the whole board that is reversed. */
  reverse(side: "isMirrored" | "isFlipped"): void {
    if (!this.kit.value?.selectable) return;
    this.onOpenPart((openPart) => {
      const isWhole = !this.selection.area.value;
      if (isWhole) this.selection.pickUp(openPart, openPart.info.bounds);
      this.selection.reverse(openPart, side);
      if (isWhole) this.selection.drop();
      this.workspace.player.notices.announce(side === "isMirrored" ? "Mirrored." : "Flipped.");
    });
  }

  eraseSelection(): void {
    const area = this.selection.area.value;
    if (!area) return;
    this.selection.drop();
    this.apply("erase", area, { x: area.x + area.width - 1, y: area.y + area.height - 1 });
  }

  resize(width: number, height: number): void {
    if ([width, height].every((side) => Number.isInteger(side) && side > 0 && side < 2 ** 31))
      this.apply("resize", { x: 0, y: 0 }, { x: width, y: height });
    else this.workspace.player.notices.advise("A size is a whole number of cells.", true);
  }

  setRule(rule: Rule): void {
    this.onOpenPart(({ text }) => this.session.write(__withRule(text, rule), "drawn"));
  }

  /** From a level of a pack, it is another level of that pack. */
  async startBlank(): Promise<void> {
    const place = this.packDrawing.place.value;
    if (place) return this.packDrawing.start(place.pack.id);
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

  private selectionAt(cell: Point): Rect | undefined {
    const area = this.selection.area.value;
    return area && contains(area, cell) ? area : undefined;
  }

  private select(area: Rect): void {
    // The engine refuses an area that is off the board, and a tap there only lets go.
    this.onOpenPart((openPart) => attempt(() => this.selection.pickUp(openPart, area)));
    this.announceSelection();
  }

  private announceSelection(): void {
    const area = this.selection.area.value;
    const { notices } = this.workspace.player;
    if (area) notices.announce(`Selected ${area.width} by ${area.height} at ${area.x},${area.y}.`);
  }

  private apply(tool: string, from: Point, to: Point): void {
    this.onOpenPart(({ text, puzzle }) =>
      this.session.write(edit(text, tool, from.x, from.y, to.x, to.y, puzzle.id), "drawn"),
    );
  }

  private onOpenPart(change: (openPart: OpenPart) => void): void {
    const { notices } = this.workspace.player;
    const openPart = this.session.openPart.value;
    if (!openPart || this.session.problem.value) {
      notices.advise(
        "The text box has an error. Mend it, or revert it, before editing here.",
        true,
      );
      return;
    }
    const problem = attempt(() => change(openPart));
    if (problem) notices.advise(describeProblem(problem), true);
  }
}
