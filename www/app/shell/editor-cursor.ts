// The editor by keyboard: arrows move a cursor, Shift stretches it into a stroke, Enter paints.

import { computed } from "@preact/signals";
import { watch } from "../../model/play/watch.ts";
import type { Editor } from "../../model/workspace/editor.ts";
import type { Point } from "../../pkg/gridyard.js";
import type { KeyMap } from "../../player/keys.ts";
import type { Stage } from "../../player/stage.ts";
import { spanning } from "../../player/surface.ts";
import { type Direction, OFFSETS } from "../../puzzles/view.ts";

export class EditorCursor {
  readonly keys: KeyMap = {
    steer: (direction, isShifted) => this.move(direction, isShifted),
    commands: {
      enter: () => this.paint(),
      " ": () => this.paint(),
      z: () => this.editor.undo(),
      y: () => this.editor.redo(),
      escape: () => this.editor.setOpen(false),
    },
  };
  private stroke: { anchor: Point; cell: Point } | undefined;

  constructor(
    private editor: Editor,
    private stage: Stage,
  ) {
    const { isEditing, history } = stage.model.session;
    watch(
      computed(() => isEditing.value && history.value),
      () => {
        this.stroke = stage.marquee.value = undefined;
      },
    );
  }

  private move(direction: Direction, isShifted: boolean): void {
    const from = this.stroke?.cell ?? this.stage.model.session.setup.value?.info.bounds;
    if (!from) return;
    const step = this.stroke ? OFFSETS[direction] : { x: 0, y: 0 };
    const cell = { x: from.x + step.x, y: from.y + step.y };
    if (!this.stage.camera.isFitted) this.stage.camera.lookAt(cell);
    this.place(isShifted ? (this.stroke?.anchor ?? cell) : cell, cell);
  }

  private paint(): void {
    if (!this.stroke) {
      this.move("right", false);
      return;
    }
    const { anchor, cell } = this.stroke;
    this.editor.paint(anchor, cell);
    this.place(cell, cell);
  }

  private place(anchor: Point, cell: Point): void {
    const { session, notices } = this.stage.model;
    this.stroke = { anchor, cell };
    this.stage.marquee.value = spanning(anchor, cell);
    notices.announce(
      session.setup.value?.simulation.inspect(cell.x, cell.y) ?? `${cell.x},${cell.y}`,
    );
  }
}
