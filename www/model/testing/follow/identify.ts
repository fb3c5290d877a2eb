// Which variables are the program's board, and which loop takes its steps.
//
// The failing input is too small to tell: on one move, many variables look right by chance. So
// every guess is also tried on other inputs, and the one that makes most of the right changes wins.

import type { Layer } from "../../../pkg/gridyard.js";
import { best, sum } from "../lists.ts";
import { type Comparison, compare } from "./compare.ts";
import type { Turn } from "./histories.ts";
import { findPlay, type Play } from "./main-loop.ts";
import { isUnshifted } from "./placements.ts";
import { type Sighting, type Source, sourcesOf, type Track } from "./sources.ts";

/** This many right changes are no chance. */
const PROOF = 2;
const LEAST_LIKENESS = 0.5;

export interface FollowedLayer {
  track: Track;
  comparison: Comparison;
  /** Whether a difference at the start is a fault, and not only the program's way of keeping it. */
  startsWrongly: boolean;
  /** Other variables that may hold the same, such as a copy that the step is worked out in. */
  twins: Track[];
}

/** The program's board in the failing run. */
export interface Followed {
  turns: Turn[];
  /** The first is the one that the loop was found by. */
  layers: FollowedLayer[];
  /** Whether it was seen to do too much of what the right board does for that to be chance. */
  isSure: boolean;
}

/** A source and a loop, with their play in each sighting that has one. */
interface Lead {
  source: Source;
  plays: (Play | undefined)[];
}

/** The first sighting is the failing one. */
export function identify(sightings: Sighting[]): Followed | undefined {
  const [failing] = sightings;
  if (!failing) return undefined;
  const { following, script } = failing.reference;
  const sources = new Map(following.layers.map((layer) => [layer, sourcesOf(layer, sightings)]));
  const withRole = (role: Layer["role"]) =>
    [...sources.values()].flat().filter((it) => it.layer.role === role);
  const lead =
    findLead(withRole("pieces"), sightings) ??
    (script ? undefined : findLead(withRole("mover"), sightings));
  const play = lead?.plays[0];
  if (!lead || !play) return undefined;

  const chosen = [lead.source];
  for (const [layer, candidates] of [...sources].reverse()) {
    const isCovered =
      chosen.some((it) => overlaps(it.layer, layer)) || isCoveredByParts(layer, following.layers);
    const source = isCovered ? undefined : findCompanion(candidates, lead, sightings);
    if (source) chosen.push(source);
  }
  const layers = chosen.map((source) => {
    const [track, comparisons] = [failing.trackOf(source), comparisonsOf(source, lead, sightings)];
    const twins = (sources.get(source.layer) ?? []).filter((it) =>
      isTwin(it, source, lead, sightings),
    );
    return {
      track,
      comparison: compare(track, play.turns, failing),
      startsWrongly: startsWrongly(source, comparisons, lead, sightings),
      twins: twins.map((it) => failing.trackOf(it)),
    };
  });
  const plays = lead.plays.filter((it) => it !== undefined);
  const takesEachStep =
    sum(plays, (it) => it.fits) >= PROOF && plays.some((it) => it.comparison.matched > 0);
  const holdsScenery = layers.some(
    ({ track: { source }, comparison }) =>
      source.variable === lead.source.variable &&
      failing.reference.holdsScenery(source.layer) &&
      comparison.hasRightStart,
  );
  const matched = sum(plays, (it) => it.comparison.matched);
  const isSure =
    takesEachStep ||
    (holdsScenery && matched >= PROOF) ||
    plays.some(({ comparison: it }) => it.matched >= (isWhole(it) ? PROOF : 2 * PROOF));
  return { turns: play.turns, layers, isSure };
}

/** Whether another variable has held the same several cells, once those had changed. */
function isTwin(other: Source, source: Source, { plays }: Lead, sightings: Sighting[]): boolean {
  if (other.variable === source.variable || source.layer.role !== "pieces") return false;
  return sightings.some((sighting, at) => {
    const [own, twin] = [sighting.trackOf(source), sighting.trackOf(other)];
    return plays[at]?.turns.some(({ open, close = open }) => {
      const { hash, size } = own.stateAt(close);
      return size > 1 && hash !== own.stateAt(open).hash && hash === twin.stateAt(close).hash;
    });
  });
}

/** The last change may be counted without being made. */
const isWhole = ({ divergence, remaining }: Comparison) =>
  (divergence === undefined || divergence.how === "extra") && remaining <= 1;

const overlaps = (first: Layer, second: Layer) =>
  (first.role === "mover") === (second.role === "mover") &&
  [...first.signs].some((sign) => second.signs.includes(sign));

/** A layer that joins others says less than they do, so it serves only as the lead. */
const isCoveredByParts = (layer: Layer, layers: Layer[]) =>
  layers.some((it) => overlaps(it, layer) && it.signs.length < layer.signs.length);

function findLead(sources: Source[], sightings: Sighting[]): Lead | undefined {
  const loops = [...(sightings[0]?.histories.loops.keys() ?? [])];
  const leads = sources.flatMap((source) =>
    loops.map((loop) => ({
      source,
      plays: sightings.map((it) => findPlay(it.trackOf(source), loop, it)),
    })),
  );
  const total = ({ plays }: Lead, worth: (play: Play) => number | boolean) =>
    sum(plays, (play) => (play ? worth(play) : 0));
  // A floor in the wrong row makes a start very unlike ours, and the grains still fall rightly.
  const mayStartUnlike = ({ source }: Lead) => sightings[0]?.reference.holdsScenery(source.layer);
  const matched = (lead: Lead) =>
    total(lead, (it) =>
      it.likeness >= LEAST_LIKENESS || mayStartUnlike(lead) ? it.comparison.matched : 0,
    );
  const hasNeverMoved = sightings[0]?.wrongAnswer === sightings[0]?.reference.firstScore;
  // A program that is wrong from its first step is known by its start, and by its count of turns.
  const looksLikeBoard = (lead: Lead) =>
    isUnshifted(lead.source.placement) &&
    lead.plays.every((it) => it && it.likeness >= LEAST_LIKENESS) &&
    total(lead, (it) => it.fits) >= PROOF &&
    (total(lead, (it) => it.isActive) > 0 || hasNeverMoved);
  // One cell that is not there is half like the start, which says nothing.
  const isAstray = ({ source, plays: [play] }: Lead) => {
    const start = sightings[0]?.trackOf(source).stateAt(play?.turns[0]?.open ?? 0);
    if (source.layer.role === "mover") return start?.likeness !== 1;
    return sightings[0]?.reference.script !== undefined && start?.size === 0;
  };
  const credible = leads
    .filter((it) => !isAstray(it))
    .filter((it) => it.plays[0] && (matched(it) >= PROOF || looksLikeBoard(it)));
  return best(credible, (lead) => [
    total(lead, (it) => it.fits),
    matched(lead),
    lead.plays[0]?.nearness ?? 0,
    total(lead, (it) => it.likeness),
    // The benefit of the doubt: a scratch copy goes wrong sooner than the real board.
    lead.plays[0]?.comparison.divergence?.step ?? Infinity,
    total(lead, (it) => it.isActive),
    -total(lead, (it) => it.turns.length),
    // A loop that only reads the steps has as many turns, but short ones.
    total(lead, ({ fits, turns }) =>
      fits ? sum(turns, ({ open, close = open }) => close - open) : 0,
    ),
    -(lead.plays[0]?.turns[0]?.open ?? 0),
  ]);
}

/** For each sighting in which the lead's start was found. */
function comparisonsOf(source: Source, { plays }: Lead, sightings: Sighting[]) {
  return sightings.flatMap((sighting, at) => {
    const [play, track] = [plays[at], sighting.trackOf(source)];
    if (!play || (at > 0 && play.likeness < LEAST_LIKENESS)) return [];
    const { likeness, size } = track.stateAt(play.turns[0]?.open ?? 0);
    return {
      ...compare(track, play.turns, sighting),
      likeness,
      size,
      sighting,
      lead: play.comparison,
    };
  });
}

type Comparisons = ReturnType<typeof comparisonsOf>;

function findCompanion(sources: Source[], lead: Lead, sightings: Sighting[]): Source | undefined {
  const judged = sources.flatMap((source) => {
    const all = comparisonsOf(source, lead, sightings);
    const isScenery = source.layer.role === "scenery";
    const matched = sum(all, (it) => (it.likeness >= LEAST_LIKENESS ? it.matched : 0));
    const isLike = all.every(({ likeness, size }) => size > 0 && likeness > LEAST_LIKENESS);
    const isInBoard =
      source.variable === lead.source.variable && source.placement === lead.source.placement;
    // Pieces in the board's own variable need not move rightly to be believed. Nor need a mover's
    // own sign start rightly, though one that starts rightly and never moves is only left over.
    const isEvident =
      isInBoard &&
      (source.layer.role === "pieces"
        ? source.token === source.layer.signs || all.every((it) => it.hasRightStart && it.size > 0)
        : source.token === source.layer.signs &&
          all.some((it) => it.size > 0 && !it.hasRightStart));
    const isCredible = isScenery ? isLike : matched >= PROOF && all.some((it) => it.hasRightStart);
    // One that strays and comes back on a right run is looking ahead, or stepping back.
    const strays = all.some((it) => it.recovers && it.sighting.isRight && !isScenery);
    return (isCredible && !strays) || isEvident ? { source, all, matched, isEvident } : [];
  });
  return best(judged, ({ source, all, matched, isEvident }) => [
    matched,
    isEvident,
    sum(all, (it) => it.likeness),
    all[0]?.divergence?.turn ?? Infinity,
    source.variable === lead.source.variable,
  ])?.source;
}

function startsWrongly(
  source: Source,
  [failing, ...others]: Comparisons,
  lead: Lead,
  sightings: Sighting[],
) {
  if (!failing || failing.hasRightStart) return false;
  // A program may count its first cell without noting it. Then that is a fault only if the cells
  // that it did note are its answer.
  const { reference } = sightings[0] as Sighting;
  if (!reference.script && source.layer.role === "pieces" && !reference.holdsScenery(source.layer))
    return lead.plays[0]?.nearness === 2 && !failing.divergence;
  if (others.some(({ hasRightStart }) => hasRightStart)) return true;
  const { shift } = source.placement;
  const lacksBorder = shift !== "scenery" && !isUnshifted(source.placement);
  if (lacksBorder && reference.holdsScenery(source.layer)) return false;
  const isInBoard = source !== lead.source && source.variable === lead.source.variable;
  const isHarmless = (it: Comparisons[number]) =>
    source.layer.role === "scenery" ? isWhole(it.lead) : it.sighting.isRight;
  return (
    isInBoard ||
    !others.some(isHarmless) ||
    (source.layer.role !== "mover" && !others.every(isHarmless))
  );
}
