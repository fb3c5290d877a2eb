// The slim bar under an embedded board.

import { counted, grouped } from "../text/words.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Props } from "./props.ts";

export function PlayBar(props: Props) {
  const { showing, address } = props;
  const { from, to } = showing.range.value;
  const isOwnPlay = showing.isTakenOver.value || (showing.mayPlay.value && from === to);
  return (
    <div class="bar">
      {isOwnPlay ? <OwnPlay {...props} /> : <Replay {...props} />}
      {address && (
        <a href={address} target="_blank" rel="noopener" aria-label="Open in Gridyard">
          <span>
            <span class="roomy">Open in </span>Gridyard
          </span>
          <Icon name="away" />
        </a>
      )}
    </div>
  );
}

function Replay({ showing, hidesAnswers }: Props) {
  const { from, to } = showing.range.value;
  const { position = 0, openPart } = showing.model.session.board.value ?? {};
  const isPlaying = showing.isPlaying.value;
  const played = `${Math.round((100 * (position - from)) / (to - from || 1))}%`;
  const words = `${openPart?.puzzle.nouns.step} ${grouped(position)} of ${grouped(to)}`;
  return (
    <>
      <Button
        class="primary round"
        icon={isPlaying ? "pause" : "play"}
        labelClass="unseen"
        isEnabled={to > from}
        onPress={() => showing.toggle()}
      >
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <input
        type="range"
        min={from}
        max={to}
        value={position}
        aria-label="Timeline"
        aria-valuetext={hidesAnswers ? played : words}
        style={{ "--played": played }}
        onInput={({ currentTarget }) => showing.goTo(currentTarget.valueAsNumber)}
      />
      {!hidesAnswers && (
        <span class="count" aria-hidden="true">
          <span style={{ minWidth: `${grouped(to).length}ch` }}>{grouped(position)}</span>
          <span class="roomy">&nbsp;/ {grouped(to)}</span>
        </span>
      )}
    </>
  );
}

function OwnPlay({ showing, stage, hidesAnswers }: Props) {
  const { model } = showing;
  const { position = 0, openPart } = model.session.board.value ?? {};
  // After a pointer, the keys go back to the board.
  const pressing = (command: () => void) => (event: MouseEvent) => {
    command();
    if (event.detail > 0) stage.focus();
  };
  const look = {
    class: "quiet",
    labelClass: "unseen",
    isEnabled: showing.isTakenOver.value,
  } as const;
  return (
    <>
      <Button {...look} icon="undo" title="Undo (Z)" onPress={pressing(() => model.undo())}>
        Undo
      </Button>
      <Button
        {...look}
        icon="restart"
        title="Restart (R)"
        onPress={pressing(() => showing.startOver())}
      >
        Restart
      </Button>
      <span class="count own">
        {openPart?.level?.title && <b class="roomy">{openPart.level.title}</b>}
        {!hidesAnswers && counted(position, openPart?.puzzle.nouns.step ?? "step")}
      </span>
    </>
  );
}
