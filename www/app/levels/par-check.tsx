// What the search makes of a level in one's own pack: its par, or why it should not be sent.

import { useEffect, useMemo } from "preact/hooks";
import type { Level } from "../../model/documents/levels.ts";
import { isUnfit } from "../../model/play/planner.ts";
import { ParChecks } from "../../model/workspace/par-checks.ts";
import { counted, grouped } from "../../text/words.ts";
import type { Shell } from "../shell/shell.ts";
import { Checking } from "./checking.tsx";

const MOST_NAMED = 5;
const WORDS = { searching: "Checking…", unknown: "Par unknown", impossible: "Cannot be won" };

export function useParChecks({ workspace }: Shell): ParChecks {
  const checks = useMemo(() => new ParChecks(workspace.services.platform.spawnWorker), [workspace]);
  useEffect(() => () => checks.cancel(), [checks]);
  return checks;
}

export function CheckProgress({ checks }: { checks: ParChecks }) {
  const left = checks.left.value.length;
  if (left === 0) return null;
  const share = checks.share.value || undefined;
  return <Checking what={counted(left, "level")} share={share} onCancel={() => checks.cancel()} />;
}

/** Checks every level of a pack that is about to be sent. */
export function PackWarning({ checks, levels }: { checks: ParChecks; levels: Level[] }) {
  useEffect(() => checks.want(levels), [checks, levels]);
  const unfit = levels.filter((level) => isUnfit(checks.parOf(level)));
  if (unfit.length === 0) return null;
  const named = unfit.slice(0, MOST_NAMED).map(({ title }) => `“${title}”`);
  return (
    <p class="error" role="alert">
      {counted(unfit.length, "level")} {unfit.length > 1 ? "are" : "is"} impossible or already won:{" "}
      {named.join(", ")}
      {unfit.length > MOST_NAMED ? " and more." : "."}
    </p>
  );
}

export function ParCheck({ checks, level }: { checks: ParChecks; level: Level }) {
  useEffect(() => checks.want([level]), [checks, level.id]);
  const par = checks.parOf(level);
  const text =
    par === 0 ? "Already won" : typeof par === "number" ? `Par ${grouped(par)}` : WORDS[par];
  return <span class={isUnfit(par) ? "verdict faulty" : "verdict"}>{text}</span>;
}
