// The canvas, and what floats over it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { type Brush, Gestures } from "./gestures.ts";
import type { Stage } from "./stage.ts";

interface Props {
  stage: Stage;
  brush: Brush | undefined;
  describedBy: string;
  /** It leaves the pointer and the wheel to the page. */
  isInert?: boolean;
  children: ComponentChildren;
}

export function Yard({ stage, brush, describedBy, isInert, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const gestures = useMemo(() => new Gestures(stage), [stage]);
  gestures.brush = brush;
  useLayoutEffect(
    () => (canvas.current ? stage.painter.attach(canvas.current) : undefined),
    [stage],
  );
  const { openPart, problem } = stage.model.session;
  return (
    <div class="yard">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the arrow keys through */}
      <canvas
        ref={canvas}
        class={problem.value ? "stale" : undefined}
        tabIndex={0}
        role="application"
        aria-label="Board"
        aria-describedby={describedBy}
        {...(isInert ? {} : listenersOf(gestures))}
      />
      {openPart.value ? (
        <ZoomButtons stage={stage} />
      ) : (
        <p class="vacant">The board appears once the text can be read.</p>
      )}
      <PointedCell stage={stage} />
      {children}
    </div>
  );
}

const listenersOf = (gestures: Gestures) => ({
  onPointerDown: (event: PointerEvent) => gestures.down(event),
  onPointerMove: (event: PointerEvent) => gestures.move(event),
  onPointerUp: (event: PointerEvent) => gestures.up(event),
  onPointerCancel: (event: PointerEvent) => gestures.release(event),
  onPointerLeave: (event: PointerEvent) => gestures.leave(event),
  // Otherwise Chromium takes a swipe for a fling, and spends the next tap on stopping it.
  onTouchMove: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  onWheel: (event: WheelEvent) => gestures.wheel(event),
});

function PointedCell({ stage }: { stage: Stage }) {
  const text = stage.painter.pointedText.value;
  return text && !stage.isLevel.value ? (
    <p class="chip">{stage.model.spoilers.text(text)}</p>
  ) : null;
}

function ZoomButtons({ stage }: { stage: Stage }) {
  return (
    <div class={`zoom ${stage.painter.zoomPlace.value}`}>
      <Button
        class="by-step"
        icon="plus"
        labelClass="unseen"
        title="Zoom in (+)"
        onPress={() => stage.zoomBy(1)}
      >
        Zoom in
      </Button>
      <Button
        class="by-step"
        icon="minus"
        labelClass="unseen"
        title="Zoom out (-)"
        onPress={() => stage.zoomBy(-1)}
      >
        Zoom out
      </Button>
      <Button icon="fit" labelClass="unseen" title="Fit (0)" onPress={() => stage.fit()}>
        Fit
      </Button>
      <Button
        icon="follow"
        labelClass="unseen"
        title="Follow (F)"
        aria-pressed={stage.isFollowing.value}
        onPress={() => stage.toggleFollow()}
      >
        Follow
      </Button>
    </div>
  );
}
