// The engine that every player on a page shares: the starter at first, and then the whole one.
// docs/architecture.md says what each can do, under Loading.
//
// Code in the first load calls `engine()`. Code that is loaded later imports gridyard.js itself.

import { signal } from "@preact/signals";
import type * as Whole from "../../pkg/gridyard.js";

/** The searches are for workers, so the starter has none. */
type Search = "plan" | "rescue" | "__anyPlan" | "__lostSince";

export interface Simulation extends Omit<Whole.Simulation, Search | "__fork"> {
  __fork(): Simulation;
}

export type Engine = Pick<
  typeof Whole,
  "__levelHeader" | "__puzzles" | "__readPack" | "__wbg_reset_state" | "decodeLink"
> & {
  Simulation: {
    [Name in "open" | "__openFresh"]: (
      ...values: Parameters<(typeof Whole.Simulation)[Name]>
    ) => Simulation;
  };
};

/** A compiled module, with the name of its bindings in `www/pkg`. */
export interface Compiled {
  name: "starter" | "search" | "gridyard";
  module: WebAssembly.Module;
}

interface Loaded {
  engine: Engine;
  /** What a worker needs, for any text that this engine opens. */
  compileFor(isSearch: boolean): Promise<Compiled>;
}

/** Counts restarts. A `Simulation` from an earlier generation cannot be used, or even freed. */
export const generation = signal(0);

export const engines: { starter?: Loaded; whole?: Loaded & { engine: typeof Whole } } = {};

const best = () => engines.whole ?? engines.starter ?? notLoaded();

export const engine = (): Engine => best().engine;

export const wholeEngine = () => (engines.whole ?? notLoaded()).engine;

export const compileForWorker = (isSearch: boolean) => best().compileFor(isSearch);

function notLoaded(): never {
  throw new Error("the engine was used before it was loaded");
}

/** Replaces the instances, after one has crashed. Every session then reopens its document. */
export function restartEngine(): void {
  for (const loaded of Object.values(engines)) loaded.engine.__wbg_reset_state();
  generation.value++;
}
