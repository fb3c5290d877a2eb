// Reading Gridyard's own JSON files.

import { __fileFormat, __readFile } from "../../pkg/gridyard.js";
import { refuse } from "../engine/problems.ts";
import { type SavedMoment, withPuzzle } from "./file.ts";

/** Enough of a file to hold its `format` field. */
export const FILE_HEAD = 1 << 16;

/** The name in the `format` field of a Gridyard file, even one that is cut off. */
export const formatOf = (text: string) => __fileFormat(text.slice(0, FILE_HEAD));

export const refuseDamaged = () => refuse("this Gridyard file is damaged", "download it again");

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\ufeff/, ""));
  } catch {
    return refuseDamaged();
  }
}

export function readFile(json: string): SavedMoment {
  const { document, name, help } = __readFile(parseJson(json));
  return { doc: withPuzzle(document), name, help };
}
