// Under the board: the keys at first, then what each step did, and the steps nearby.

import { type Board, LABELLED_STEPS } from "../model/play/board.ts";
import { sentence } from "../text/words.ts";
import { isTyping } from "../ui/focus.ts";
import { isTouch } from "../ui/media.ts";
import { WithCode, WithKeys } from "../ui/text.tsx";
import type { Stage } from "./stage.ts";

/** The strip's share of the width, and what a character and a label's padding take of it. */
const STRIP = { share: 0.4, widest: 360, character: 8, padding: 10 };
export const WHILE_TYPING = "Keys go into the text box. Press [Esc] or click the board to play.";

interface Props {
  stage: Stage;
  instructionsId: string;
  editorHelp: string | undefined;
}

export function Commentary({ stage, instructionsId, editorHelp }: Props) {
  const { session, planner, notices, spoilers } = stage.model;
  const [board, advice] = [session.board.value, notices.advice.value];
  const whyNoPlan = planner.whyNoPlan.value && sentence(planner.whyNoPlan.value);
  const isEditing = editorHelp !== undefined;
  const isWordy = stage.view.value?.hasLongCaptions;
  const hasBegun = board && (board.position > 0 || hasNothingToPlay(board));
  // A plan with a par looks like a replay, so it goes on saying that it can be played.
  const hasPar = board?.openPart.info.answer === "least-score";
  const showsCaption = board && !isEditing && (hasBegun || (isWordy && !hasPar));
  const showsKeys = !showsCaption || !hasBegun || (hasPar && !board.frame.won);
  return (
    <div class={isWordy ? "commentary wordy" : "commentary"}>
      <div class="words">
        {showsCaption && <p class="caption">{spoilers.text(board.frame.caption)}</p>}
        <p id={instructionsId} class="keys" hidden={!showsKeys}>
          <WithKeys text={isEditing ? (whyNoPlan ?? editorHelp) : instructionsFor(stage)} />
        </p>
      </div>
      {board && !isEditing && <Nearby board={board} width={stage.camera.size.width} />}
      {advice && (
        <p class="advice" role={advice.isError ? "alert" : undefined}>
          <span>
            <WithCode text={spoilers.text(advice.text)} />
          </span>
        </p>
      )}
    </div>
  );
}

function instructionsFor({ view }: Stage): string {
  const instructions = view.value?.instructions;
  if (!instructions) return "";
  return isTouch.value ? instructions.touch : isTyping.value ? WHILE_TYPING : instructions.keyboard;
}

/** With no steps and no goal to play for, only the caption can say why. */
function hasNothingToPlay({ length, score, openPart }: Board): boolean {
  return (
    length === 0 && score > 0 && openPart.puzzle.nouns.score !== null && !openPart.info.hasGoal
  );
}

function Nearby({ board: { nearby, position, openPart }, width }: { board: Board; width: number }) {
  const labelsBetween = (start: number, end: number) =>
    nearby.labels.slice(Math.max(start - nearby.start, 0), end - nearby.start);
  const longest = Math.max(...labelsBetween(position - 2, position + 2).map((it) => it.length), 0);
  const room =
    Math.min(width * STRIP.share, STRIP.widest) / (longest * STRIP.character + STRIP.padding);
  const count = longest === 0 || room < 3 ? 0 : Math.min(Math.floor(room), LABELLED_STEPS);
  // With a goal to play for, the steps to come would give the solution away.
  const [{ hasGoal }, { legend }] = [openPart.info, openPart.puzzle.nouns];
  const start = Math.max(position - (hasGoal ? count : Math.ceil(count / 2)), 0);
  const classOf = (step: number) => (step === position ? "last" : step < position ? "played" : "");
  const labels = labelsBetween(start, hasGoal ? position : start + count);
  return (
    <div class="nearby" aria-hidden="true">
      <p>
        {labels.map((label, index) => (
          <span key={index} class={classOf(start + index + 1)}>
            {label}
          </span>
        ))}
      </p>
      {legend && labels.length > 0 && (
        <small>
          <WithCode text={legend} />
        </small>
      )}
    </div>
  );
}
