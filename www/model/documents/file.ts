// One moment of a document as a JSON file. docs/links.md gives the format.

import * as v from "valibot";
import type { Doc } from "../../pkg/gridyard.js";
import { wholeEngine } from "../engine/instance.ts";
import { refuse } from "../engine/problems.ts";
import { type NamedDoc, puzzleNamed, refuseUnknownInput } from "../engine/puzzles.ts";
import type { Seed } from "./history.ts";
import { Branch, Help, Part, Step } from "./records.ts";

const FORMAT = "gridyard";
const VERSION = 2;

export const FileVersion1 = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  part: Part,
  position: Step,
  branch: v.nullable(Branch),
  text: v.string(),
});

const FileVersion2 = v.object({
  ...FileVersion1.entries,
  version: v.literal(2),
  puzzle: v.string(),
  name: v.optional(v.string(), ""),
  help: v.optional(v.nullable(Help)),
});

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

/** The name in the `format` field of a Gridyard file, even one that is cut off. */
export function formatOf(text: string): string | undefined {
  return /^\ufeff?\s*\{[\s\S]*?"format"\s*:\s*"(gridyard(?:-library)?)"/.exec(text)?.[1];
}

export const refuseDamaged = () => refuse("this Gridyard file is damaged", "download it again");

/** Refuses JSON that is damaged, or whose version is past `newest`. */
export function readJson<T>(json: string, schema: v.GenericSchema<unknown, T>, newest: number): T {
  let value: unknown;
  try {
    value = JSON.parse(json.replace(/^\ufeff/, ""));
  } catch {
    return refuseDamaged();
  }
  if (Object(value).version > newest)
    refuse("this file was made by a newer Gridyard", "reload the page to get the latest version");
  const result = v.safeParse(schema, value);
  return result.success ? result.output : refuseDamaged();
}

export function readFile(json: string): SavedMoment {
  const file = readJson(json, v.union([FileVersion1, FileVersion2]), VERSION);
  const { text, part, position, branch } = file;
  const doc = { text, part, position, branch };
  if (file.version === 1) return { doc: withPuzzle(doc) };
  return { doc: { ...doc, puzzle: puzzleNamed(file.puzzle).id }, name: file.name, help: file.help };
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
