// What is typed or pasted before the engine has loaded. It outlasts a reload, since a page whose
// engine never comes is likely to get one.

import type { KeyValues } from "../../model/storage/key-values.ts";

const KEY = "early-text";
/** For when storage refuses it. */
let kept: string | undefined;

export const earlyText = (tab: KeyValues) => kept ?? tab.get(KEY);

export function keepEarlyText(tab: KeyValues, text: string): void {
  kept = text;
  tab.set(KEY, text);
}

export function takeEarlyText(tab: KeyValues, take: (text: string) => void): void {
  const text = earlyText(tab);
  kept = undefined;
  tab.remove(KEY);
  if (text?.trim()) take(text);
}
