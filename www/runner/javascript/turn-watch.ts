// Ends the loops of a changed script once its time is up.

import { now } from "../worker/output.ts";
import type { Hooks } from "./script.ts";

/** The clock is read once in this many turns, so a short run on a busy machine never reads it. */
const CLOCK_INTERVAL = 4_096;

export class OutOfTime extends Error {}

export function turnWatch(timeLimit: number): Hooks["turn"] {
  const deadline = now() + timeLimit;
  let [turns, isOver] = [0, false];
  return () => {
    isOver ||= ++turns % CLOCK_INTERVAL === 0 && now() > deadline;
    if (isOver) throw new OutOfTime();
  };
}
