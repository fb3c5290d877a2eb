// The editor. Each stroke goes to the engine, which hands back new text for the document.

import { edit, type Point } from "../../pkg/gridyard.js";
import { type Direction, OFFSETS } from "../../puzzles/view.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, choices, make, onClick, setEnabled } from "../dom.ts";
import { attempt, describe } from "../engine.ts";
import type { KeyMap } from "../keys.ts";
import { advise, announce } from "../notices.ts";
import { freshDoc, type Session } from "../session.ts";
import { Signal } from "../signal.ts";
import type { Board } from "../stage/board.ts";
import type { Gestures } from "../stage/gestures.ts";
import { spanning } from "../stage/surface.ts";
import { focusBoard } from "../stage/transport.ts";

/** Characters of text that the undo history may hold. */
const HISTORY_SIZE = 1 << 26;

export class Editor {
  isOpen = false;
  readonly toggled = new Signal();
  readonly keys: KeyMap = {
    steer: (direction, isShifted) => this.moveCursor(direction, isShifted),
    commands: {
      enter: () => this.paintAtCursor(),
      " ": () => this.paintAtCursor(),
      z: () => this.travel(-1),
      y: () => this.travel(1),
      escape: () => this.toggle(false),
    },
  };

  private tool = "";
  private showTool = choices("tools", (tool) => this.pick(tool));
  private texts: string[] = [];
  private present = 0;
  /** For the keyboard: Shift leaves the anchor behind, to make a stroke. */
  private cursor: { anchor: Point; cell: Point } | undefined;

  constructor(
    private session: Session,
    private workspace: Workspace,
    private board: Board,
    private gestures: Gestures,
  ) {
    onClick("open-editor", () => this.toggle(!this.isOpen));
    onClick("close-editor", () => this.toggle(false));
    onClick("undo-edit", () => this.travel(-1));
    onClick("redo-edit", () => this.travel(1));
    onClick("blank", () => this.startAfresh());
    byId("size").addEventListener("change", () => {
      const [x = 0, y = 0] = ["width", "height"].map(
        (id) => byId(id, HTMLInputElement).valueAsNumber,
      );
      this.apply("resize", { x: 0, y: 0 }, { x, y });
    });
    session.opened.listen(({ isRevision }) => {
      if (this.isOpen && isRevision) this.record();
      else if (this.isOpen) this.begin();
    });
    // Only one's own work stays in the editor; a level or a link is for playing.
    workspace.changed.listen(
      () => this.isOpen && workspace.standing !== "own" && this.toggle(false),
    );
  }

  private toggle(isOpen: boolean): void {
    const { session } = this;
    // Strokes land on the input as typed, so that is what must be on the board.
    if (isOpen) session.open({ ...session.doc, position: 0 }, true);
    if (isOpen && session.info.hasBothParts) session.switchPart(1);
    this.isOpen = isOpen;
    byId("editor").hidden = !isOpen;
    byId("stage").classList.toggle("editing", isOpen);
    byId("open-editor").setAttribute("aria-expanded", String(isOpen));
    const preview = (stroke?: [Point, Point]) =>
      this.board.showMarquee(stroke && spanning(...stroke));
    this.gestures.brush = isOpen
      ? { preview, paint: (from, to) => this.apply(this.tool, from, to) }
      : undefined;
    preview();
    if (isOpen) this.begin();
    scrollTo(0, 0);
    focusBoard();
    this.toggled.emit();
  }

  private begin(): void {
    const { tools } = this.session.view.editor;
    byId("tools").replaceChildren(
      ...tools.map(({ name, label }) => make("button", { type: "button", value: name }, label)),
    );
    this.pick(tools[0]?.name ?? "");
    [this.texts, this.present, this.cursor] = [[], -1, undefined];
    this.record();
  }

  private pick(tool: string): void {
    this.tool = tool;
    this.showTool(tool);
  }

  /** Notes the text, whether a stroke or typing changed it. */
  private record(): void {
    const { doc, info, view } = this.session;
    if (doc.text !== this.texts[this.present]) {
      const room = Math.max(Math.floor(HISTORY_SIZE / doc.text.length), 1);
      this.texts = [...this.texts.slice(0, this.present + 1).slice(-room), doc.text];
      this.present = this.texts.length - 1;
    }
    setEnabled("undo-edit", this.present > 0);
    setEnabled("redo-edit", this.present < this.texts.length - 1);
    byId("size").hidden = !view.editor.resizable;
    byId("width", HTMLInputElement).valueAsNumber = info.bounds.width;
    byId("height", HTMLInputElement).valueAsNumber = info.bounds.height;
  }

  private apply(tool: string, from: Point, to: Point): void {
    if (this.isBlocked()) return;
    const { doc } = this.session;
    const problem = attempt(() => {
      const edited = freshDoc(edit(doc.text, tool, from.x, from.y, to.x, to.y));
      if (edited.text !== doc.text) this.workspace.revise(edited);
    });
    if (problem) advise(describe(problem), true);
    this.record();
  }

  private travel(by: number): void {
    const text = this.texts[this.present + by];
    if (text === undefined || this.isBlocked()) return;
    this.present += by;
    this.workspace.revise(freshDoc(text));
  }

  /** A stroke rewrites the text box, and would lose a text that is waiting to be mended. */
  private isBlocked(): boolean {
    const hasDraft = Boolean(this.workspace.draft?.trim());
    if (hasDraft)
      advise("The text box has an error. Mend it, or empty it, before editing here.", true);
    return hasDraft;
  }

  /** The old input stays on the shelf, and in the undo history. */
  private startAfresh(): void {
    const earlier = this.texts.slice(0, this.present + 1);
    this.workspace.open(freshDoc(this.session.view.editor.blank), "own");
    [this.texts, this.present] = [earlier, earlier.length - 1];
    this.record();
  }

  private moveCursor(direction: Direction, isShifted: boolean): void {
    const { bounds } = this.session.info;
    const { x, y } = this.cursor?.cell ?? bounds;
    const step = this.cursor ? OFFSETS[direction] : { x: 0, y: 0 };
    const cell = { x: x + step.x, y: y + step.y };
    this.cursor = { anchor: isShifted ? (this.cursor?.anchor ?? cell) : cell, cell };
    if (!this.board.camera.isFitted) this.board.camera.lookAt(cell);
    this.board.showMarquee(spanning(this.cursor.anchor, cell));
    this.announceCell(cell);
  }

  private paintAtCursor(): void {
    if (!this.cursor) {
      this.moveCursor("right", false);
      return;
    }
    const { anchor, cell } = this.cursor;
    this.apply(this.tool, anchor, cell);
    this.cursor = { anchor: cell, cell };
    this.board.showMarquee(spanning(cell, cell));
    this.announceCell(cell);
  }

  private announceCell({ x, y }: Point): void {
    announce(this.session.simulation.inspect(x, y) ?? `${x},${y}`);
  }
}
