// The editor's selection. It floats: each change starts again from the text that it was picked up
// from, so whatever it covers comes back when it moves on.

import { batch, computed, signal } from "@preact/signals";
import { __rearrange, type Point, type Rect, type Selection } from "../../pkg/gridyard.js";
import type { OpenPart } from "../play/board.ts";
import type { Session } from "../play/session.ts";
import { watch } from "../play/watch.ts";

interface Floating {
  selection: Selection;
  pickedFrom: string;
  /** The text with the selection where it is now. */
  result: string;
}

const IN_PLACE = { offset: { x: 0, y: 0 }, isMirrored: false, isFlipped: false };

export const contains = ({ x, y, width, height }: Rect, cell: Point) =>
  cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;

export class EditorSelection {
  private floating = signal<Floating | undefined>(undefined);

  /** Where the selection is now. */
  readonly area = computed<Rect | undefined>(() => {
    if (!this.floating.value) return undefined;
    const { area, offset } = this.floating.value.selection;
    return { ...area, x: area.x + offset.x, y: area.y + offset.y };
  });

  constructor(private session: Session) {
    // Any other change, such as Undo or typing, puts it down for good.
    const edited = computed(() => session.isEditing.value && session.openPart.value?.text);
    watch(edited, (text) => text === this.floating.peek()?.result || this.drop());
    watch(session.history, () => this.drop());
  }

  drop(): void {
    this.floating.value = undefined;
  }

  /** Like the commands below, it throws if the engine refuses. */
  pickUp({ text, puzzle }: OpenPart, area: Rect): void {
    const { selection } = __rearrange(text, { area, ...IN_PLACE }, puzzle.id);
    this.floating.value = { selection, pickedFrom: text, result: text };
  }

  moveBy(openPart: OpenPart, { x, y }: Point): void {
    this.change(openPart, ({ offset }) => ({ offset: { x: offset.x + x, y: offset.y + y } }));
  }

  reverse(openPart: OpenPart, side: "isMirrored" | "isFlipped"): void {
    this.change(openPart, (selection) => ({ [side]: !selection[side] }));
  }

  private change({ puzzle }: OpenPart, changes: (now: Selection) => Partial<Selection>): void {
    const floating = this.floating.value;
    if (!floating) return;
    const asked = { ...floating.selection, ...changes(floating.selection) };
    const { text, selection } = __rearrange(floating.pickedFrom, asked, puzzle.id);
    if (JSON.stringify(selection) === JSON.stringify(floating.selection)) return;
    batch(() => {
      this.floating.value = { ...floating, selection, result: text };
      this.session.write(text, "drawn");
    });
  }
}
