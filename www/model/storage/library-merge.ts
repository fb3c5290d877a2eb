// Reads a library file, and merges it into the store. Unlike the export, the first load lacks this.

import * as v from "valibot";
import { DocumentHistory } from "../documents/history.ts";
import { parseJson, refuseDamaged } from "../documents/read-file.ts";
import { Best, type Contents, type Version } from "../documents/records.ts";
import { Texts } from "../documents/texts.ts";
import { visitOf } from "../documents/visit.ts";
import { refuse } from "../engine/problems.ts";
import { changesTo } from "./changes.ts";
import { FiledDocument } from "./filed-document.ts";
import { LIBRARY_FORMAT, LIBRARY_VERSION } from "./library-file.ts";
import type { DocumentStore } from "./store.ts";

const LibraryFile = v.object({
  format: v.literal(LIBRARY_FORMAT),
  version: v.literal(LIBRARY_VERSION),
  bests: v.array(Best),
  documents: v.array(FiledDocument),
});

interface Watcher {
  signal: AbortSignal;
  /** Told the share that is done, from 0 to 1. */
  report(share: number): void;
}

/**
 * Adds to what is here and removes nothing. Refuses a damaged file before it changes anything.
 * `updated` names the documents whose latest work came in the file, and `left` counts those not reached.
 */
export async function importLibrary(store: DocumentStore, json: string, watcher?: Watcher) {
  const { documents, bests } = readLibrary(json);
  for (const { versions, texts } of documents) {
    const isSound = ({ text, draft }: FiledDocument["versions"][number]) =>
      (text ?? draft) !== null && Math.max(text ?? 0, draft ?? 0) < texts.length;
    if (!versions.every(isSound)) refuseDamaged();
  }
  await store.refresh();
  const known = documents.filter(({ id }) => store.listing(id)?.isDeleted === false).length;
  const [taken, updated]: [string[], string[]] = [[], []];
  for (const filed of documents) {
    if (watcher?.signal.aborted) break;
    if (await importDocument(store, filed)) updated.push(filed.id);
    taken.push(filed.id);
    watcher?.report(taken.length / documents.length);
  }
  await store.refresh();
  for (const id of taken) if (store.listing(id)?.isDeleted) store.setDeleted(id, false);
  store.save(changesTo("bests", bests));
  const left = documents.length - taken.length;
  return { documents: taken.length, left, known, updated, bests: bests.length };
}

const lastChangeIn = ({ versions, attachments }: FiledDocument | Contents) =>
  [...versions, ...attachments].reduce((last, { stamp }) => Math.max(last, stamp), 0);

/** Says whether the file has later work on it than the store. */
async function importDocument(store: DocumentStore, filed: FiledDocument): Promise<boolean> {
  const { id: documentId, stamp, createdAt, name, origin, hasWork, pack } = filed;
  const present = await store.load(documentId);
  const texts = new Texts(documentId, present.texts);
  let last = present.versions[0]?.text;
  const patches = filed.texts.map((text) => {
    last = texts.write(text, last);
    return last;
  });
  const patchAt = (index: number | null) => patches[index ?? -1] ?? null;
  const all = filed.versions.map(
    (it): Version => ({ ...it, documentId, text: patchAt(it.text), draft: patchAt(it.draft) }),
  );
  const contents = { versions: all, texts: texts.basesOf(...patches), attachments: [] };
  const history = DocumentHistory.load(documentId, contents, [filed.place]) ?? refuseDamaged();
  const stamps = new Map(present.versions.map((version) => [version.id, version.stamp]));
  const versions = all.filter((version) => version.stamp > (stamps.get(version.id) ?? -1));
  const attachments = filed.attachments.map((it) => ({
    ...it,
    documentId,
    id: `${documentId}/${it.name}`,
  }));
  const isAhead = lastChangeIn(filed) > lastChangeIn(present);
  // Later work outranks a still later look at the old.
  const lastVisit = (isAhead && store.listing(documentId)?.visit.stamp) || 0;
  // Past the list of documents, which would otherwise be drawn again for each.
  store.outbox.add([
    ...changesTo("texts", texts.basesOf(...versions.flatMap(({ text, draft }) => [text, draft]))),
    ...changesTo("versions", versions),
    ...changesTo("attachments", attachments),
    ...changesTo("headers", [
      {
        id: documentId,
        stamp,
        createdAt,
        name,
        origin,
        hasWork,
        deletedAt: 0,
        ...(pack && { pack }),
      },
    ]),
    ...changesTo("visits", [visitOf(history, origin, Math.max(filed.visitedAt, lastVisit + 1))]),
  ]);
  // Each send tries again all that has failed.
  if (store.outbox.failures.value.size === 0) await store.outbox.send();
  return isAhead;
}

function readLibrary(json: string) {
  const value = parseJson(json);
  if (Object(value).version > LIBRARY_VERSION)
    refuse("this file was made by a newer Gridyard", "reload the page to get the latest version");
  const result = v.safeParse(LibraryFile, value);
  return result.success ? result.output : refuseDamaged();
}
