// The card that says the goal is reached, and by whom.

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Board, helperOf } from "../model/play/board.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { MOST_STARS, starsFor } from "../model/play/stars.ts";
import { counted, grouped } from "../text/words.ts";
import { Stars } from "../ui/stars.tsx";
import type { Stage } from "./stage.ts";

/** What the card's button does. */
export interface Onward {
  label: string;
  run(): void;
}

interface Props {
  stage: Stage;
  onward?: Onward | undefined;
}

/** A level that starts won gets its card too, since there is nothing else to do in it. */
export function WinCard(props: Props) {
  const { board } = props.stage.model.session;
  const won = useComputed(() =>
    board.value?.frame.won && (board.value.position > 0 || board.value.openPart.level)
      ? board.value
      : undefined,
  ).value;
  return won ? <Card {...props} board={won} /> : null;
}

function Card({ stage, onward, board }: Props & { board: Board }) {
  const button = useRef<HTMLButtonElement>(null);
  const isOwnWin = board.position > 0 && !helperOf(board);
  const isFresh = board.arrival !== undefined && (isOwnWin || board.arrival.action !== undefined);
  useLayoutEffect(() => {
    const element = button.current;
    if (isFresh) element?.focus({ preventScroll: true });
    return () => {
      if (element && document.activeElement === element) stage.focus();
    };
  }, [isFresh, stage]);
  const { title, detail } = verdictOn(board, stage.model);
  const [par, { level }] = [stage.model.planner.par.value, board.openPart];
  const stars = starsFor(board.position, typeof par === "number" ? par : (level?.par ?? undefined));
  return (
    <div class="win">
      {level && isOwnWin && <Stars count={stars} of={MOST_STARS} />}
      <div>
        <h3>{title}</h3>
        <p>{detail}</p>
      </div>
      {onward && (
        <button ref={button} type="button" class="primary" onClick={onward.run}>
          {onward.label}
        </button>
      )}
    </div>
  );
}

function verdictOn(board: Board, { planner, spoilers }: PlayerModel) {
  if (board.position === 0)
    return { title: "Already won", detail: "Every target is covered from the start." };
  const [par, helper] = [planner.par.value, helperOf(board)];
  const { info, puzzle } = board.openPart;
  const isByScore = info.answer === "least-score";
  const isPar = par === (isByScore ? board.score : board.position);
  const own = isPar ? "Perfect!" : "Solved!";
  const borrowed = board.arrival?.action ? "Solved with help" : "Solved in a replay";
  const title = helper === "engine" ? "Solved for you" : helper ? borrowed : own;
  if (spoilers.areHidden.value && info.opensWithPlan)
    return { title, detail: "The count is hidden with the answers." };
  const steps = counted(board.position, puzzle.nouns.step);
  const used = isByScore ? `A score of ${grouped(board.score)} in ${steps}` : steps;
  if (typeof par !== "number") return { title, detail: `${used}.` };
  return {
    title,
    detail: isPar
      ? `${used}: that is par, the ${isByScore ? "least" : "fewest"} possible.`
      : `${used}. Par is ${grouped(par)}.`,
  };
}
