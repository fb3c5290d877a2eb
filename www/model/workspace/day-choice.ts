// The day that the visitor chose, by the catalog or by its address. It takes a text that could be
// many days', and lapses once another puzzle is on the board.

import type { Signal } from "@preact/signals";
import type { Kind } from "../../pkg/gridyard.js";
import { allPuzzles, dayOf } from "../engine/puzzles.ts";
import type { PlayerModel } from "../play/player-model.ts";
import { watch } from "../play/watch.ts";

/** What an entry of the browser's history asks for. */
export interface Destination {
  documentId?: string | undefined;
  link?: string | undefined;
  /** A day such as `2022-14`, or a puzzle's id. */
  day?: string | undefined;
}

/** What a choice of day needs of the workspace. */
interface Opener {
  player: PlayerModel;
  services: { loadTools(): Promise<unknown> };
  openPuzzle(puzzle: Kind, how?: "replace"): Promise<void>;
  openAddress(documentId: string | undefined, link: string | undefined): Promise<void>;
  complain(text: string): void;
}

export class DayChoice {
  readonly puzzle: Signal<Kind | undefined>;

  constructor(private workspace: Opener) {
    const { chosenPuzzle, openPart } = workspace.player.session;
    this.puzzle = chosenPuzzle;
    watch(openPart, (part) => {
      if (part && part.puzzle.id !== chosenPuzzle.value) chosenPuzzle.value = undefined;
    });
  }

  /** If the open text is waiting to be told its day, this answers that. */
  async choose(puzzle: Kind): Promise<void> {
    const { session } = this.workspace.player;
    this.puzzle.value = puzzle;
    if (session.problem.value?.candidates?.includes(puzzle)) session.readDraftAs(puzzle);
    else if (puzzle !== session.openPart.value?.puzzle.id) await this.workspace.openPuzzle(puzzle);
  }

  async openAddress({ documentId, link, day }: Destination): Promise<void> {
    const { workspace } = this;
    const find = () =>
      allPuzzles().find((it) => it.id === day || dayOf(it) === day?.replace("-0", "-"))?.id;
    if (day && !find()) await workspace.services.loadTools();
    const [puzzle, isArrival] = [find(), !documentId && !link];
    this.puzzle.value = puzzle;
    if (puzzle && isArrival) return workspace.openPuzzle(puzzle, "replace");
    await workspace.openAddress(documentId, link);
    if (day && isArrival)
      workspace.complain("Gridyard does not have that day. Puzzles lists those that it has.");
  }
}
