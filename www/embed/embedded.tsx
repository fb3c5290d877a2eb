// An embedded board. It leaves the wheel and touch to the page around it until it is clicked.

import { handleKey, type KeyMap } from "../player/keys.ts";
import { Announcer } from "../player/notices.tsx";
import { Yard } from "../player/yard.tsx";
import { counted } from "../text/words.ts";
import { useUniqueId } from "../ui/id.ts";
import { isTouch } from "../ui/media.ts";
import { WithCode } from "../ui/text.tsx";
import { PlayBar } from "./play-bar.tsx";
import type { Props } from "./props.ts";

const WATCHING_KEYS = "Space plays and pauses. The arrow keys step.";

export function Embedded(props: Props) {
  const { showing, stage, isEngaged, hidesAnswers } = props;
  const instructionsId = useUniqueId();
  const engage = ({ target }: MouseEvent) => {
    if (!(target instanceof HTMLCanvasElement)) return;
    isEngaged.value = true;
    stage.focus();
  };
  const release = ({ currentTarget, relatedTarget }: FocusEvent) => {
    const staysWithin =
      relatedTarget instanceof Node && (currentTarget as Node).contains(relatedTarget);
    if (!staysWithin) isEngaged.value = false;
  };
  const takeKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") isEngaged.value = false;
    else handleKey(event, stage, keysOf(showing, stage));
  };
  const keys = showing.mayPlay.value && stage.view.value?.instructions.keyboard;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its controls let through
    <div
      class={isEngaged.value ? "embedded engaged" : "embedded"}
      // Safari gives a button no focus, which then stays here instead of leaving.
      tabIndex={-1}
      onClick={engage}
      onFocusOut={release}
      onKeyDown={takeKey}
    >
      <Yard stage={stage} brush={undefined} describedBy={instructionsId} isInert={!isEngaged.value}>
        <Message {...props} />
      </Yard>
      <p id={instructionsId} hidden>
        {keys ? keys.replace(/[[\]]/g, "") : WATCHING_KEYS}
      </p>
      <PlayBar {...props} />
      {!hidesAnswers && <Announcer model={stage.model} />}
    </div>
  );
}

function keysOf(showing: Props["showing"], stage: Props["stage"]): KeyMap {
  const stepBy = (steps: number) => showing.goTo(showing.position + steps);
  const watching = {
    " ": () => showing.toggle(),
    ",": () => stepBy(-1),
    ".": () => stepBy(1),
    home: () => showing.goTo(0),
    end: () => showing.goTo(Infinity),
    f: () => stage.toggleFollow(),
  };
  if (!showing.mayPlay.value)
    return {
      steer: (way) => stepBy(way === "right" || way === "down" ? 1 : -1),
      commands: watching,
    };
  const playing = {
    enter: () => stage.choose(),
    z: () => stage.model.undo(),
    y: () => stage.model.redo(),
    r: () => showing.startOver(),
  };
  return { steer: (way) => stage.steer(way), commands: { ...watching, ...playing } };
}

function Message({ showing, isEngaged, hidesAnswers }: Props) {
  const { session, notices } = showing.model;
  const [board, advice] = [session.board.value, notices.advice.value];
  if (!board) return null;
  const steps = counted(board.position, board.openPart.puzzle.nouns.step);
  const win =
    board.frame.won &&
    showing.isTakenOver.value &&
    (hidesAnswers ? "Solved" : `Solved in ${steps}`);
  const isWaiting = showing.isAwaitingPlan.value && "Searching for the best plan…";
  const isInviting = showing.mayPlay.value && !isEngaged.value && !showing.isPlaying.value;
  const invitation = isInviting && `${isTouch.value ? "Tap" : "Click"} to play`;
  const text = advice?.text || win || isWaiting || invitation;
  const look = win ? "won" : text === invitation ? "invitation" : "";
  return text ? (
    <p class={`message ${look}`} role={advice?.isError ? "alert" : undefined}>
      <WithCode text={text} />
    </p>
  ) : null;
}
