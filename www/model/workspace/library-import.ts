// Importing a library file into one tab: its progress, its Cancel, and the document that is open.

import { signal } from "@preact/signals";
import { counted } from "../../text/words.ts";
import { importLibrary } from "../storage/library-merge.ts";
import type { Workspace } from "./workspace.ts";

/** The topic of the notice that a library file was imported. */
export const IMPORTED = "imported";

export class LibraryImport {
  /** While it runs. `share` is from 0 to 1, and absent until the file has been read. */
  readonly progress = signal<{ share?: number } | undefined>(undefined);
  private running: AbortController | undefined;

  constructor(private workspace: Workspace) {}

  /** Rejects if the file is refused. A cancelled import keeps the documents that it has taken. */
  async run(json: Promise<string> | string): Promise<void> {
    const { workspace } = this;
    this.running ??= new AbortController();
    const { signal } = this.running;
    const report = (share: number) => {
      this.progress.value = { share };
    };
    this.progress.value = {};
    try {
      const result = await importLibrary(workspace.store, await json, { signal, report });
      if (result.updated.includes(workspace.document.value.id)) await workspace.reopen();
      else await workspace.document.value.refresh();
      workspace.player.notices.notify({ topic: IMPORTED, text: inWords(result) });
    } finally {
      this.progress.value = this.running = undefined;
    }
  }

  cancel(): void {
    this.running?.abort();
  }
}

function inWords({ documents, left, known, bests }: Awaited<ReturnType<typeof importLibrary>>) {
  if (left > 0)
    return `Cancelled after ${counted(documents, "document")}. Import the file again for the rest.`;
  const repeats = known > 0 ? ` It had ${counted(known, "document")} of those already.` : "";
  return `Imported ${counted(documents, "document")} and ${counted(bests, "best result")} into the gallery.${repeats}`;
}
