// The D-pad. A button acts as it goes down, and repeats while held.

import { useEffect, useRef } from "preact/hooks";
import type { Direction } from "../puzzles/view.ts";
import { Button } from "../ui/button.tsx";
import type { IconName } from "../ui/icon.tsx";
import type { Stage } from "./stage.ts";

/** Milliseconds. */
const FIRST_REPEAT = 400;
const REPEAT = 130;
const KEYS: { direction: Direction; icon: IconName; label: string }[] = [
  { direction: "up", icon: "up", label: "Up" },
  { direction: "left", icon: "back", label: "Left" },
  { direction: "down", icon: "down", label: "Down" },
  { direction: "right", icon: "forward", label: "Right" },
];

export function Pad({ stage }: { stage: Stage }) {
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const hasActed = useRef(false);
  const release = () => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);

  const hold = (direction: Direction, delay: number) => {
    release();
    hasActed.current = true;
    timer.current = setTimeout(() => hold(direction, REPEAT), delay);
    stage.steer(direction);
    if (stage.model.session.board.value?.frame.won) release();
  };
  // The click that follows a touch would land on whatever a win has put in the pad's place.
  const endTouch = (event: TouchEvent) => {
    if (event.cancelable) event.preventDefault();
    hasActed.current = !event.cancelable;
  };
  // A keyboard or a screen reader clicks with no pointer going down.
  const click = (direction: Direction) => {
    if (!hasActed.current) stage.steer(direction);
    hasActed.current = false;
  };
  return (
    <div class="pad">
      {KEYS.map(({ direction, icon, label }) => (
        <Button
          key={direction}
          icon={icon}
          labelClass="unseen"
          onPress={() => click(direction)}
          onPointerDown={() => hold(direction, FIRST_REPEAT)}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onTouchEnd={endTouch}
          onKeyDown={() => {
            hasActed.current = false;
          }}
          onContextMenu={(event) => event.preventDefault()}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
