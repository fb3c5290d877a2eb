// The editor by keyboard: arrows move a cursor, Shift stretches it into a stroke, Enter paints.
// While something is selected, the arrows move that instead.

import { computed, signal } from "@preact/signals";
import { watch } from "../../model/play/watch.ts";
import type { Editor } from "../../model/workspace/editor.ts";
import type { Point } from "../../pkg/gridyard.js";
import { clamp, grown } from "../../player/camera.ts";
import type { KeyMap } from "../../player/keys.ts";
import type { Stage } from "../../player/stage.ts";
import { type Direction, OFFSETS } from "../../puzzles/view.ts";

const TOOL_KEYS = [..."123456789"];

export class EditorCursor {
  readonly keys: KeyMap = {
    steer: (direction, isShifted) => this.steer(direction, isShifted),
    commands: {
      ...Object.fromEntries(TOOL_KEYS.map((key, index) => [key, () => this.pickNumbered(index)])),
      enter: () => this.paint(),
      " ": () => this.paint(),
      z: () => this.editor.undo(),
      y: () => this.editor.redo(),
      m: () => this.editor.reverse("isMirrored"),
      f: () => this.editor.reverse("isFlipped"),
      t: () => this.editor.test(),
      delete: () => this.editor.eraseSelection(),
      backspace: () => this.editor.eraseSelection(),
      escape: () => this.editor.escape(),
    },
  };
  /** From its anchor to the cursor. It stays on a board that shrinks. */
  readonly stroke = computed<[from: Point, to: Point] | undefined>(() => {
    const ends = this.ends.value;
    return ends && [this.onBoard(ends[0]), this.onBoard(ends[1])];
  });
  private ends = signal<[Point, Point] | undefined>(undefined);

  constructor(
    private editor: Editor,
    private stage: Stage,
  ) {
    const { isEditing, history } = stage.model.session;
    const hide = () => {
      this.ends.value = undefined;
    };
    watch(
      computed(() => isEditing.value && history.value),
      hide,
    );
    watch(stage.stroke, (stroke) => stroke && hide());
  }

  /** Gives the board the keys, since a button with the focus would take the next Enter. */
  show(): void {
    this.stage.focus();
    const bounds = this.stage.model.session.openPart.value?.info.bounds;
    if (bounds && !this.ends.value) this.place(bounds, bounds);
  }

  private pickNumbered(index: number): void {
    const tool = this.editor.tools.value[index];
    if (!tool) return;
    this.editor.pick(tool.name);
    this.show();
    this.stage.model.notices.announce(tool.label);
  }

  private steer(direction: Direction, isShifted: boolean): void {
    const [stroke, step] = [this.stroke.value, OFFSETS[direction]];
    if (this.editor.selection.area.value) {
      this.stage.focus();
      this.editor.moveSelection(step);
      return;
    }
    this.show();
    if (!stroke) return;
    const cell = this.onBoard({ x: stroke[1].x + step.x, y: stroke[1].y + step.y });
    if (!this.stage.camera.isFitted) this.stage.camera.lookAt(cell);
    this.place(isShifted ? stroke[0] : cell, cell);
  }

  private paint(): void {
    const [stroke, selected] = [this.stroke.value, this.editor.selection.area.value];
    if (selected) {
      this.editor.selection.drop();
      this.place(selected, selected);
    } else if (stroke) {
      this.editor.paint(...stroke);
      if (!this.editor.selection.area.value) this.place(stroke[1], stroke[1]);
    } else this.show();
  }

  private place(anchor: Point, cell: Point): void {
    const { session, notices } = this.stage.model;
    this.ends.value = [anchor, cell];
    notices.announce(
      session.openPart.value?.simulation.inspect(cell.x, cell.y) ?? `${cell.x},${cell.y}`,
    );
  }

  /** A board with no size of its own grows as one draws, so its margin is open to the cursor. */
  private onBoard(cell: Point): Point {
    const bounds = this.stage.model.session.openPart.value?.info.bounds;
    if (!bounds) return cell;
    const margin = this.editor.kit.value?.resizable ? 0 : (this.stage.view.value?.margin ?? 0);
    const { x, y, width, height } = grown(bounds, Math.floor(margin));
    return { x: clamp(cell.x, x, x + width - 1), y: clamp(cell.y, Math.max(y, 0), y + height - 1) };
  }
}
