// What is typed or pasted before the page can read it. It outlasts a reload, since a page whose
// engine never comes is likely to get one.

import * as v from "valibot";
import type { KeyValues } from "../../model/storage/key-values.ts";

const KEY = "early-texts";
const Texts = v.array(v.object({ text: v.string(), isTyped: v.boolean() }));

export class EarlyTexts {
  /** Whether a reload would lose any. */
  isAtRisk = false;
  private texts: v.InferOutput<typeof Texts>;

  constructor(private tab: KeyValues) {
    this.texts = tab.getJson(KEY, Texts) ?? [];
  }

  get latest(): string | undefined {
    return this.texts.at(-1)?.text;
  }

  /** In their order. */
  get all(): string[] {
    return this.texts.map(({ text }) => text).filter((text) => text.trim());
  }

  /** A typed text is all that the box holds, so it takes the place of the one typed before. */
  keep(text: string, how: "whole" | "typed"): void {
    const isTyped = how === "typed";
    this.texts = [...this.texts.filter((it) => !(isTyped && it.isTyped)), { text, isTyped }];
    this.isAtRisk = !this.tab.set(KEY, JSON.stringify(this.texts));
  }

  clear(): void {
    this.texts = [];
    this.isAtRisk = false;
    this.tab.remove(KEY);
  }
}
