// The views. Only that of the levels is in the first load.

import type { Kind } from "../pkg/gridyard.js";
import type { View } from "./view.ts";
import { WarehouseView } from "./warehouse/index.ts";

let otherView: ((puzzle: Kind) => View) | undefined;

export function addViews(make: (puzzle: Kind) => View): void {
  otherView = make;
}

export function newView(puzzle: Kind): View {
  if (puzzle === "warehouse") return new WarehouseView();
  if (!otherView) throw new Error(`the view of ${puzzle} was used before it was loaded`);
  return otherView(puzzle);
}
