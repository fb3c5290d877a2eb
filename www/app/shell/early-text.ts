// What is typed or pasted before the page can read it. A page whose engine never comes is likely to
// be reloaded or closed, so the texts are stored at once, and the next page to load takes them.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { newId } from "../../model/documents/records.ts";
import type { KeyValues } from "../../model/storage/key-values.ts";

const KEY = "early-texts";
const Texts = v.array(v.object({ text: v.string(), isTyped: v.boolean() }));
type Texts = v.InferOutput<typeof Texts>;

export class EarlyTexts {
  /** Whether leaving the page would lose any. */
  isAtRisk = false;
  /** Whether one of this page's came whole, and so will take the place of the board. */
  readonly hasPaste = signal(false);
  /** Each page writes its own key. They sort by age. */
  private key = `${KEY}.${Date.now()}.${newId()}`;
  private own: Texts = [];

  constructor(
    private local: KeyValues,
    private tab: KeyValues,
  ) {}

  /** Whether any came to this page, and not to one before it. */
  get hasOwn(): boolean {
    return this.own.length > 0;
  }

  /** What can truly be said when loading fails. */
  get assurance(): string {
    return this.isAtRisk
      ? "There is no room to keep what you pasted, so paste it again later."
      : "Your work is kept.";
  }

  /** In their order. */
  get all(): Texts {
    const left = this.otherKeys().flatMap(([storage, key]) => storage.getJson(key, Texts) ?? []);
    return [...left, ...this.own].filter(({ text }) => text.trim());
  }

  /** A typed text is all that the box holds, so it takes the place of the one typed just before. */
  keep(text: string, how: "whole" | "typed"): void {
    const isTyped = how === "typed";
    if (isTyped && this.own.at(-1)?.isTyped) this.own.pop();
    this.own.push({ text, isTyped });
    this.hasPaste.value ||= !isTyped;
    this.isAtRisk = !this.local.set(this.key, JSON.stringify(this.own));
  }

  /** Once this page's texts are documents. */
  forgetOwn(): void {
    if (this.hasOwn) this.local.remove(this.key);
    this.own = [];
    this.hasPaste.value = false;
    this.isAtRisk = false;
  }

  /** Gives them all, and stores them no longer. */
  take(): Texts {
    const { all } = this;
    for (const [storage, key] of this.otherKeys()) storage.remove(key);
    this.forgetOwn();
    return all;
  }

  private otherKeys(): [KeyValues, string][] {
    return [this.tab, this.local].flatMap((storage) =>
      storage
        .keysStarting(KEY)
        .filter((key) => key !== this.key)
        .sort()
        .map((key): [KeyValues, string] => [storage, key]),
    );
  }
}
