// The browser's storages, opened while the engine loads.

import { IndexedDatabase } from "../../model/storage/database.ts";
import { KeyValues } from "../../model/storage/key-values.ts";
import { DocumentStore } from "../../model/storage/store.ts";
import { EarlyTexts } from "./early-text.ts";

export interface BrowserStorage {
  local: KeyValues;
  tab: KeyValues;
  store: DocumentStore;
  earlyTexts: EarlyTexts;
  /** Resolves once the list of documents has been read, or has failed to be. */
  ready: Promise<void>;
}

export function openStorage(): BrowserStorage {
  const [local, tab] = [new KeyValues(() => localStorage), new KeyValues(() => sessionStorage)];
  const store = new DocumentStore(new IndexedDatabase(), local);
  return { local, tab, store, earlyTexts: new EarlyTexts(local, tab), ready: store.start() };
}

/** Asks the browser not to clear the site's storage when the disk runs short. */
export async function askToPersist(): Promise<void> {
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // Off HTTPS there is nothing to ask.
  }
}
