import { puzzleNamed } from "../model/engine/puzzles.ts";
import type { Kind, Tile } from "../pkg/gridyard.js";
import { BurrowView } from "./burrow/index.ts";
import { ElevatorView } from "./elevator/index.ts";
import { GuardView } from "./guard/index.ts";
import { SandView } from "./sand/index.ts";
import { TileView } from "./tiles/index.ts";
import type { View } from "./view.ts";

const OWN_VIEWS: Partial<Record<Kind, new (tiles: Tile[]) => View>> = {
  sand: SandView,
  elevator: ElevatorView,
  guard: GuardView,
  burrow: BurrowView,
};

export const laterView = (puzzle: Kind): View =>
  new (OWN_VIEWS[puzzle] ?? TileView)(puzzleNamed(puzzle).tiles);
