// What Share makes of the board: a link, a file or plain text.

import {
  __readPack,
  __writePack,
  encodeLink,
  type Kind,
  type LevelDraft,
  maxTextBytes,
} from "../../pkg/gridyard.js";
import { counted } from "../../text/words.ts";
import { exampleWithText } from "../documents/catalog.ts";
import type { SavedMoment } from "../documents/file.ts";
import { LEVEL_PUZZLE } from "../documents/levels.ts";
import type { Program } from "../documents/program.ts";
import { PROGRAM_MARK } from "../documents/program-mark.ts";
import { givenName } from "../documents/visit.ts";
import { type NamedDoc, startOf } from "../engine/puzzles.ts";
import { type Board, docOf, type OpenPart } from "../play/board.ts";
import type { OpenDocument } from "./open-document.ts";

/** Browsers take more, but little that would carry a link does. */
export const LONGEST_LINK = 32_000;
/** No input of real shape packs this much into a link, so it is not worth the wait. */
const LONGEST_PACKED = 2_000_000;

export type Extent = "moment" | "start";

/** The start has no steps: neither those played nor those that came with the input. */
export function momentToShare(board: Board, extent: Extent): SavedMoment {
  if (extent === "moment") return { doc: docOf(board), help: board.help };
  const { info, simulation, text, puzzle } = board.openPart;
  const hasSteps = info.capabilities.writeSteps && info.scriptLength > 0;
  return { doc: startOf(puzzle.id, (hasSteps && simulation.toInput(0)) || text, info.part) };
}

/** A level's moment, with these words in the header of its text. */
export function signed(moment: SavedMoment, words: Omit<LevelDraft, "text">): SavedMoment {
  const [level] =
    __readPack(__writePack({ levels: [{ ...words, text: moment.doc.text }] }))?.levels ?? [];
  return level && "text" in level
    ? { ...moment, doc: { ...moment.doc, text: level.text } }
    : moment;
}

/** What a clip or an embed is called. Others read it, so it is never "Your cave". */
export function publicTitle({ header }: OpenDocument, { level, puzzle, text }: OpenPart): string {
  const name = givenName(header.value).replace(/\.txt$/, "");
  const isTheirs = header.value.origin !== "own";
  return (
    (isTheirs && level?.title) ||
    name ||
    level?.title ||
    exampleWithText(text)?.title ||
    puzzle.title
  );
}

export const fragmentForPack = (text: string) => fragmentFor(startOf(LEVEL_PUZZLE, text));

/** Gives nothing if the document is too long for a link. */
export function fragmentFor(doc: NamedDoc): string | undefined {
  if (doc.text.length + (doc.branch?.actions.length ?? 0) > LONGEST_PACKED) return undefined;
  const fragment = encodeLink(doc);
  return fragment.length <= LONGEST_LINK ? fragment : undefined;
}

/** What to append to a link. */
export const programSuffix = (program: Program, puzzle: Kind) =>
  PROGRAM_MARK + encodeLink(startOf(puzzle, JSON.stringify(program))).slice("#".length);

/** Text to copy and what to call it, or why there is none. */
export type Copy = { text: string; what: string } | { refusal: string };

export function boardAsText({ openPart }: Board): Copy {
  const { width, height } = openPart.info.bounds;
  if ((width + 1) * height <= maxTextBytes())
    return { text: openPart.simulation.toText(), what: "the board" };
  const limit = `${maxTextBytes() >> 20} MiB`;
  return {
    refusal: `The board is ${width} x ${height} cells: over the limit of ${limit} of text. Save it as a PNG.`,
  };
}

/** With every step on the timeline, whichever of them is shown. */
export function inputWithSteps({ openPart, length }: Board): Copy {
  const noun = openPart.puzzle.nouns.step;
  const what =
    length > 0 ? `the map and ${counted(length, noun)}` : `the map, which has no ${noun}s yet`;
  return { text: openPart.simulation.toInput(length) ?? openPart.text, what };
}
