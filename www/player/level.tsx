// A level as a game: its goal, moves against par, a few large buttons, and a card for the win.
// Nothing here lies over the board.

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chapterLevel } from "../model/documents/catalog.ts";
import { isReplay, pushesOf } from "../model/play/board.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { counted, grouped, sentence } from "../text/words.ts";
import { Button } from "../ui/button.tsx";
import { isTyping } from "../ui/focus.ts";
import { isTouch } from "../ui/media.ts";
import { WithCode, WithKeys } from "../ui/text.tsx";
import { WHILE_TYPING } from "./commentary.tsx";
import { Controls } from "./controls.tsx";
import { Pad } from "./pad.tsx";
import type { Stage } from "./stage.ts";
import { Transport } from "./transport.tsx";
import { type Onward, WinCard } from "./win-card.tsx";

/** Milliseconds. */
const PAUSE_AFTER_WIN = 700;
const GOAL = "Cover every target.";
const RULES = {
  chains: { name: "Chains", meaning: "A push moves every load in its way." },
  classic: { name: "Classic", meaning: "A push moves only one box." },
};
const INSTRUCTIONS = {
  keyboard: "[←] [↑] [↓] [→] or [WASD] drive  ·  or drag a load to where it should go",
  touch: "Swipe to drive, or drag a load to its place.",
};

/** What the page knows of a level, beyond its own text. */
export interface LevelSetting {
  /** Its pack, and the way through that. */
  trail?: ComponentChildren;
  title?: ComponentChildren;
  author?: string | null | undefined;
  about?: string | null | undefined;
  /** The fewest moves that the user has played in it. */
  best?: number | undefined;
  onward?: Onward | undefined;
}

export function LevelHeading({ stage, setting }: { stage: Stage; setting: LevelSetting }) {
  const level = stage.model.session.openPart.value?.level;
  const author = setting.author ?? level?.author;
  const about = setting.about ?? level?.about;
  const rule = RULES[level?.rules ?? "chains"];
  return (
    <div class="level-heading">
      {setting.trail}
      <div class="titles">
        {setting.title ?? <h2>{level?.title ?? "A level"}</h2>}
        {author && <p class="byline">by {author}</p>}
      </div>
      <p class="blurb" title={about || undefined}>
        <span class={chapterLevel(level?.id) ? "rule usual" : "rule"} title={rule.meaning}>
          {rule.name}
          <span class="unseen"> rule.</span>
        </span>{" "}
        {about || `${GOAL} ${rule.meaning}`}
      </p>
      <Figures model={stage.model} best={setting.best} />
      <Button
        class="quiet mute"
        icon={stage.isMuted.value ? "muted" : "sound"}
        labelClass="unseen"
        title="Sound on or off (M)"
        onPress={() => stage.toggleSound()}
      >
        {stage.isMuted.value ? "Unmute" : "Mute"}
      </Button>
    </div>
  );
}

/** A par that the text claims is shown as a claim, until the search has the true one. */
function parOf({ planner, session }: PlayerModel): Record<string, string> {
  const [par, claim] = [planner.par.value, session.openPart.value?.level?.par];
  if (typeof par === "number") return { Par: grouped(par) };
  if (par === "impossible") return { Par: "none" };
  if (typeof claim === "number") return { "Author's par": grouped(claim) };
  return { Par: par === "searching" ? "…" : "?" };
}

function Figures({ model, best }: { model: PlayerModel; best: number | undefined }) {
  const board = model.session.board.value;
  const [moves, pushes] = [board?.position ?? 0, board ? pushesOf(board) : 0].map(grouped);
  const isUsual = board?.openPart.level?.rules !== "classic";
  const figures = {
    Moves: moves,
    Pushes: pushes,
    ...parOf(model),
    ...(best && { Best: grouped(best) }),
  };
  return (
    <p class="goal figures">
      {Object.entries(figures).map(([name, value]) => (
        <span key={name} class={name === "Pushes" && isUsual ? "usual" : undefined}>
          {name} <b>{value}</b>{" "}
        </span>
      ))}
    </p>
  );
}

interface FooterProps {
  stage: Stage;
  instructionsId: string;
  onward: Onward | undefined;
}

export function LevelFooter({ stage, instructionsId, onward }: FooterProps) {
  const { board } = stage.model.session;
  const isWon = useComputed(() => board.value?.frame.won).value;
  const showsTimeline = useComputed(() => board.value && isReplay(board.value)).value;
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    setSettled(false);
    const timer = isWon ? setTimeout(() => setSettled(true), PAUSE_AFTER_WIN) : undefined;
    return () => clearTimeout(timer);
  }, [isWon]);
  const winClass = isSettled ? "won" : "won just-won";
  return (
    <>
      {showsTimeline && (
        <div class="replay">
          <Transport stage={stage} />
        </div>
      )}
      <div class={isWon ? `level-footer ${winClass}` : "level-footer"}>
        <Message stage={stage} instructionsId={instructionsId} />
        <WinCard stage={stage} onward={onward} />
        <Controls stage={stage} />
        <Pad stage={stage} />
      </div>
    </>
  );
}

function Message({ stage, instructionsId }: Omit<FooterProps, "onward">) {
  const { model } = stage;
  const [advice, step] = [model.notices.advice.value, model.lookout.lastWinnable.value];
  const isLost = step !== undefined;
  return (
    <div class="message">
      <p id={instructionsId} class="keys" hidden={isLost || advice !== undefined}>
        <WithKeys text={instructionsFor(model)} />
      </p>
      {isLost && <Lost model={model} step={step} />}
      {advice && !isLost && (
        <p class="advice" role={advice.isError ? "alert" : undefined}>
          <WithCode text={advice.text} />
        </p>
      )}
    </div>
  );
}

function instructionsFor({ planner }: PlayerModel): string {
  if (planner.par.value === "impossible")
    return `This level cannot be won. ${sentence(planner.whyNoPlan.value ?? "")}`;
  if (isTouch.value) return INSTRUCTIONS.touch;
  return isTyping.value ? WHILE_TYPING : INSTRUCTIONS.keyboard;
}

function Lost({ model, step }: { model: PlayerModel; step: number }) {
  const moves = (model.session.board.value?.position ?? step) - step;
  return (
    <div class="lost">
      <p>{model.notices.advice.value?.text ?? "This can no longer be won."}</p>
      <Button class="small primary" aria-keyshortcuts="Backspace" onPress={() => model.rewind()}>
        Rewind {counted(moves, "move")}
      </Button>
      {!isTouch.value && <kbd>Backspace</kbd>}
    </div>
  );
}
