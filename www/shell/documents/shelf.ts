// The documents that autosave keeps. Each has a key of its own, so two tabs never collide.

import type { Doc, Kind } from "../../pkg/gridyard.js";
import { KINDS } from "../../puzzles/index.ts";
import { attempt } from "../engine.ts";
import { parse, serialise } from "./saved.ts";
import { keysIn, read, type SaveFailure, write } from "./storage.ts";

const FOLDER = "doc.";
/** No browser stores more characters than this, so there is no point in trying. */
const LONGEST_STORED = 5 << 20;

/** `own` was pasted, typed or drawn; `played` and `seen` came from a link or the gallery. */
export type Standing = "own" | "played" | "seen";

/** How many documents of each standing are kept, besides the latest of each puzzle. */
const ROOM: Record<Standing, number> = { own: 20, played: 20, seen: 5 };
const ROOM_FOR_HUGE = 2;

export interface Entry {
  id: string;
  doc: Doc;
  puzzle: Kind;
  standing: Standing;
  savedAt: number;
  /** Text in the input box that has an error, and so is not on the board. */
  draft: string | undefined;
}

/** The title of a document that is not from the gallery, given what its input is called. */
export const titleFor = (standing: Standing, noun: string) =>
  `${standing === "own" ? "Your" : "A shared"} ${noun}`;

const sizeOf = ({ doc, draft }: Entry) => doc.text.length + (draft?.length ?? 0);

export class Shelf {
  /** What storage would not take lasts at least as long as the tab. */
  private unsaved = new Map<string, Entry>();

  /** An entry that cannot be read, perhaps a newer version's, is left as it is. */
  get(id: string): Entry | undefined {
    let entry = this.unsaved.get(id);
    const json = entry ? undefined : read(FOLDER + id);
    if (json === undefined) return entry;
    attempt(() => {
      const { doc, fields } = parse(json);
      const puzzle = KINDS.find((kind) => kind === fields.puzzle);
      const standing =
        fields.standing === "played" || fields.standing === "seen" ? fields.standing : "own";
      const draft = typeof fields.draft === "string" ? fields.draft : undefined;
      entry = puzzle && { id, doc, puzzle, standing, savedAt: Number(fields.savedAt) || 0, draft };
    });
    return entry;
  }

  /** The latest first. */
  list(): Entry[] {
    const ids = new Set([...keysIn(FOLDER), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  put(entry: Entry): SaveFailure | undefined {
    const { id, doc, ...extras } = entry;
    const store = () => write(FOLDER + id, serialise(doc, extras));
    let failure = sizeOf(entry) > LONGEST_STORED ? "full" : store();
    if (failure === "full" && sizeOf(entry) <= LONGEST_STORED) {
      // Only what was merely looked at may make way.
      for (const other of this.list()) if (other.standing === "seen") write(FOLDER + other.id);
      failure = store();
    }
    if (failure) this.unsaved.set(id, entry);
    else this.unsaved.delete(id);
    return failure;
  }

  /** Drops the oldest beyond each standing's room, and unplayed copies of a later document. */
  tidy(): void {
    const kept: Entry[] = [];
    for (const entry of this.list()) {
      const peers = kept.filter(({ standing }) => standing === entry.standing);
      const isLatest = !peers.some(({ puzzle }) => puzzle === entry.puzzle);
      const isBare = entry.doc.branch === null && entry.draft === undefined;
      const isCopy =
        isBare && entry.standing === "own" && peers.some(({ doc }) => doc.text === entry.doc.text);
      const huge = [entry, ...kept].filter((it) => sizeOf(it) > LONGEST_STORED);
      const isCrowded =
        peers.length >= ROOM[entry.standing] || (huge[0] === entry && huge.length > ROOM_FOR_HUGE);
      if (isLatest || !(isCopy || isCrowded)) {
        kept.push(entry);
      } else {
        write(FOLDER + entry.id);
        this.unsaved.delete(entry.id);
      }
    }
  }
}
