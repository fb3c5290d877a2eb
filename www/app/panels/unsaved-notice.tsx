// Stays for as long as any work is unsaved.

import { useComputed } from "@preact/signals";
import type { DocumentStore } from "../../model/storage/store.ts";
import { NoticeCard } from "../../player/notices.tsx";
import { downloadLibrary } from "../shell/downloads.ts";

const CAUSES = {
  full: "the browser's storage is full",
  forbidden: "the browser forbids storage here, or it has failed",
};

export function UnsavedNotice({ store }: { store: DocumentStore }) {
  const failure = useComputed(() => store.unsaved.value[0]?.[1]).value;
  const run = () =>
    downloadLibrary(
      "unsaved",
      store,
      store.unsaved.value.flatMap(([id]) => store.listing(id) ?? []),
    );
  return (
    <div role="status">
      {failure && (
        <NoticeCard
          text={`Your latest work is not saved: ${CAUSES[failure]}.`}
          action={{ label: "Download", run }}
        />
      )}
    </div>
  );
}
