// Moves release 1's autosaves and best results from `localStorage` to the database.

import * as v from "valibot";
import { chapterLevel, exampleWithText } from "../documents/catalog.ts";
import { seedOf } from "../documents/file.ts";
import { DocumentHistory } from "../documents/history.ts";
import { headerIn } from "../documents/levels.ts";
import {
  type BaseText,
  Best,
  Branch,
  Count,
  type Header,
  Part,
  Step,
  type Version,
} from "../documents/records.ts";
import { visitOf } from "../documents/visit.ts";
import { findPuzzle } from "../engine/puzzles.ts";
import { type Change, ChangeSet, changesTo, groupOf, merged, type Table } from "./changes.ts";
import type { KeyValues } from "./key-values.ts";
import { BESTS, DOCUMENTS, release1Keys } from "./release-1-keys.ts";
import type { DocumentStore } from "./store.ts";

const Autosave = v.object({
  format: v.literal("gridyard"),
  version: v.literal(1),
  part: Part,
  position: Step,
  branch: v.nullable(Branch),
  text: v.string(),
  puzzle: v.string(),
  standing: v.fallback(v.picklist(["own", "played", "seen"]), "own"),
  savedAt: v.fallback(Count, 0),
  draft: v.optional(v.string()),
});

/**
 * The copies are in the store on return. The promise resolves once each original has been removed,
 * which happens only if its copy was read back. What cannot be understood is left alone.
 */
export async function migrateRelease1(local: KeyValues, store: DocumentStore): Promise<void> {
  const originals = release1Keys(local).map((key) => ({
    key,
    value: local.get(key),
    changes: key.startsWith(BESTS) ? copyBest(local, key) : copyAutosave(local, key),
  }));
  if (originals.length === 0) return;
  store.save(originals.flatMap(({ changes }) => changes));
  await store.outbox.send();
  try {
    const index = await store.database.readIndex();
    for (const { key, value, changes } of originals) {
      if (!changes[0]) continue;
      const contents = await store.database.readContents(groupOf(changes[0]));
      const stored = new ChangeSet([...index, ...contents]);
      if (changes.every((change) => holds(stored, change))) local.removeIfStill(key, value);
    }
  } catch {
    // The originals stay, and the next load tries again.
  }
}

function holds(stored: ChangeSet, { table, record }: Change): boolean {
  const copy = stored.get<Table>(table, record.id);
  const expected = table === "texts" ? record : merged<Table>(table, copy, record);
  return JSON.stringify(copy) === JSON.stringify(expected);
}

function copyBest(local: KeyValues, key: string): Change[] {
  const best = { id: key.slice(BESTS.length), moves: Number(local.get(key)) };
  return changesTo("bests", v.is(Best, best) ? [best] : []);
}

/** Every id follows from the autosave, so that copying it twice changes nothing. */
function copyAutosave(local: KeyValues, key: string): Change[] {
  const autosave = local.getJson(key, Autosave);
  const puzzle = findPuzzle(autosave?.puzzle ?? null)?.id;
  if (!autosave || !puzzle) return [];
  const { text, draft, standing, savedAt } = autosave;
  // The browser's history entries hold this id.
  const documentId = key.slice(DOCUMENTS.length);
  // Release 1 did not note who played. Only `played` says that a person did.
  const seed = seedOf({
    doc: { ...autosave, puzzle },
    help: standing === "played" ? null : undefined,
  });

  const texts = (draft === undefined ? [text] : [text, draft]).map(
    (text, index): BaseText => ({ id: `${documentId}@${savedAt}.${index}`, documentId, text }),
  );
  const patchOf = (base: BaseText | undefined) =>
    base ? { base: base.id, head: base.text.length, tail: 0, middle: "" } : null;
  const versions = texts.map(
    ({ id }, index): Version => ({
      id,
      documentId,
      stamp: savedAt + index,
      createdAt: savedAt + index,
      cause: index > 0 ? "typed" : standing === "own" ? "pasted" : "opened",
      puzzle,
      text: patchOf(texts[0]),
      draft: index > 0 ? patchOf(texts[1]) : null,
      plays: seed.play ? [seed.play] : [],
      spot: { part: autosave.part, position: autosave.position, otherPosition: 0 },
    }),
  );
  const history = DocumentHistory.load(documentId, { versions, texts, attachments: [] }, []);
  if (!history) return [];

  const isOwn = standing === "own" || draft !== undefined;
  const entry = exampleWithText(text) ?? chapterLevel(headerIn(text, puzzle)?.id);
  const origin = isOwn ? "own" : entry ? "gallery" : "link";
  const hasWork = standing !== "seen" || origin !== "gallery";
  const header: Header = {
    id: documentId,
    stamp: 0,
    createdAt: savedAt,
    name: "",
    origin,
    hasWork,
    deletedAt: 0,
  };
  return [
    ...changesTo("texts", texts),
    ...changesTo("versions", versions),
    ...changesTo("headers", [header]),
    ...changesTo("visits", [visitOf(history, origin, savedAt)]),
  ];
}
