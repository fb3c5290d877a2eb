// The load that a player has hold of in a level: tapped, or being dragged.

import { signal } from "@preact/signals";
import type { PlayerModel } from "../model/play/player-model.ts";
import type { Point, Rect } from "../pkg/gridyard.js";
import type { Held, View } from "../puzzles/view.ts";

const contains = (area: Rect, { x, y }: Point) =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

export class Grip {
  readonly held = signal<Held | undefined>(undefined);

  constructor(
    private model: PlayerModel,
    private view: () => View | undefined,
  ) {}

  /** The cells of the load that is there, if it may be moved. */
  loadAt(cell: Point): Rect | undefined {
    const board = this.model.session.board.value;
    if (!board?.openPart.level || board.frame.won) return undefined;
    const [value = 0] = board.openPart.simulation.cells(cell.x, cell.y, 1, 1, 1);
    return this.view()?.loadAt?.(cell, value);
  }

  /** Takes hold of a load, lets go of it, or sends it there. Says whether the tap did any of that. */
  tap(cell: Point): boolean {
    const [held, area] = [this.held.value, this.loadAt(cell)];
    this.release();
    if (held) this.model.notices.clearAdvice();
    if (held && contains(held.area, cell)) return true;
    if (held && !area) this.drop(held.cell, cell);
    else if (area) {
      this.model.paused();
      this.held.value = { area, cell };
      this.model.notices.advise("Now choose where it should go.");
    }
    return held !== undefined || area !== undefined;
  }

  drag(cell: Point, over: Point): void {
    const area = this.loadAt(cell);
    this.held.value = area && { area, cell, over };
  }

  drop(cell: Point, over: Point): void {
    this.release();
    if (!this.model.deliver(cell, over)) this.model.notices.advise("It cannot be pushed there.");
  }

  release(): void {
    this.held.value = undefined;
  }
}
