// Every version of the open document. Choosing one puts it on the board, and Undo takes that back.

import { useEffect, useState } from "preact/hooks";
import type { Version } from "../../model/documents/records.ts";
import { findPuzzle } from "../../model/engine/puzzles.ts";
import type { Spoilers } from "../../model/play/spoilers.ts";
import { when } from "../../text/dates.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";
import { Panel } from "./frames.tsx";
import "./history.css";

const PAGE_SIZE = 50;
const CAUSES: Record<Version["cause"], string> = {
  pasted: "Pasted into the text",
  opened: "Opened",
  typed: "Typed",
  drawn: "Drawn",
  played: "Played",
  solved: "Solved for you",
  compared: "Taken from a trace",
  reverted: "Reverted",
};

export function HistoryPanel({ shell }: { shell: Shell }) {
  const { player } = shell.workspace;
  const document = shell.workspace.document.value;
  const [limit, setLimit] = useState(PAGE_SIZE);
  useEffect(() => void document.refresh(), [document]);
  const { versions, version: present } = document.history;
  const [first, ...later] = [...versions.value.values()].sort((a, b) => a.createdAt - b.createdAt);

  const row = (version: Version, label: string) => (
    <li key={version.id}>
      <Button
        aria-current={version === present.value}
        onPress={() => player.paused().restoreVersion(version.id)}
      >
        <span>{label}</span>
        <small>{[...detailsOf(version, player.spoilers), when(version.stamp)].join(" · ")}</small>
      </Button>
    </li>
  );
  return (
    <Panel shell={shell} title="History" class="history">
      <p class="muted">Choose a version to go back to it. The others stay here.</p>
      <ol>
        {later
          .toReversed()
          .slice(0, limit)
          .map((version) => row(version, CAUSES[version.cause]))}
        {later.length > limit && (
          <li>
            <Button class="more" onPress={() => setLimit(limit + PAGE_SIZE)}>
              Show earlier versions
            </Button>
          </li>
        )}
        {first && row(first, `As first ${first.cause}`)}
      </ol>
    </Panel>
  );
}

function detailsOf({ draft, plays, spot, puzzle }: Version, spoilers: Spoilers): string[] {
  const noun = findPuzzle(puzzle)?.nouns.step ?? "step";
  // Another version may have other answers, which the board knows nothing of.
  const showsSteps = plays.length > 0 && spot.position > 0 && !spoilers.areHidden.value;
  return [
    ...(draft ? ["Has an error"] : []),
    ...(plays.length > 0 && spot.part === 2 ? ["Part 2"] : []),
    ...(showsSteps ? [counted(spot.position, noun)] : []),
  ];
}
