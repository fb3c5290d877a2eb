// A program as a document keeps it, and as a link carries it.

import * as v from "valibot";
import { engine } from "../engine/instance.ts";
import { refuse } from "../engine/problems.ts";
import { PROGRAM_MARK } from "./program-mark.ts";
import { type Attachment, newId } from "./records.ts";

/** The kinds of attachment. */
export const PROGRAM = "program";
const HELPERS = "helpers";
/** Characters. A new version that differs by more from the shared helpers stores them anew. */
const LARGEST_DIFFERENCE = 32_000;

/** Relative, and with no way up. */
export const isPath = (path: string) => !path.split("/").some((it) => /^\.{0,2}$/.test(it));
const Path = v.pipe(v.string(), v.check(isPath));
export const Files = v.array(v.object({ path: Path, text: v.string() }));
type Files = v.InferOutput<typeof Files>;

/** Its owner's word on how it is run and read. */
const Choices = v.object({
  arguments: v.optional(v.string()),
  /** The part for which the function and the slot of the answer were chosen. */
  part: v.optional(v.number()),
  function: v.optional(v.string()),
  slot: v.optional(v.string()),
});
export type Choices = v.InferOutput<typeof Choices>;

const Program = v.object({
  /** The text of the entry, which is the file that is run. */
  source: v.string(),
  /** The entry's place among the helpers. One that was pasted has none. */
  path: v.optional(Path),
  helpers: Files,
  choices: v.optional(Choices),
});
export type Program = v.InferOutput<typeof Program>;

/** Each key that is typed saves one of these, and a program's helpers may be megabytes. */
const SavedProgram = v.object({
  ...Program.entries,
  /** The name of an attachment with helpers, which many versions share. */
  helpers: v.optional(v.string()),
  /** How this version's helpers differ from those. */
  changed: v.optional(Files, []),
  removed: v.optional(v.array(Path), []),
  /** The last input that it failed on. */
  failing: v.optional(v.string()),
  isFromLink: v.optional(v.boolean()),
});

export interface Draft extends Program {
  failing?: string | undefined;
  isFromLink?: boolean | undefined;
}

interface Attachments {
  attachmentsOf(kind: string): Attachment[];
  attach(name: string, text: string): void;
}

const readHelpers = new WeakMap<Attachment, Files>();
const readDrafts = new WeakMap<Attachment, Draft>();

function helpersIn(attachment: Attachment | undefined): Files {
  if (!attachment) return [];
  const files = readHelpers.get(attachment) ?? readJsonAs(Files, attachment.text) ?? [];
  readHelpers.set(attachment, files);
  return files;
}

/** Writes a new version, or over the one named. Gives its name. */
export function attachProgram(document: Attachments, draft: Draft, name?: string): string {
  const [latest] = draft.helpers.length > 0 ? document.attachmentsOf(HELPERS) : [];
  const shared = new Map(helpersIn(latest).map(({ path, text }) => [path, text]));
  const changed = draft.helpers.filter(({ path, text }) => shared.get(path) !== text);
  for (const { path } of draft.helpers) shared.delete(path);
  const difference = { helpers: latest?.name, changed, removed: [...shared.keys()] };
  const isApart = !name && JSON.stringify(difference).length > LARGEST_DIFFERENCE;
  const stored = isApart ? { helpers: `${HELPERS}-${newId()}` } : difference;
  if (isApart) document.attach(String(stored.helpers), JSON.stringify(draft.helpers));
  const written = name ?? `${PROGRAM}-${newId()}`;
  document.attach(written, JSON.stringify({ ...draft, ...stored }));
  return written;
}

/** Those that can be read, the latest first. */
export function programsOf(document: Attachments) {
  return document.attachmentsOf(PROGRAM).flatMap((attachment) => {
    const draft = readDrafts.get(attachment) ?? draftIn(attachment, document);
    if (draft) readDrafts.set(attachment, draft);
    return draft ? { name: attachment.name, stamp: attachment.stamp, draft } : [];
  });
}

function draftIn({ text }: Attachment, document: Attachments): Draft | undefined {
  const saved = readJsonAs(SavedProgram, text);
  if (!saved) return undefined;
  const { helpers: name, changed, removed, ...rest } = saved;
  const shared = name ? helpersIn(document.attachmentsOf(name)[0]) : [];
  const files = new Map([...shared, ...changed].map((file) => [file.path, file]));
  for (const path of removed) files.delete(path);
  return { ...rest, helpers: [...files.values()] };
}

export function hasSameFiles(left: Program, right: Program): boolean {
  const isAlike =
    left.source === right.source &&
    left.path === right.path &&
    left.helpers.length === right.helpers.length;
  const texts = isAlike && new Map(right.helpers.map(({ path, text }) => [path, text]));
  return texts && left.helpers.every(({ path, text }) => texts.get(path) === text);
}

/** Gives the document a program that came in a link with the input that it fails on. */
export function attachLinked(document: Attachments, program: Program, failing: string): void {
  const known = programsOf(document).find(({ draft }) => hasSameFiles(draft, program));
  attachProgram(document, { ...program, failing, isFromLink: true }, known?.name);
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
