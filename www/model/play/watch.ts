import { effect, type ReadonlySignal, untracked } from "@preact/signals";

/** Calls `react` now and whenever `source` changes, and for no other signal. Returns what stops it. */
export function watch<T>(
  source: ReadonlySignal<T>,
  react: (value: T, previous: T | undefined) => void,
) {
  let previous: T | undefined;
  return effect(() => {
    const [value, before] = [source.value, previous];
    previous = value;
    untracked(() => react(value, before));
  });
}
