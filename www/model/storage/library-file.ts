// Many documents, with their histories and the best results, as one JSON file. It holds each text
// whole, so that it can be read without Gridyard. docs/links.md gives the format.

import type { Patch } from "../documents/records.ts";
import { Texts } from "../documents/texts.ts";
import type { FiledDocument } from "./filed-document.ts";
import type { DocumentStore, Listing } from "./store.ts";

export const LIBRARY_FORMAT = "gridyard-library";
export const LIBRARY_VERSION = 1;

/**
 * The file comes in pieces, since all of it may be more than one string can hold. `unread` counts
 * the documents of which storage gave only a part, or nothing.
 */
export async function exportLibrary(store: DocumentStore, listings: Listing[]) {
  const documents: string[] = [];
  let unread = 0;
  for (const listing of listings) {
    const { filed, isWhole } = await fileDocument(store, listing);
    if (!isWhole) unread++;
    if (filed.versions.length > 0) documents.push(JSON.stringify(filed));
  }
  const head = JSON.stringify({
    format: LIBRARY_FORMAT,
    version: LIBRARY_VERSION,
    bests: store.bests(),
  });
  const list = documents.flatMap((json, index) => (index > 0 ? [",\n", json] : [json]));
  return { pieces: [`${head.slice(0, -1)},"documents":[\n`, ...list, "\n]}\n"], unread };
}

async function fileDocument(store: DocumentStore, { id, header, visit }: Listing) {
  const contents = await store.load(id);
  const texts = new Texts(id, contents.texts);
  const indices = new Map<string, number>();
  const indexOf = (patch: Patch | null) => {
    if (!patch) return null;
    const text = texts.read(patch);
    if (!indices.has(text)) indices.set(text, indices.size);
    return indices.get(text) ?? null;
  };
  const versions = contents.versions
    .filter(({ text, draft }) => texts.has(text) && texts.has(draft))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ documentId: _, ...it }) => ({
      ...it,
      text: indexOf(it.text),
      draft: indexOf(it.draft),
    }));
  const { deletedAt: _, ...about } = header;
  const filed: FiledDocument = {
    ...about,
    visitedAt: visit.stamp,
    place: visit.place,
    versions,
    attachments: contents.attachments.map(({ name, stamp, text }) => ({ name, stamp, text })),
    texts: [...indices.keys()],
  };
  return { filed, isWhole: contents.isWhole };
}
