// What an embedded board is given to show: a text or a link.

import { type SavedMoment, withPuzzle } from "../model/documents/file.ts";
import { startOf } from "../model/engine/puzzles.ts";
import { __isLink, __readPack, __recognise, decodeLink, type Kind } from "../pkg/gridyard.js";
import { refuseOption } from "./options.ts";

export interface Source {
  text: string | null;
  link: string | null;
  part: string | null;
  /** An id or a day, for a text. */
  puzzle?: string | null;
}

/** Throws the engine's refusal. A pack gives its first level. */
export function momentOf({ text, link, part, puzzle }: Source): SavedMoment {
  if (part !== null && part !== "1" && part !== "2") refuseOption("part", part, "1 or 2");
  const given = link ?? text ?? "";
  const doc = link !== null || __isLink(given) ? decodeLink(given) : undefined;
  // Release 1 knew no packs, and read a `pack:` line as a title.
  const mayBePack = !doc || (doc.puzzle && !doc.branch);
  const pack = mayBePack ? __readPack(doc?.text ?? given) : null;
  const input = pack?.levels.find((level) => "text" in level)?.text;
  if (doc && !input) return { doc: withPuzzle(doc) };
  // The engine refuses a name that is no puzzle's.
  const kind = __recognise(input ?? given, (puzzle ?? undefined) as Kind | undefined);
  return { doc: startOf(kind, input ?? given, Number(part ?? 1)) };
}

/** Where the link opens in Gridyard, if it is a whole web address. */
export const addressOf = ({ link }: Source) =>
  link && /^https?:\/\//i.test(link) ? link : undefined;
