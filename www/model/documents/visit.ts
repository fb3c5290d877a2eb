// What a list of documents shows of each.

import { findPuzzle } from "../engine/puzzles.ts";
import { chapterLevel, exampleWithText } from "./catalog.ts";
import type { DocumentHistory } from "./history.ts";
import { headerIn, PACK, readPack } from "./levels.ts";
import type { Header, Visit } from "./records.ts";

/** How much of a text a search looks at. */
const EXCERPT_LENGTH = 300;

/** The title of a document that has no name. */
export function defaultTitle(history: DocumentHistory, origin: Header["origin"]): string {
  const [text, { puzzle }] = [history.text.value, history.version.value];
  if (puzzle === PACK) return readPack(history.id, text ?? "")?.title ?? "A pack";
  const level = headerIn(text, puzzle);
  const noun = level ? "level" : (findPuzzle(puzzle)?.nouns.input ?? "text");
  const entry = exampleWithText(text) ?? chapterLevel(level?.id);
  return entry?.title ?? level?.title ?? `${origin === "own" ? "Your" : "A shared"} ${noun}`;
}

/** A document's name, unless that only says where in a pack its level was opened. */
export function givenName({ name, pack }: Header): string {
  return pack && /: (Level \d+$|\d+\. )/.test(name) ? "" : name;
}

export function visitOf(history: DocumentHistory, origin: Header["origin"], stamp: number): Visit {
  const level = headerIn(history.text.value, history.version.value.puzzle)?.id;
  return {
    id: history.id,
    stamp,
    place: history.place.value,
    title: defaultTitle(history, origin),
    puzzle: history.version.value.puzzle,
    // A slice alone would keep the whole text in memory.
    excerpt: [...history.shownText.value.slice(0, EXCERPT_LENGTH)].join(""),
    textLength: history.shownText.value.length,
    hasError: history.draft.value !== undefined,
    ...(level && { level }),
  };
}
