// One moment of a document as a JSON file, which the engine reads. docs/links.md gives the format.

import type { Doc } from "../../pkg/gridyard.js";
import { wholeEngine } from "../engine/instance.ts";
import { type NamedDoc, refuseUnknownInput } from "../engine/puzzles.ts";
import type { Seed } from "./history.ts";
import type { Help } from "./records.ts";

const FORMAT = "gridyard";
const VERSION = 2;

export interface SavedMoment {
  doc: NamedDoc;
  name?: string;
  /** Absent if it is not known who played the branch. */
  help?: Help | null | undefined;
}

export function writeFile({ doc, name, help }: SavedMoment): string {
  const { puzzle, part, position, branch, text } = doc;
  const head = { format: FORMAT, version: VERSION, puzzle, name };
  return JSON.stringify({ ...head, part, position, branch, help, text });
}

/** Only version 1 of a format leaves the puzzle unnamed. */
export function withPuzzle(doc: Doc): NamedDoc {
  return {
    ...doc,
    puzzle: doc.puzzle ?? wholeEngine().__puzzleOfVersion1(doc.text) ?? refuseUnknownInput(),
  };
}

export function seedOf({ doc, help }: SavedMoment): Seed {
  const { text, puzzle, part, position, branch } = doc;
  const unknown: Help = { from: branch?.from ?? 0, by: "elsewhere" };
  const play = branch ? { part, branch, help: help === undefined ? unknown : help } : undefined;
  return { cause: "opened", text, puzzle, play, spot: { part, position, otherPosition: 0 } };
}
