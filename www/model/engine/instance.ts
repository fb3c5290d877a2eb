// The engine that every player on a page shares. It comes as four wasm modules, and each is loaded
// when it is first needed:
//
//   levels.js     plays the levels and packs that Gridyard itself writes
//   links.js      reads the links that it writes
//   inputs.js     does both, and reads, solves, searches, edits and shares any input
//   gridyard.js   does all that, and debugs
//
// Code in the first load calls `engine()`. Code that is loaded later imports its module's exports.

import { signal } from "@preact/signals";
import type * as Inputs from "../../pkg/inputs.js";
import type * as Levels from "../../pkg/levels.js";

/** What a simulation can do, whichever module opened it. */
export type Simulation = Levels.Simulation;

export type Engine = Pick<typeof Levels, "__levelHeader" | "__puzzles" | "__readPack"> & {
  Simulation: Pick<typeof Levels.Simulation, "open">;
};

export type InputsEngine = Engine &
  Pick<typeof Inputs, "Simulation" | "decodeLink" | "__puzzleOfVersion1">;

/** Counts restarts. A `Simulation` from an earlier generation cannot be used, or even freed. */
export const generation = signal(0);

const loaded: { levels?: Engine; links?: Pick<InputsEngine, "decodeLink">; inputs?: InputsEngine } =
  {};
const resets = new Set<() => void>();

/** What an earlier module has opened stays open in it. */
export function addEngine(engines: typeof loaded, reset: () => void): void {
  Object.assign(loaded, engines);
  resets.add(reset);
}

export const engine = (): Engine => loaded.inputs ?? loaded.levels ?? notLoaded();

export const inputsEngine = (): InputsEngine => loaded.inputs ?? notLoaded();

export const canDecodeLinks = () => Boolean(loaded.inputs ?? loaded.links);

export const decodeLink = (link: string) =>
  (loaded.inputs ?? loaded.links ?? notLoaded()).decodeLink(link);

function notLoaded(): never {
  throw new Error("the engine was used before it was loaded");
}

/** Replaces the instances, after one has crashed. Every session then reopens its document. */
export function restartEngine(): void {
  for (const reset of resets) reset();
  generation.value++;
}
