// A document's texts. Each is a patch on a base text, so that an edit stores only what it changed.

import { type BaseText, newId, type Patch } from "./records.ts";

/** A patch may always hold this many characters, and an eighth of a longer text. */
const SMALL_PATCH = 4096;

/** How many characters two texts share at their start, and then at their end. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  const fromEnd = (text: string) => text.charCodeAt(text.length - 1 - tail);
  while (head + tail < most && fromEnd(a) === fromEnd(b)) tail++;
  return { head, tail };
}

export function isSamePatch(a: Patch | null, b: Patch | null): boolean {
  return (
    a?.base === b?.base && a?.head === b?.head && a?.tail === b?.tail && a?.middle === b?.middle
  );
}

export class Texts {
  private bases = new Map<string, BaseText>();

  constructor(
    private documentId: string,
    bases: BaseText[] = [],
  ) {
    this.add(bases);
  }

  add(bases: BaseText[]): void {
    for (const base of bases) if (!this.bases.has(base.id)) this.bases.set(base.id, base);
  }

  /** The base texts that these patches need, of those that are here. */
  basesOf(...patches: (Patch | null)[]): BaseText[] {
    return patches.flatMap((patch) => (patch && this.bases.get(patch.base)) ?? []);
  }

  has(patch: Patch | null): boolean {
    return !patch || this.bases.has(patch.base);
  }

  read({ base, head, tail, middle }: Patch): string {
    const text = this.bases.get(base)?.text ?? "";
    return text.slice(0, head) + middle + text.slice(text.length - tail);
  }

  /** Shares the base of `near` if the two are alike, and otherwise starts a new base. */
  write(text: string, near?: Patch | null): Patch {
    const base = near && this.bases.get(near.base);
    if (base) {
      const { head, tail } = sharedEnds(base.text, text);
      const middle = text.slice(head, text.length - tail);
      const isSmall = middle.length <= Math.max(SMALL_PATCH, text.length / 8);
      if (isSmall) return { base: base.id, head, tail, middle };
    }
    const id = newId();
    this.bases.set(id, { id, documentId: this.documentId, text });
    return { base: id, head: text.length, tail: 0, middle: "" };
  }
}
