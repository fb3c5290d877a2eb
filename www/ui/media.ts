// What the browser says of the screen and its user, as signals.

import { type ReadonlySignal, signal } from "@preact/signals";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => {
    result.value = list.matches;
  });
  return result;
}

export const isDark = matches("(prefers-color-scheme: dark)");
export const isMotionReduced = matches("(prefers-reduced-motion: reduce)");
export const isDesktop = matches("(width >= 960px) and (height > 500px)");
export const isTouch = matches("(pointer: coarse)");
