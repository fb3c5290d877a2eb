import type { Kind } from "../pkg/gridyard.js";
import { ElevatorView } from "./elevator/index.ts";
import { SandView } from "./sand/index.ts";
import type { View } from "./view.ts";
import { WarehouseView } from "./warehouse/index.ts";

/** The list of views, in the order of the tabs. */
export const VIEWS: Record<Kind, new () => View> = {
  warehouse: WarehouseView,
  sand: SandView,
  elevator: ElevatorView,
};

export const KINDS = Object.keys(VIEWS) as Kind[];
