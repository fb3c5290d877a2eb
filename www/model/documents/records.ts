// What a document is made of. Each schema gives a type, and checks what is read from outside.

import * as v from "valibot";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The engine counts steps in 32 bits. */
export const Step = v.pipe(Count, v.maxValue(2 ** 32 - 1));
export const Part = v.pipe(Count, v.minValue(1), v.maxValue(2));
export const Branch = v.object({ from: Step, actions: v.string() });

/** The steps after `from` are not the player's own: the engine found them, or a link held them. */
export const Help = v.object({ from: Step, by: v.picklist(["engine", "elsewhere"]) });
export type Help = v.InferOutput<typeof Help>;

/** What was played in one part, or in both if they share their steps. */
export const Play = v.object({ part: Part, branch: Branch, help: v.nullable(Help) });
export type Play = v.InferOutput<typeof Play>;

/** A step of one part. `otherPosition` is where the other part waits, if it has its own steps. */
export const Spot = v.object({ part: Part, position: Step, otherPosition: Step });
export type Spot = v.InferOutput<typeof Spot>;

/** A text, as the first `head` and last `tail` characters of a base text, around `middle`. */
const Patch = v.object({ base: v.string(), head: Count, tail: Count, middle: v.string() });
export type Patch = v.InferOutput<typeof Patch>;

/** Never changes, so that a patch on it always means the same. */
export const BaseText = v.object({ id: v.string(), documentId: v.string(), text: v.string() });
export type BaseText = v.InferOutput<typeof BaseText>;

export const Version = v.object({
  id: v.string(),
  documentId: v.string(),
  /** When it last changed. Of two copies of a record, the later stamp wins. */
  stamp: Count,
  createdAt: Count,
  cause: v.picklist([
    "pasted",
    "opened",
    "typed",
    "drawn",
    "played",
    "solved",
    "compared",
    "reverted",
  ]),
  puzzle: v.nullable(v.string()),
  /** The last text that the engine accepted. A damaged paste has none. */
  text: v.nullable(Patch),
  /** What the text box holds instead, while that has an error. */
  draft: v.nullable(Patch),
  plays: v.array(Play),
  /** Where restoring this version lands. */
  spot: Spot,
});
export type Version = v.InferOutput<typeof Version>;

/** A stretch of the undo trail, spent in one version from `start` to `end`. */
const TrailEntry = v.object({
  versionId: v.string(),
  start: Spot,
  end: Spot,
  /** It began by playing on from the entry before, so its start shows the same board. */
  isTakeover: v.boolean(),
});
export type TrailEntry = v.InferOutput<typeof TrailEntry>;

/** Where one tab is in a document, with what Undo and Redo reach from there. */
export const Place = v.object({ trail: v.array(TrailEntry), cursor: Count, spot: Spot });
export type Place = v.InferOutput<typeof Place>;

/** The latest place of any tab, and what a list shows without loading the document. */
export const Visit = v.object({
  id: v.string(),
  stamp: Count,
  place: Place,
  title: v.string(),
  puzzle: v.nullable(v.string()),
  excerpt: v.string(),
  textLength: Count,
  hasError: v.boolean(),
  /** If the text is a level, its identity. */
  level: v.optional(v.string()),
});
export type Visit = v.InferOutput<typeof Visit>;

export const Header = v.object({
  id: v.string(),
  stamp: Count,
  createdAt: Count,
  /** Empty until the user names it. */
  name: v.string(),
  /** `own` once any of its text was pasted, typed or drawn. */
  origin: v.picklist(["own", "link", "gallery"]),
  /** False for a level or an example that was only looked at. */
  hasWork: v.boolean(),
  /** 0 if it never was. Working on it afterwards, in another tab, brings it back. */
  deletedAt: Count,
  /** The pack's document that a level was opened from, and the level's place in it. */
  pack: v.optional(
    v.object({
      id: v.string(),
      number: Count,
      /** Only if edits go into the pack: the identity that it has the level under, or "" for none yet. */
      level: v.optional(v.string()),
    }),
  ),
});
export type Header = v.InferOutput<typeof Header>;

/** A text that goes with a document but is not its input, such as a program's trace. */
export const Attachment = v.object({
  id: v.string(),
  documentId: v.string(),
  stamp: Count,
  name: v.string(),
  text: v.string(),
});
export type Attachment = v.InferOutput<typeof Attachment>;

/** The fewest moves played in a level, and its par if a search has proved that. */
export const Best = v.object({
  id: v.string(),
  moves: v.pipe(Count, v.minValue(1)),
  par: v.optional(Count),
});
export type Best = v.InferOutput<typeof Best>;

/** The part of a document that is loaded only when it is opened. */
export interface Contents {
  versions: Version[];
  texts: BaseText[];
  attachments: Attachment[];
}

export const FIRST_SPOT: Spot = { part: 1, position: 0, otherPosition: 0 };

export function newId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36).padStart(7, "0")).join("");
}

let lastStamp = 0;

/** The time, but later than every stamp made here and than `earlier`, whatever the clock does. */
export function newStamp(earlier = 0): number {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return Math.max(lastStamp, earlier + 1);
}
