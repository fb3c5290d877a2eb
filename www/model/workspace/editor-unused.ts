// What a shortest solution of the level in the editor does without.

import { computed, signal } from "@preact/signals";
import { __unused, type Unused } from "../../pkg/gridyard.js";
import { counted } from "../../text/words.ts";
import type { PlayerModel } from "../play/player-model.ts";
import { watch } from "../play/watch.ts";

/** On a larger map there could be more marks than a frame can draw. */
const MOST_CELLS = 40_000;

export class UnusedParts {
  readonly isWanted = signal(true);
  /** Absent until the level in the editor is known to need at least one move. */
  readonly found = signal<Unused | undefined>(undefined);
  readonly summary = computed(() => this.found.value && summarise(this.found.value));

  /** Whether the board holds a level that is small enough. */
  readonly isApplicable = computed(() => {
    const info = this.player.session.openPart.value?.info;
    const isLevel = info?.hasGoal && !info.opensWithPlan;
    return Boolean(isLevel && info.bounds.width * info.bounds.height <= MOST_CELLS);
  });

  constructor(private player: PlayerModel) {
    const { session, planner } = player;
    const winnable = computed(() => {
      const [board, par] = [session.board.value, planner.par.value];
      const isShown = session.isEditing.value && this.isWanted.value && this.isApplicable.value;
      return isShown && typeof par === "number" && par > 0 ? board : undefined;
    });
    watch(winnable, (board) => {
      this.found.value = undefined;
      // The planner hears of a new board in the same batch, and must be first.
      queueMicrotask(() => {
        if (!board || board !== winnable.value) return;
        planner.withPlan(board, (plan) => {
          if (plan?.status !== "solved" || board !== winnable.value) return;
          const { text, puzzle } = board.openPart;
          this.found.value = __unused(text, plan.actions.join(""), puzzle.id);
        });
      });
    });
  }
}

function summarise({ loads, floor }: Unused): string {
  const cells = floor.reduce((sum, { width }) => sum + width, 0);
  const findings = [
    loads.length > 0 && `moves ${counted(loads.length, "marked load")}`,
    cells > 0 && `enters ${counted(cells, "hatched cell")}`,
  ].filter(Boolean);
  return findings.length > 0
    ? `The best solution found never ${findings.join(" or ")}.`
    : "The best solution found uses every load and every cell.";
}
