// Play, step, scrub and speed.

import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { SPEEDS } from "../model/play/playback.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { grouped } from "../text/words.ts";
import { Button } from "../ui/button.tsx";
import { DraftInput } from "../ui/draft-input.tsx";
import type { Stage } from "./stage.ts";

export function Transport({ stage }: { stage: Stage }) {
  return (
    <>
      <StepButtons model={stage.model} />
      <div class="transport">
        <Timeline stage={stage} />
        <Speed stage={stage} />
      </div>
    </>
  );
}

function StepButtons({ model }: { model: PlayerModel }) {
  const { board } = model.session;
  const canGoBack = useComputed(() => (board.value?.position ?? 0) > 0).value;
  const canGoOn = useComputed(() => board.value?.position !== board.value?.length).value;
  const isPlaying = model.playback.isPlaying.value;
  const back = { class: "quiet", labelClass: "unseen", isEnabled: canGoBack } as const;
  const on = { ...back, isEnabled: canGoOn };
  return (
    <div class="steps">
      <Button {...back} icon="start" title="Jump to start (Home)" onPress={() => model.goTo(0)}>
        Jump to start
      </Button>
      <Button {...back} icon="back" title="Step back (,)" onPress={() => model.stepBy(-1)}>
        Step back
      </Button>
      <Button
        class="primary round"
        icon={isPlaying ? "pause" : "play"}
        labelClass="unseen"
        title="Play or pause (Space)"
        isEnabled={canGoBack || canGoOn}
        onPress={() => model.playback.toggle()}
      >
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <Button {...on} icon="forward" title="Step forward (.)" onPress={() => model.stepBy(1)}>
        Step forward
      </Button>
      <Button
        {...on}
        icon="end"
        title="Jump to end (End)"
        onPress={() => model.goTo(Number.POSITIVE_INFINITY)}
      >
        Jump to end
      </Button>
    </div>
  );
}

function Timeline({ stage }: { stage: Stage }) {
  const { model } = stage;
  const { session, spoilers, notices } = model;
  const { position = 0, length = 0, openPart } = session.board.value ?? {};
  const noun = openPart?.puzzle.nouns.step ?? "step";
  const [step, total] = [spoilers.number(position), spoilers.length(length)];
  const goToTyped = (typed: string) => {
    const digits = typed.replace(/[\s,_]/g, "");
    if (/^\d+$/.test(digits)) model.goTo(Number(digits));
    else notices.advise(`Type the number of a ${noun}.`, true);
  };
  return (
    <>
      <input
        type="range"
        min={0}
        max={length}
        value={position}
        autocomplete="off"
        aria-label="Timeline"
        aria-valuetext={`${noun} ${step} of ${total}`}
        style={{ "--played": `${(100 * position) / (length || 1)}%` }}
        // Safari gives a slider no focus, which would leave the arrow keys to the board.
        onPointerUp={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
        onInput={({ currentTarget }) => model.goTo(currentTarget.valueAsNumber)}
      />
      <span class="count">
        <DraftInput
          aria-label="Step"
          isNumeric
          value={step}
          style={{ "--digits": Math.max(grouped(length).length, 2) }}
          onCommit={goToTyped}
          onEnter={() => stage.focus()}
        />
        / {total}
      </span>
    </>
  );
}

function Speed({ stage }: { stage: Stage }) {
  const { playback } = stage.model;
  const isPointing = useRef(false);
  return (
    <select
      aria-label="Speed"
      value={playback.speed.value}
      onPointerDown={() => {
        isPointing.current = true;
      }}
      onChange={({ currentTarget }) => {
        playback.choose(Number(currentTarget.value));
        if (isPointing.current) stage.focus();
        isPointing.current = false;
      }}
    >
      {SPEEDS.map((speed) => (
        <option key={speed} value={speed}>
          {grouped(speed)}/s
        </option>
      ))}
    </select>
  );
}
