// What following a program's board comes to: the first step that goes wrong, and the line.

import type { Point } from "../../../pkg/gridyard.js";
import type { Place } from "../../../runner/protocol.ts";
import { best } from "../lists.ts";
import { type Cell, differing, pointOf } from "./cells.ts";
import { type Divergence, scheduleFor } from "./compare.ts";
import { AND, type Turn } from "./histories.ts";
import { type Followed, type FollowedLayer, identify } from "./identify.ts";
import { lastStep, type Stop, stackAt, stopsIn } from "./lines.ts";
import { countAfter, endOf } from "./main-loop.ts";
import { Pictures } from "./pictures.ts";
import type { Change, Sighting } from "./sources.ts";

/** The change that first left a cell wrong. */
interface Culprit {
  event: number;
  cell: Point;
  /** The innermost first. */
  stack: Place[];
  /** False if it happened somewhere within the line's turns or calls, which were not recorded. */
  isExact: boolean;
}

interface Basis {
  /** The variables that were taken for the board. */
  variables: string[];
  isSure: boolean;
}

export interface Fault extends Basis {
  /** `early`: its loop ended with steps still to take. `crash`: it crashed within the step. */
  kind: "start" | Divergence["how"] | "early" | "crash";
  /** The step after which the right board is shown, and the engine's words on it. */
  step: number;
  caption: string;
  pictures: Pictures;
  /** The event at which the program's board is shown. */
  event: number;
  wrongCells: Point[];
  culprit: Culprit | undefined;
  /** Whether a cell is wrong because nothing changed it. */
  hasMissed: boolean;
  /** The lines of that turn. */
  stops: Stop[];
}

export type Finding = Fault | (Basis & { kind: "agrees" });

/** The first sighting is the failing one. Gives nothing if no board can be followed far enough. */
export function follow(sightings: Sighting[], hasCrashed: boolean): Finding | undefined {
  const [[failing], followed] = [sightings, identify(sightings)];
  if (!failing || !followed) return undefined;
  const { turns, layers, isSure } = followed;
  const [lead] = layers as [FollowedLayer];
  const { reference, recording, wrongAnswer } = failing;
  const telling = layers.filter(
    (it) => it.track.source.layer.role !== "scenery" || it.startsWrongly,
  );
  const names = telling.flatMap(({ track }) => track.source.variable.split(AND));
  const basis = {
    variables: [...new Set(names.map((it) => it.slice(it.indexOf(":") + 1)))],
    isSure,
  };
  const fault = (kind: Fault["kind"], step: number, turn: Turn | undefined) => ({
    ...basis,
    ...describe(kind, step, turn, followed, failing),
  });

  const { steps, remaining } = lead.comparison;
  const last = turns.at(-1);
  const count = countAfter(lead.track, turns, failing);
  // Sand that goes on pouring may be on its way to part 2.
  const isReal = (it: Divergence | undefined) =>
    it &&
    (it.how !== "extra" ||
      reference.script ||
      count === wrongAnswer ||
      (wrongAnswer === undefined && !hasCrashed));
  const divergences = layers.flatMap(
    ({ comparison: it }) => (isReal(it.divergence) && it.divergence) || [],
  );
  const pieces = layers.filter(({ track }) => track.source.layer.role === "pieces");
  const endsRightly = remaining === 0 && !pieces.some((it) => isReal(it.comparison.divergence));
  const hasPieces = pieces.length > 0;
  const first =
    hasPieces && endsRightly && !hasCrashed ? undefined : best(divergences, (it) => [-it.turn]);

  const isStartAtFault = (it: FollowedLayer) =>
    it.startsWrongly && (pieces.includes(it) || !endsRightly || hasCrashed);
  if (layers.some(isStartAtFault)) return fault("start", 0, undefined);
  const hasCrashedInTurn = hasCrashed && lastStep(recording) < endOf(turns);
  if (first && !(hasCrashedInTurn && first.turn === turns.length - 1))
    return fault(first.how, first.step, turns[first.turn]);
  const nextChange = lead.track.expected.changes.find((step) => step > steps);
  if (hasCrashedInTurn) {
    const schedule = reference.script && scheduleFor(reference.script, turns.length);
    const step = schedule?.slice(0, turns.length).filter(Boolean).length ?? nextStepOf(layers);
    return fault("crash", Math.min(step, reference.frames.length - 1), last);
  }
  if (hasCrashed || !isSeenToEnd(followed, failing)) return undefined;
  // A count that is not the printed one belongs to some other loop, such as part 1's.
  const miss = Math.abs(count - (wrongAnswer ?? count));
  if (nextChange !== undefined && (reference.script || miss <= Number(remaining > 1)))
    return { ...fault("early", nextChange, last), culprit: undefined };
  if (remaining > 1) return undefined;
  // The far half of a wide piece says nothing of the half that is scored.
  const scored = reference.following.layers.find(({ role }) => role === "pieces");
  const isScoredSeen =
    !hasPieces || pieces.some((it) => it.track.source.layer.drawnAs === scored?.drawnAs);
  return wrongAnswer !== undefined && reference.isWhole && isScoredSeen
    ? { ...basis, kind: "agrees" }
    : undefined;
}

const nextStepOf = (layers: FollowedLayer[]) =>
  Math.max(...layers.map((it) => it.comparison.steps)) + 1;

/** Whether the loop ended by itself, with none of its turns unrecorded. */
function isSeenToEnd({ turns, layers }: Followed, { recording }: Sighting): boolean {
  const { events, isCutShort } = recording;
  const end = endOf(turns);
  const [, site] = events[end] ?? [];
  const after = events.slice(end + 1, end + 4);
  if (
    after.some(([kind, it]) => kind === "skip" && it === site) ||
    (isCutShort && after.length < 3)
  )
    return false;
  const later = layers[0]?.track.between(end, Infinity) ?? [];
  return (
    layers[0]?.comparison.remaining === 0 ||
    !(isCutShort || later.some(({ event }) => events[event]?.[0] === "skip"))
  );
}

function describe(
  kind: Fault["kind"],
  step: number,
  turn: Turn | undefined,
  followed: Followed,
  failing: Sighting,
) {
  const { reference, recording } = failing;
  const event = turn ? (turn.close ?? recording.events.length) : (followed.turns[0]?.open ?? 0);
  const isAtFault = ({ startsWrongly, comparison: { divergence }, track }: FollowedLayer) => {
    if (kind === "start") return startsWrongly;
    if (kind === "early") return track.source.layer.role === "pieces";
    return kind !== "crash" && divergence && followed.turns[divergence.turn] === turn;
  };
  const wrongs = followed.layers.filter(isAtFault).flatMap((layer) => {
    const { track, twins } = layer;
    const cells = differing(track.cellsAt(event), reference.cellsOf(track.source.layer, step));
    const changes = track.between(turn?.open ?? -1, event);
    const copies = twins.filter((it) => it.stateAt(event).hash === track.stateAt(event).hash);
    const origins = copies.map((it) => it.between(turn?.open ?? -1, event));
    // A cell that never got its piece may have been given something else.
    const writes = turn ? failing.writesBetween(track.source, turn.open, event) : [];
    return cells.map((cell) => ({
      cell,
      change: originOf(cell, changes, origins) ?? writes.findLast((it) => it.cell === cell),
    }));
  });
  const change = best(
    wrongs.flatMap((it) => it.change ?? []),
    (it) => [-it.event],
  );
  const cells = [...new Set(wrongs.map(({ cell }) => cell))];
  const changesBoard = (at: number) =>
    followed.layers.some(({ track }) => track.between(at, at + 1).length > 0);
  return {
    kind,
    step,
    caption: reference.frames[step]?.caption ?? "",
    pictures: new Pictures(reference, followed, cells),
    event,
    wrongCells: cells.map(pointOf),
    culprit: change && {
      event: change.event,
      cell: pointOf(change.cell),
      stack: stackAt(recording, change.event),
      isExact: recording.events[change.event]?.[0] !== "skip",
    },
    hasMissed: wrongs.some((it) => !it.change),
    stops: turn ? stopsIn(recording, turn, changesBoard) : [],
  };
}

/** The change that left a cell as it is. If it was put into a copy first, that is the change. */
function originOf(cell: Cell, changes: Change[], copies: Change[][]): Change | undefined {
  const [own, ...earlier] = [changes, ...copies].map((it) =>
    it.findLast((change) => change.cell === cell),
  );
  const additions = earlier.flatMap((it) => (it?.isAdded ? it : []));
  return own && best([own, ...additions], (it) => [-it.event]);
}
