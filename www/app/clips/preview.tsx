// Plays a clip against the clock. A slow machine skips frames here, but never in the saved file.

import { useEffect, useRef, useState } from "preact/hooks";
import { Clip } from "../../clips/clip.ts";
import type { Film, Settings } from "../../clips/film.ts";
import { FRAME_TIME } from "../../clips/schedule.ts";
import { contextOf } from "../../puzzles/drawing.ts";
import { Button } from "../../ui/button.tsx";
import { isMotionReduced } from "../../ui/media.ts";

interface Props {
  film: Film;
  settings: Settings;
  /** It leaves the machine to the encoder. */
  isResting: boolean;
}

export function Preview({ film, settings, isResting }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isPaused, setPaused] = useState(isMotionReduced.peek());
  const [size, setSize] = useState("");
  const isStill = isPaused || isResting;
  useEffect(() => {
    if (!canvas.current) return;
    const [clip, screen] = [new Clip(film, settings), contextOf(canvas.current)];
    const { width, height } = clip.context.canvas;
    setSize(`${width} × ${height}`);
    let [isOpen, since, shown] = [true, performance.now(), -1];
    const show = async () => {
      const due = Math.floor((performance.now() - since) / FRAME_TIME);
      if (due >= clip.shots.length) since = performance.now();
      const frame = isStill ? clip.shots.length - 1 : due < clip.shots.length ? due : 0;
      const shot = clip.shots[frame];
      if (isOpen && shot && frame !== shown) {
        await clip.draw(shot);
        if (!isOpen) return;
        if (shown < 0) Object.assign(screen.canvas, { width, height });
        screen.drawImage(clip.context.canvas, 0, 0);
        shown = frame;
      }
      if (isOpen && !isStill) requestAnimationFrame(show);
    };
    show();
    return () => {
      isOpen = false;
      clip.close();
    };
  }, [film, settings, isStill]);
  return (
    <figure class="preview">
      <canvas ref={canvas} role="img" aria-label="Preview of the clip" />
      <figcaption class="row muted">
        <Button
          class="quiet small"
          icon={isPaused ? "play" : "pause"}
          onPress={() => setPaused(!isPaused)}
        >
          {isPaused ? "Start preview" : "Stop preview"}
        </Button>
        {size}
      </figcaption>
    </figure>
  );
}
