// What the search makes of a level in the builder: its par, or why it should not be sent.

import { useEffect } from "preact/hooks";
import type { Level } from "../../model/documents/levels.ts";
import { isUnfit } from "../../model/play/planner.ts";
import type { ParChecks } from "../../model/workspace/par-checks.ts";
import { grouped } from "../../text/words.ts";

const WORDS = { searching: "Checking…", unknown: "Par unknown", impossible: "Cannot be won" };

export function ParCheck({ checks, level }: { checks: ParChecks; level: Level }) {
  useEffect(() => checks.want(level), [checks, level.id]);
  const par = checks.parOf(level);
  const text =
    par === 0 ? "Already won" : typeof par === "number" ? `Par ${grouped(par)}` : WORDS[par];
  return <span class={isUnfit(par) ? "verdict faulty" : "verdict"}>{text}</span>;
}
