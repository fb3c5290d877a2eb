// The variables at each line of the turn that goes wrong.

import type { Stop } from "../../pkg/gridyard.js";
import type { Observation, Recording } from "../../runner/protocol.ts";

/** For each event, once it had run. */
export type Views = Record<number, [name: string, value: string][]>;

/** A second run, which counts only if it takes the same path as the first. */
export async function viewsOf(
  stops: Stop[],
  first: Recording,
  record: (observe: Observation) => Promise<Recording | undefined>,
): Promise<Views> {
  const [from, to] = [stops[0]?.event, stops.at(-1)?.until];
  if (from === undefined || to === undefined) return {};
  const second = await record({ kind: "views", from, to });
  const pathOf = (recording?: Recording) => recording?.events.slice(from, to).join();
  return Object.fromEntries((pathOf(second) === pathOf(first) && second?.views) || []);
}
