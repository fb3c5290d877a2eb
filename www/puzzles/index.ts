// The views. Only that of the levels is in the first load.

import type { Kind } from "../pkg/gridyard.js";
import type { View } from "./view.ts";
import { WarehouseView } from "./warehouse/index.ts";

type Views = Partial<Record<Kind, new () => View>>;

let views: Views = { warehouse: WarehouseView };

export function addViews(more: Views): void {
  views = { ...views, ...more };
}

export function newView(puzzle: Kind): View {
  const PuzzleView = views[puzzle];
  if (!PuzzleView) throw new Error(`the view of ${puzzle} was used before it was loaded`);
  return new PuzzleView();
}
