// The one wasm instance that every player on a page shares.

import { signal } from "@preact/signals";
import init, { __wbg_reset_state } from "../../pkg/gridyard.js";

/** Counts restarts. A `Simulation` from an earlier generation cannot be used, or even freed. */
export const generation = signal(0);

/** Returns the compiled module, which workers then share. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("../../pkg/gridyard_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

/** Replaces an instance that has crashed. Every session then reopens its document. */
export function restartEngine(): void {
  __wbg_reset_state();
  generation.value++;
}
