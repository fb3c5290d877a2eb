import type { Kind } from "../pkg/gridyard.js";
import { ElevatorView } from "./elevator/index.ts";
import { GuardView } from "./guard/index.ts";
import { SandView } from "./sand/index.ts";
import type { View } from "./view.ts";
import { WarehouseView } from "./warehouse/index.ts";

export const VIEWS: Record<Kind, new () => View> = {
  warehouse: WarehouseView,
  sand: SandView,
  elevator: ElevatorView,
  guard: GuardView,
};
