// Above the board: what is open, which part, how play stands against the goal, and the score.

import type { ComponentChildren } from "preact";
import type { Distance } from "../model/play/planner.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { MASK } from "../model/play/spoilers.ts";
import { grouped, plural } from "../text/words.ts";
import { Choices } from "../ui/button.tsx";
import { useUniqueId } from "../ui/id.ts";

export const PARTS = [1, 2].map((value) => ({ value, label: `Part ${value}` }));

interface Props {
  model: PlayerModel;
  title: ComponentChildren;
}

export function Heading({ model, title }: Props) {
  const { session } = model;
  const info = session.openPart.value?.info;
  return (
    <div class="heading">
      <div class="titles">{title}</div>
      {info?.hasBothParts && !session.isEditing.value && (
        <div class="segments">
          <Choices
            options={PARTS}
            chosen={info.part}
            onChoose={(part) => model.paused().switchPart(part)}
          />
        </div>
      )}
      {info?.hasGoal && <Goal model={model} />}
      {!session.openPart.value?.level && <Score model={model} />}
    </div>
  );
}

function inWords(distance: Distance, write: (steps: number) => string): string {
  return typeof distance === "number" ? write(distance) : distance === "searching" ? "…" : distance;
}

function figuresOf({ session, planner, spoilers }: PlayerModel) {
  const info = session.openPart.value?.info;
  const clue = (distance: Distance) => inWords(distance, (it) => spoilers.clue(it));
  const needed = { "Still needed": clue(planner.needed.value) };
  if (info?.answer === "least-score") return { Par: clue(planner.par.value), ...needed };
  if (info?.opensWithPlan) return needed;
  return { Par: inWords(planner.par.value, grouped) };
}

function Goal({ model }: Omit<Props, "title">) {
  return (
    <p class="stat goal">
      {Object.entries(figuresOf(model)).map(([name, value]) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

function Score({ model: { session, spoilers } }: Pick<Props, "model">) {
  const id = useUniqueId();
  const board = session.board.value;
  const { score: unit, scoreLabel = "Score" } = board?.openPart.puzzle.nouns ?? {};
  return (
    <p class="stat">
      <label for={id}>{scoreLabel}</label>{" "}
      <output id={id} aria-label="Score" aria-live="off">
        {!board ? "–" : spoilers.hides(board.score) ? MASK : board.score}
      </output>
      {board && unit && ` ${plural(board.score, unit)}`}
    </p>
  );
}
