// Finds the turns in which a program plays the input through, given a track and a loop.

import { best } from "../lists.ts";
import { type Comparison, compare } from "./compare.ts";
import type { Turn } from "./histories.ts";
import type { Sighting, Track } from "./sources.ts";

/** A loop may be entered thousands of times; this many of the entries with the likest start are tried. */
const MOST_STARTS = 4;

export interface Play {
  turns: Turn[];
  likeness: number;
  comparison: Comparison;
  /** For an input that lists its steps: whether there is a turn for each. */
  fits: boolean;
  /** Where the answer is a count: 2 if the track gives the wrong one that was printed, 1 if nearly. */
  nearness: number;
  /** Whether the board changes in it at all. */
  isActive: boolean;
}

/** Where the answer is a count: what it would be, by the track, after these turns. */
export function countAfter(track: Track, turns: Turn[], { reference }: Sighting): number {
  const holdsScenery = reference.holdsScenery(track.source.layer);
  const atStart = holdsScenery ? track.stateAt(openingOf(turns)).size : track.expected.start.size;
  return reference.firstScore + track.stateAt(endOf(turns)).size - atStart;
}

export const endOf = (turns: Turn[]) => turns.at(-1)?.close ?? Infinity;

/** A program may also play an example, or the other part, with the same code. */
export function findPlay(track: Track, loop: string, sighting: Sighting): Play | undefined {
  const entries = sighting.histories.loops.get(loop) ?? [];
  const likenesses = entries.map((turns) => track.stateAt(openingOf(turns)).likeness);
  const likeness = likenesses.reduce((most, it) => Math.max(most, it), 0);
  const plays: Play[] = [];
  for (const [at, entry] of entries.entries()) {
    const isTaken = plays.some(({ turns }) => openingOf(entry) < endOf(turns));
    if (likenesses[at] !== likeness || isTaken || plays.length === MOST_STARTS) continue;
    const turns = sighting.reference.script
      ? allLines(entries.slice(at), track, sighting)
      : withSequels(entries.slice(at), track, sighting);
    plays.push(playOf(turns, likeness, track, sighting));
  }
  return best(plays, (play) => [
    play.fits,
    play.nearness > 0,
    play.comparison.matched,
    play.isActive,
  ]);
}

function playOf(turns: Turn[], likeness: number, track: Track, sighting: Sighting): Play {
  const { script, length } = sighting.reference;
  const miss = Math.abs(countAfter(track, turns, sighting) - (sighting.wrongAnswer ?? Infinity));
  const counts = script ? [length, script.length, script.lastIndexOf(true) + 1] : [];
  return {
    turns,
    likeness,
    comparison: compare(track, turns, sighting),
    fits: counts.includes(turns.length),
    nearness: script ? 0 : Math.max(0, 2 - miss),
    isActive: track.countBefore(endOf(turns)) > track.countBefore(openingOf(turns)),
  };
}

const openingOf = (turns: Turn[]) => turns[0]?.open ?? 0;

const goesOnFrom = (turns: Turn[], entry: Turn[], track: Track) =>
  openingOf(entry) >= endOf(turns) &&
  track.stateAt(openingOf(entry)).hash === track.stateAt(endOf(turns)).hash;

/** The loop may be entered once for each line of steps. */
function allLines([first = [], ...rest]: Turn[][], track: Track, { reference }: Sighting): Turn[] {
  const turns = [...first];
  const lines = (reference.script ?? []).filter((isStep, at, all) => isStep && !all[at + 1]).length;
  for (const entry of rest.slice(0, lines - 1)) {
    if (turns.length >= reference.length || !goesOnFrom(turns, entry, track)) break;
    turns.push(...entry);
  }
  return turns;
}

/** The loop may be entered again for each step, and part 2 may go on in another where part 1 stopped. */
function withSequels([first = [], ...rest]: Turn[][], track: Track, sighting: Sighting): Turn[] {
  const turns = [...first];
  const hasAnswered = () => countAfter(track, turns, sighting) === sighting.wrongAnswer;
  for (const entry of rest) {
    if (!goesOnFrom(turns, entry, track)) break;
    if (hasAnswered()) return turns;
    turns.push(...entry);
  }
  const comparison = compare(track, turns, sighting);
  if (
    comparison.matched === 0 ||
    comparison.divergence ||
    comparison.remaining === 0 ||
    hasAnswered()
  )
    return turns;
  const changesIn = (entry: Turn[]) =>
    track.countBefore(endOf(entry)) - track.countBefore(openingOf(entry));
  const sequels = [...sighting.histories.loops.values()]
    .flat()
    .filter((entry) => goesOnFrom(turns, entry, track) && changesIn(entry) > 0)
    .map((entry) => [...turns, ...entry]);
  return best(sequels, (all) => [compare(track, all, sighting).matched, -all.length]) ?? turns;
}
