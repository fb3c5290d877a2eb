// The card that says the goal is reached, and by whom.

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Board, helperOf } from "../model/play/board.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { counted, grouped } from "../text/words.ts";
import type { Stage } from "./stage.ts";

interface Props {
  stage: Stage;
  onNextLevel: (() => void) | undefined;
}

export function WinCard(props: Props) {
  const { board } = props.stage.model.session;
  const won = useComputed(() =>
    board.value?.frame.won && board.value.position > 0 ? board.value : undefined,
  ).value;
  return won ? <Card {...props} board={won} /> : null;
}

function Card({ stage, onNextLevel, board }: Props & { board: Board }) {
  const next = useRef<HTMLButtonElement>(null);
  const isByHand = Boolean(board.arrival?.action);
  useLayoutEffect(() => {
    const button = next.current;
    if (isByHand) button?.focus({ preventScroll: true });
    return () => {
      if (button && document.activeElement === button) stage.focus();
    };
  }, [isByHand, stage]);
  const { title, detail } = verdictOn(board, stage.model);
  return (
    <div class="win">
      <div>
        <h3>{title}</h3>
        <p>{detail}</p>
      </div>
      {onNextLevel && (
        <button ref={next} type="button" class="primary" onClick={onNextLevel}>
          Next level
        </button>
      )}
    </div>
  );
}

function verdictOn(board: Board, { planner, spoilers }: PlayerModel) {
  const [par, helper] = [planner.par.value, helperOf(board)];
  const isPar = par === board.position;
  const title = helper === "engine" ? "Solved for you" : isPar && !helper ? "Perfect!" : "Solved!";
  if (spoilers.areHidden.value && board.setup.info.answer === "fewest-steps")
    return { title, detail: "The count is hidden with the answers." };
  const used = counted(board.position, board.setup.puzzle.nouns.step);
  if (typeof par !== "number") return { title, detail: `${used}.` };
  return {
    title,
    detail: isPar
      ? `${used}: that is par, the fewest possible.`
      : `${used}. Par is ${grouped(par)}.`,
  };
}
