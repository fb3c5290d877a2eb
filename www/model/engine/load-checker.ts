// The page's own instance of the largest module, which drives the test of a program.

import { __wbg_reset_state } from "../../pkg/gridyard.js";
import { addEngine } from "./instance.ts";
import { loadDebugEngine } from "./load-debug.ts";

export async function loadChecker(): Promise<void> {
  await loadDebugEngine();
  addEngine({}, __wbg_reset_state);
}
