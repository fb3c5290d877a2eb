// A program as a document keeps it, and as a link carries it.

import * as v from "valibot";
import { engine } from "../engine/instance.ts";
import { refuse } from "../engine/problems.ts";
import { PROGRAM_MARK } from "./program-mark.ts";
import { type Attachment, newId } from "./records.ts";

/** The kinds of attachment. */
export const PROGRAM = "program";
const HELPERS = "helpers";

/** Relative, and with no way up. */
const Path = v.pipe(
  v.string(),
  v.check((path) => !path.split("/").some((it) => /^\.{0,2}$/.test(it))),
);
export const Helpers = v.array(v.object({ path: Path, text: v.string() }));

/** Its owner's word on how it is run and read. */
const Choices = v.object({
  arguments: v.optional(v.string()),
  /** The part for which the function and the slot of the answer were chosen. */
  part: v.optional(v.number()),
  function: v.optional(v.string()),
  slot: v.optional(v.string()),
});
export type Choices = v.InferOutput<typeof Choices>;

export const SavedProgram = v.object({
  source: v.string(),
  /** Where it is among its helpers, if it came as a file. */
  path: v.optional(Path),
  /** The name of the attachment that holds them, which many versions of the program share. */
  helpers: v.optional(v.string()),
  /** The last input that it failed on. */
  failing: v.optional(v.string()),
  isFromLink: v.optional(v.boolean()),
  choices: v.optional(Choices),
  /** How its last test ran and read it, in words. */
  settled: v.optional(v.string()),
});
export type SavedProgram = v.InferOutput<typeof SavedProgram>;

const Program = v.object({
  source: v.string(),
  path: v.optional(Path),
  helpers: Helpers,
  choices: v.optional(Choices),
});
export type Program = v.InferOutput<typeof Program>;

export interface Draft extends Program {
  failing?: string | undefined;
  settled?: string | undefined;
  isFromLink?: boolean | undefined;
}

interface Attachments {
  attachmentsOf(kind: string): Attachment[];
  attach(name: string, text: string): void;
}

/** Each key that is typed saves the program, and its helpers may be megabytes. */
const helpersAsJson = new WeakMap<object, string>();

/** Writes a new version, or over the one named. Gives its name. */
export function attachProgram(
  document: Attachments,
  draft: Draft,
  name = `${PROGRAM}-${newId()}`,
): string {
  const json = helpersAsJson.get(draft.helpers) ?? JSON.stringify(draft.helpers);
  helpersAsJson.set(draft.helpers, json);
  const known = document.attachmentsOf(HELPERS).find(({ text }) => text === json)?.name;
  const helpers = draft.helpers.length === 0 ? undefined : (known ?? `${HELPERS}-${newId()}`);
  if (helpers && !known) document.attach(helpers, json);
  document.attach(name, JSON.stringify({ ...draft, helpers } satisfies SavedProgram));
  return name;
}

/** The name of a version with this source and these helpers, if the document has one. */
export function nameOfProgram(document: Attachments, { source, helpers }: Program) {
  const json = JSON.stringify(helpers);
  const known = document.attachmentsOf(HELPERS).find(({ text }) => text === json)?.name;
  return document.attachmentsOf(PROGRAM).find(({ text }) => {
    const saved = readJsonAs(SavedProgram, text);
    return saved?.source === source && saved.helpers === known;
  })?.name;
}

export function readJsonAs<T>(
  schema: v.GenericSchema<unknown, T>,
  json: string | undefined,
): T | undefined {
  try {
    return v.parse(schema, JSON.parse(json ?? ""));
  } catch {
    return undefined;
  }
}

/** Throws if there is one, and it is damaged. */
export function programIn(link: string): Program | undefined {
  const at = link.indexOf(PROGRAM_MARK);
  if (at < 0) return undefined;
  const { text } = engine().decodeLink(`#${link.slice(at + PROGRAM_MARK.length)}`);
  return readJsonAs(Program, text) ?? refuse("this link is damaged", "ask for it again");
}
