// Getting things out of the page: downloads and the clipboard.

import { make } from "../dom.ts";
import type { Session } from "../session.ts";
import { serialise } from "./saved.ts";

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadDocument({ doc, info }: Pick<Session, "doc" | "info">): void {
  download(
    `${info.puzzle}.gridyard.json`,
    new Blob([serialise(doc)], { type: "application/json" }),
  );
}

/** Says whether it worked: a browser may refuse, and has no clipboard off HTTPS. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
