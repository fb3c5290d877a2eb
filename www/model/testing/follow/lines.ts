// From events back to the program's lines.

import type { Place, Recording } from "../../../runner/protocol.ts";
import type { Turn } from "./histories.ts";

const MOST_FRAMES = 12;

/** A line that ran within a turn. */
export interface Stop {
  event: number;
  /** The innermost first. */
  stack: Place[];
  /** How its condition came out, if it has one. */
  outcome: boolean | undefined;
  /** The event before which all that the line itself did has happened. */
  until: number;
}

export function stackAt({ events, calls, sites }: Recording, event: number): Place[] {
  const stack: Place[] = [];
  let [, site = -1, call = -1] = events[event] ?? [];
  for (let place = sites[site]; place && stack.length < MOST_FRAMES; place = sites[site]) {
    stack.push({ file: place.file, line: place.line, name: place.name });
    [call, site] = calls[call] ?? [-1, -1];
  }
  return stack;
}

/** A line that calls a function is stopped at again on the way back, if it then changes the board. */
export function stopsIn(
  recording: Recording,
  turn: Turn,
  changesBoard: (event: number) => boolean,
): Stop[] {
  const stops: Stop[] = [];
  const events = recording.events.slice(turn.open, turn.close);
  for (const [at, [kind, site]] of events.entries()) {
    const [event, last] = [turn.open + at, stops.at(-1)];
    const outcome = kind === "yes" ? true : kind === "no" ? false : undefined;
    const [previousKind, previousSite] = events[at - 1] ?? [];
    const isSameLine =
      previousSite === site && last?.until === event && (previousKind !== "close" || at === 1);
    if (isSameLine && kind !== "step") {
      last.until++;
      last.outcome ??= outcome;
    } else if (
      outcome !== undefined ||
      at === 0 ||
      (kind !== "back" && kind !== "close") ||
      changesBoard(event)
    ) {
      stops.push({ event, stack: stackAt(recording, event), outcome, until: event + 1 });
    }
  }
  return stops;
}

/** The last event of a statement that began, which is where a run that crashed or hung was. */
export const lastStep = ({ events }: Recording) =>
  events.findLastIndex(([kind]) => kind === "step");
