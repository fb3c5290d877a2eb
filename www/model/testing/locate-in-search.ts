// Finds where a search over whole positions goes wrong. The engine asks for each run that it needs.

import type { Followed, NextRun } from "../../pkg/gridyard.js";
import type { Observation, Recording } from "../../runner/protocol.ts";
import { LONGEST_RECORDING } from "../../runner/recording-limits.ts";
import { type Views, viewsOf } from "./views.ts";

/** Of the usual limits of a recording: for a search's first turns, and for a run through all of it. */
const SHARES = { first: 0.5, whole: 3 };
/** A whole run gets this many times as long as a plain one took, within these milliseconds. */
const SLOWDOWN = 30;
const [SHORTEST, LONGEST] = [20_000, 150_000];

const FIRST_TURNS = { site: -1, turns: [], at: -1, paths: [] };

type Placed = Followed & { views: Views };

export interface SearchRuns {
  /** Milliseconds that a plain run took. */
  plainTime: number;
  lastWords: string | undefined;
  record(observe: Observation): Promise<Recording | undefined>;
  follow(recording: Recording, asked: NextRun | null): Promise<Followed>;
  /** Before each run through the whole search, with what is known by then. */
  onLongRun(what: string, soFar?: Placed): void;
}

/** Gives nothing unless it finds a fault. */
export async function locateInSearch(runs: SearchRuns): Promise<Placed | undefined> {
  const { plainTime, lastWords, record, follow, onLongRun } = runs;
  const timeLimit = Math.min(Math.max(SLOWDOWN * plainTime, SHORTEST), LONGEST);

  async function goOn(asked: NextRun | null): Promise<Placed | undefined> {
    const { site, turns, at, paths } = asked ?? FIRST_TURNS;
    const watching = {
      focus: { site, turns, at, paths, timeLimit: asked ? timeLimit : LONGEST_RECORDING },
      share: asked ? SHARES.whole : SHARES.first,
    };
    if (asked)
      onLongRun(paths[0] ? "Following its whole search" : "Following the turns that matter");
    const recording = await record({ kind: "variables", lastWords, ...watching });
    if (!recording) return undefined;
    const followed = await follow(recording, asked);
    if (followed.nextRun) return goOn(followed.nextRun);
    if (!followed.fault) return undefined;
    if (asked) onLongRun("Reading its variables there", { ...followed, views: {} });
    const again = (observe: Observation) => record({ ...observe, ...watching });
    return { ...followed, views: await viewsOf(followed.fault.stops, recording, again) };
  }

  return goOn(null);
}
