// What the first load can open by itself: a level or a pack that is there to be played, and that
// the small modules can read. All else waits for the tools.

import { headerIn, packIn } from "../documents/levels.ts";
import { PROGRAM_MARK } from "../documents/program-mark.ts";
import { canDecodeLinks, decodeLink } from "../engine/instance.ts";
import { loadLinksEngine } from "../engine/load-links.ts";
import { attempt } from "../engine/problems.ts";
import type { OpenDocument } from "./open-document.ts";

export async function isLinkToPlay(link: string): Promise<boolean> {
  if (!canDecodeLinks()) await loadLinksEngine();
  let isPlayable = false;
  attempt(() => {
    const { text, puzzle, branch } = decodeLink(link);
    isPlayable = Boolean((!branch && packIn(text)) || headerIn(text, puzzle ?? null));
  });
  return isPlayable && !link.includes(PROGRAM_MARK);
}

/** One's own level has its text in the box, and may have earlier texts of any kind. */
export function isDocumentToPlay({ origin, history }: OpenDocument): boolean {
  const level = headerIn(history.text.value, history.version.value.puzzle);
  return origin.value !== "own" && level !== undefined;
}
