// The edge between two panes. It sets the size of the one before it, as a share of their parent.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { KeyValues } from "../../model/storage/key-values.ts";
import { clamp } from "../../player/camera.ts";
import "./splitter.css";

/** In percent. */
const [LEAST, MOST, STEP] = [25, 75, 2];
const AXES = {
  x: { size: "width", edge: "left", less: "ArrowLeft", more: "ArrowRight" },
  y: { size: "height", edge: "top", less: "ArrowUp", more: "ArrowDown" },
} as const;

interface Props {
  label: string;
  axis: keyof typeof AXES;
  storage: KeyValues;
}

export function Splitter({ label, axis, storage }: Props) {
  const { size, edge, less, more } = AXES[axis];
  const key = `code-${size}`;
  const element = useRef<HTMLHRElement>(null);
  const [chosen, setChosen] = useState(() => Number(storage.get(key)) || undefined);
  const [measured, setMeasured] = useState(50);
  const shareAt = (pixel: number | undefined) => {
    const parent = element.current?.parentElement?.getBoundingClientRect();
    return parent && pixel ? (100 * (pixel - parent[edge])) / parent[size] : measured;
  };
  const presentShare = () => shareAt(element.current?.getBoundingClientRect()[edge]);
  useLayoutEffect(() => {
    const style = element.current?.parentElement?.style;
    style?.setProperty(`--${key}`, chosen ? `${clamp(chosen, LEAST, MOST)}%` : null);
    setMeasured(presentShare());
  }, [chosen]);

  /** With no share, it goes back to the one that suits the screen. */
  const choose = (share: number | undefined) => {
    const kept = share && clamp(share, LEAST, MOST);
    setChosen(kept);
    if (kept) storage.set(key, String(kept));
    else storage.remove(key);
  };
  const press = (event: KeyboardEvent) => {
    const now = presentShare();
    const shares = { [less]: now - STEP, [more]: now + STEP, Home: LEAST, End: MOST };
    if (!(event.key in shares) && event.key !== "Enter") return;
    event.preventDefault();
    choose(shares[event.key]);
  };
  return (
    <hr
      ref={element}
      class={`splitter ${axis}`}
      tabIndex={0}
      title="Drag to resize. Double-click to reset."
      aria-label={label}
      aria-orientation={axis === "x" ? "vertical" : "horizontal"}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(measured)}
      onKeyDown={press}
      onDblClick={() => choose(undefined)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) &&
        choose(Math.max(shareAt(event[axis]), LEAST))
      }
    />
  );
}
