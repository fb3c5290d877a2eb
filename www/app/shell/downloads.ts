// Getting things out of the page, as files.

import { exportLibrary } from "../../model/storage/library-file.ts";
import type { DocumentStore, Listing } from "../../model/storage/store.ts";

/** Milliseconds for the browser to start reading the blob. */
const DOWNLOAD_TIME = 60_000;

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export function downloadText(name: string, text: string): void {
  download(`${name}.txt`, new Blob([text], { type: "text/plain" }));
}

export function downloadJson(name: string, pieces: string[]): void {
  download(`${name}.gridyard.json`, new Blob(pieces, { type: "application/json" }));
}

/** Gives the number of documents that storage would not give in full. */
export async function downloadLibrary(name: string, store: DocumentStore, listings: Listing[]) {
  const { pieces, unread } = await exportLibrary(store, listings);
  downloadJson(name, pieces);
  return unread;
}
