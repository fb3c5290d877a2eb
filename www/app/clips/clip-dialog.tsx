// "Make a clip": finds what there is to film, and hands it to the studio.

import { useEffect, useMemo, useState } from "preact/hooks";
import { runFilm } from "../../clips/run-film.ts";
import { type Evidence, wrongMoveOf } from "../../clips/wrong-move.ts";
import { wrongMoveFilm } from "../../clips/wrong-move-film.ts";
import { startOf } from "../../model/engine/puzzles.ts";
import { type Board, docOf } from "../../model/play/board.ts";
import { canSearch, wayOf } from "../../model/play/planner.ts";
import { publicTitle } from "../../model/workspace/sharing.ts";
import { ProgressBar } from "../../player/notices.tsx";
import { sentence } from "../../text/words.ts";
import { Button, Choices } from "../../ui/button.tsx";
import { keepLoaded } from "../../ui/on-use.ts";
import { Dialog } from "../panels/frames.tsx";
import type { Shell } from "../shell/shell.ts";
import { Studio } from "./studio.tsx";
import "./clips.css";

export function ClipDialog({ shell }: { shell: Shell }) {
  const [evidence, board] = [shell.clipEvidence.value, shell.workspace.player.session.board.value];
  useEffect(() => void keepLoaded("clips"), []);
  return (
    <Dialog shell={shell} title="Clip" class="sheet clip">
      <div class="content">
        {evidence ? (
          <WrongMoveClip shell={shell} evidence={evidence} />
        ) : (
          board && <RunClip shell={shell} board={board} />
        )}
      </div>
    </Dialog>
  );
}

function WrongMoveClip({ shell, evidence }: { shell: Shell; evidence: Evidence }) {
  const message = shell.workspace.player.spoilers.text(evidence.message);
  const film = useMemo(
    () => wrongMoveFilm(wrongMoveOf({ ...evidence, message })),
    [evidence, message],
  );
  return <Studio shell={shell} film={film} shows="both boards and the words under them" />;
}

function RunClip({ shell, board }: { shell: Shell; board: Board }) {
  const { openPart, length, branch } = board;
  const noun = openPart.puzzle.nouns.step;
  const [source, setSource] = useState<"timeline" | "solution">("timeline");
  const title = publicTitle(shell.workspace.document.value, openPart);
  const film = useMemo(() => runFilm(docOf(board), title), [openPart, branch, title]);
  const sources = [
    { value: "timeline", label: `The ${noun}s played` },
    { value: "solution", label: "The solution" },
  ] as const;
  return (
    <>
      {openPart.level && length > 0 && (
        <div class="segments">
          <Choices options={sources} chosen={source} onChoose={(chosen) => setSource(chosen)} />
        </div>
      )}
      {length > 0 && source === "timeline" ? (
        <Studio shell={shell} film={film} shows={`the board and its ${noun}s`} />
      ) : canSearch(openPart) ? (
        <SolutionClip shell={shell} board={board} title={title} />
      ) : (
        <p>There are no {noun}s to show yet.</p>
      )}
    </>
  );
}

function SolutionClip({ shell, board, title }: { shell: Shell; board: Board; title: string }) {
  const { jobs } = shell.workspace.player;
  const { puzzle, text, info, level } = board.openPart;
  const [found, setFound] = useState<{ actions: string } | { refusal: string }>();
  const start = useMemo(() => startOf(puzzle.id, text, info.part), [puzzle, text, info.part]);
  useEffect(() => {
    jobs.run("clip", level ? "anyPlan" : "plan", start, (ending) => {
      const plan = "value" in ending ? ending.value : undefined;
      const actions = wayOf(plan).join("");
      const stop = `the search ${"stopped" in ending && ending.stopped === "cancelled" ? "was cancelled" : "failed"}`;
      const reason = plan?.reason ?? (plan ? "it is won from the start" : stop);
      setFound(actions ? { actions } : { refusal: sentence(reason) });
    });
    return () => jobs.drop("clip");
  }, [start]);
  const film = useMemo(() => {
    const actions = found && "actions" in found && found.actions;
    return actions ? runFilm({ ...start, branch: { from: 0, actions } }, title) : undefined;
  }, [found, title]);
  if (film) return <Studio shell={shell} film={film} shows="a whole solution" />;
  if (found && "refusal" in found) return <p>There is no solution to show. {found.refusal}</p>;
  return (
    <p>
      Searching for a solution…{" "}
      <ProgressBar share={jobs.progress.value?.share} aria-label="Search" />{" "}
      <Button class="small" onPress={() => jobs.stopAll("cancelled")}>
        Cancel
      </Button>
    </p>
  );
}
