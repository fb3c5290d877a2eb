// Sets a track beside the right run, at the end of each turn of a loop.

import type { Turn } from "./histories.ts";
import type { Sighting, Track } from "./sources.ts";

export interface Divergence {
  /** Its index among the turns. */
  turn: number;
  /** The step after which the right board should look as the program's does. */
  step: number;
  /** `between`: a turn that should take no step changed the board. `extra`: one after the last did. */
  how: "wrong" | "between" | "extra";
}

export interface Comparison {
  /** How many changes of the right board it made too. */
  matched: number;
  /** How many steps it had rightly taken at the end. */
  steps: number;
  /** How many changes it had not made by then. */
  remaining: number;
  hasRightStart: boolean;
  divergence: Divergence | undefined;
  /** Whether it came back to the right last board after all. */
  recovers: boolean;
}

export function compare(track: Track, turns: Turn[], { reference }: Sighting): Comparison {
  const { hashes, changes, start } = track.expected;
  const first = track.stateAt(turns[0]?.open ?? 0);
  const ends = turns.flatMap(({ close }) => (close === undefined ? [] : track.stateAt(close).hash));
  const judged = (error: number, isLate: boolean): Comparison => {
    // The first cell, left out at the start, may be noted when it is reached again.
    const mended = ends.map((hash) =>
      !reference.script && hashes.includes(hash) ? hash : hash - error,
    );
    const { steps, divergence } = reference.script
      ? inLockstep(mended, hashes, scheduleFor(reference.script, turns.length), reference.length)
      : byChanges(
          mended,
          hashes,
          changes,
          isLate,
          track.source.layer.role === "pieces" && reference.isWhole,
        );
    const matched = changes.filter((step) => step <= steps).length;
    const recovers =
      divergence !== undefined && mended.slice(divergence.turn + 1).includes(hashes.at(-1) ?? 0);
    const remaining = changes.length - matched;
    return { matched, steps, remaining, hasRightStart: error === 0, divergence, recovers };
  };
  // A start that is wrong may still be followed by the right changes.
  const asItStarts = judged(first.hash - (hashes[0] ?? 0), false);
  const mayBeLate = !reference.script && first.size === 0 && start.size === 1;
  const late = mayBeLate && track.source.layer.role === "pieces" ? judged(0, true) : undefined;
  return late && late.matched >= asItStarts.matched ? late : asItStarts;
}

/** For each turn, whether it takes a step. A loop over the text also has a turn for each line break. */
export function scheduleFor(script: boolean[], turns: number): boolean[] {
  const steps = script.filter(Boolean);
  return turns > steps.length && turns >= script.lastIndexOf(true) + 1 ? script : steps;
}

type Outcome = Pick<Comparison, "steps" | "divergence">;

/** Where the input lists the steps, each turn is known to be one of them. */
function inLockstep(
  ends: number[],
  hashes: number[],
  schedule: boolean[],
  length: number,
): Outcome {
  let steps = 0;
  for (const [turn, hash] of ends.entries()) {
    const step = steps + Number(schedule[turn] === true);
    if (step >= hashes.length) break;
    if (hash !== hashes[step]) {
      const how =
        step > steps ? "wrong" : turn < schedule.length || step < length ? "between" : "extra";
      return { steps, divergence: { turn, step, how } };
    }
    steps = step;
  }
  return { steps, divergence: undefined };
}

/**
 * Otherwise a turn either makes the next change, or leaves the board alone. With `isLate`, the
 * program notes even the first cell only in its loop.
 */
function byChanges(
  ends: number[],
  hashes: number[],
  changes: number[],
  isLate: boolean,
  mustEnd: boolean,
): Outcome {
  let [made, isEmpty] = [0, isLate];
  for (const [turn, hash] of ends.entries()) {
    const [steps, next] = [changes[made - 1] ?? 0, changes[made]];
    isEmpty &&= hash === 0;
    if (isEmpty || hash === hashes[steps]) continue;
    if (next !== undefined && hash === hashes[next]) made++;
    else if (next !== undefined) return { steps, divergence: { turn, step: next, how: "wrong" } };
    else if (!mustEnd) break;
    else return { steps, divergence: { turn, step: hashes.length - 1, how: "extra" } };
  }
  return { steps: changes[made - 1] ?? 0, divergence: undefined };
}
