// Undo and Redo. They move along a trail of versions, a step at a time within each, and never
// change the trail, so whatever one takes back the other brings again.

import type { Place, Spot, TrailEntry } from "./records.ts";

/** Older entries drop off the trail. Their versions stay in the history. */
const LONGEST_TRAIL = 300;

/** What Undo and Redo need to know of the timeline on the board. */
export interface Extent {
  length: number;
  sharesSteps: boolean;
}

export function placeAt(versionId: string, spot: Spot): Place {
  return { trail: [{ versionId, start: spot, end: spot, isTakeover: false }], cursor: 0, spot };
}

/** Leaves the present entry for a new one, which takes the place of any that were undone. */
export function entered(place: Place, versionId: string, start: Spot, isTakeover = false): Place {
  const trail = place.trail
    .slice(0, place.cursor + 1)
    .map((entry, index) => (index === place.cursor ? { ...entry, end: place.spot } : entry))
    .concat({ versionId, start, end: start, isTakeover })
    .slice(-LONGEST_TRAIL);
  return { trail, cursor: trail.length - 1, spot: start };
}

/** Changes the present entry, and drops any that were undone. */
export function withEntry(place: Place, change: Partial<TrailEntry>): Place {
  const trail = place.trail
    .slice(0, place.cursor + 1)
    .map((entry, index) => (index === place.cursor ? { ...entry, ...change } : entry));
  return { ...place, trail };
}

export function inOtherPart({ part, position, otherPosition }: Spot, sharesSteps: boolean): Spot {
  return sharesSteps
    ? { part: 3 - part, position, otherPosition }
    : { part: 3 - part, position: otherPosition, otherPosition: position };
}

const stepped = (place: Place, by: number): Place => ({
  ...place,
  spot: { ...place.spot, position: place.spot.position + by },
});

const isAt = (spot: Spot, other: Spot, { sharesSteps }: Extent) =>
  spot.position === other.position && (sharesSteps || spot.part === other.part);

export function undone(place: Place, extent: Extent): Place | undefined {
  const { trail, cursor, spot } = place;
  const [entry, previous] = [trail[cursor], trail[cursor - 1]];
  if (!entry || !previous) return spot.position > 0 ? stepped(place, -1) : undefined;
  if (!isAt(spot, entry.start, extent)) {
    if (spot.position > 0) return stepped(place, -1);
    const isOtherPart = !extent.sharesSteps && spot.part !== entry.start.part;
    if (isOtherPart) return { ...place, spot: inOtherPart(spot, false) };
  }
  if (!entry.isTakeover) return { trail, cursor: cursor - 1, spot: previous.end };
  // The board is the same on both sides of a takeover, so that alone would seem to do nothing.
  const before = { ...place, cursor: cursor - 1 };
  return undone(before, extent) ?? before;
}

export function redone(place: Place, extent: Extent): Place | undefined {
  const { trail, cursor, spot } = place;
  const [entry, next] = [trail[cursor], trail[cursor + 1]];
  const isAtEnd = spot.position >= extent.length;
  if (!entry || !next || !(isAtEnd || isAt(spot, entry.end, extent)))
    return isAtEnd ? undefined : pastTakeovers(stepped(place, 1), extent);
  const part = next.isTakeover && extent.sharesSteps ? spot.part : next.start.part;
  return pastTakeovers({ trail, cursor: cursor + 1, spot: { ...next.start, part } }, extent);
}

/** So that the timeline shows what the next Redo will play. */
function pastTakeovers(place: Place, extent: Extent): Place {
  const next = place.trail[place.cursor + 1];
  const isTakenOver = next?.isTakeover && isAt(place.spot, next.start, extent);
  return isTakenOver ? pastTakeovers({ ...place, cursor: place.cursor + 1 }, extent) : place;
}

/** Goes back or on to the nearest entry that `isWanted`, passing over the steps between. */
export function skipped(
  { trail, cursor }: Place,
  way: -1 | 1,
  isWanted: (entry: TrailEntry) => boolean,
): Place | undefined {
  for (let index = cursor + way; ; index += way) {
    const entry = trail[index];
    if (!entry) return undefined;
    if (isWanted(entry)) return { trail, cursor: index, spot: way < 0 ? entry.end : entry.start };
  }
}

/** Drops the entries whose versions are not there. Gives nothing if the present one is among them. */
export function withKnownVersions(place: Place, isKnown: (id: string) => boolean) {
  const trail = place.trail.filter(({ versionId }) => isKnown(versionId));
  const present = place.trail[place.cursor];
  const cursor = present ? trail.indexOf(present) : -1;
  return cursor < 0 ? undefined : { ...place, trail, cursor };
}
