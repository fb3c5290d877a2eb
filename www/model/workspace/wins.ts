// Records each win that is the player's own, and its level's par once a search has proved that.

import { type ReadonlySignal, signal } from "@preact/signals";
import { chapterLevel } from "../documents/catalog.ts";
import type { Level } from "../documents/levels.ts";
import { type Board, helperOf } from "../play/board.ts";
import type { PlayerModel } from "../play/player-model.ts";
import { watch } from "../play/watch.ts";
import type { DocumentStore } from "../storage/store.ts";
import type { Packs } from "./packs.ts";

export class Wins {
  /** The level whose win has just left none of its pack unsolved. */
  readonly completedBy = signal<Level | undefined>(undefined);

  constructor(
    private store: DocumentStore,
    private packs: Packs,
    private player: PlayerModel,
    private level: ReadonlySignal<Level | undefined>,
  ) {
    watch(player.session.board, (board) => this.recordWin(board));
    watch(player.planner.par, () => this.recordPar());
  }

  /** The par of a level, if a search has proved it: just now, or when the level was won. */
  provedPar(levelId: string): number | null {
    const [{ session, planner }, stored] = [this.player, this.store.bestFor(levelId)?.par];
    const par = session.openPart.value?.level?.id === levelId ? planner.par.value : undefined;
    return typeof par === "number" ? par : (stored ?? null);
  }

  private recordWin(board: Board | undefined): void {
    const id = board?.openPart.level?.id;
    if (!id || !board.frame.won || board.position === 0 || !board.arrival || helperOf(board))
      return;
    const [level, isFirstWin] = [this.level.value, !this.store.bestFor(id)];
    this.store.save([{ table: "bests", record: { id, moves: board.position } }]);
    this.recordPar();
    if (level && isFirstWin && !this.packs.firstUnsolved(level.pack.levels))
      this.completedBy.value = level;
  }

  /** A card counts its stars by this, with no search of its own. */
  private recordPar(): void {
    const [id, par] = [
      this.player.session.openPart.value?.level?.id,
      this.player.planner.par.value,
    ];
    const best = id && !chapterLevel(id) ? this.store.bestFor(id) : undefined;
    if (best && typeof par === "number" && par !== best.par)
      this.store.save([{ table: "bests", record: { ...best, par } }]);
  }
}
