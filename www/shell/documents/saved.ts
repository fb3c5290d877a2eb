// A document as JSON, for autosave and for files. docs/links.md gives the format.

import type { Doc } from "../../pkg/gridyard.js";
import { refuse } from "../engine.ts";

const FORMAT = "gridyard";
const VERSION = 1;

/** `extras` are what autosave keeps besides the document. */
export function serialise(doc: Doc, extras: object = {}): string {
  const { text, part, branch, position } = doc;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    part,
    position,
    branch,
    ...extras,
    text,
  });
}

export const isSavedDocument = (text: string) =>
  /^\ufeff?\s*\{[\s\S]*"format"\s*:\s*"gridyard"/.test(text);

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

/** Throws a refusal if the JSON is damaged, or from a newer version. */
export function parse(json: string): { doc: Doc; fields: Record<string, unknown> } {
  const damaged = () => refuse("this Gridyard file is damaged", "download it again");
  let fields: Record<string, unknown>;
  try {
    fields = fieldsOf(JSON.parse(json.replace(/^\ufeff/, "")));
  } catch {
    return damaged();
  }
  const { format, version, text, part, position } = fields;
  if (format === FORMAT && isCount(version) && version > VERSION) {
    refuse("this file was made by a newer Gridyard", "reload the page to get the latest version");
  }
  const { from, actions } = fieldsOf(fields.branch);
  const branch = isCount(from) && typeof actions === "string" ? { from, actions } : null;
  const isSound = format === FORMAT && version === VERSION && (branch || fields.branch === null);
  if (!isSound || typeof text !== "string" || !isCount(part) || !isCount(position))
    return damaged();
  return { doc: { text, part, branch, position }, fields };
}
