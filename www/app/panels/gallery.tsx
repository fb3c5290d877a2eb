// The gallery: one's own documents, packs, the chapters, and examples of each puzzle.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalog, examples } from "../../model/documents/catalog.ts";
import { describeProblem } from "../../model/engine/problems.ts";
import { allPuzzles, findPuzzle } from "../../model/engine/puzzles.ts";
import {
  DAYS_KEPT_AFTER_DELETING,
  type DocumentStore,
  type Listing,
} from "../../model/storage/store.ts";
import { IMPORTED } from "../../model/workspace/library-import.ts";
import { isPack } from "../../model/workspace/packs.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Chapter, PackCard, Total } from "../levels/chapters.tsx";
import { downloadLibrary } from "../shell/downloads.ts";
import type { Shell } from "../shell/shell.ts";
import { CardSection, DocumentCard, ExampleCard } from "./cards.tsx";
import { Dialog } from "./frames.tsx";
import { ImportProgress } from "./import-progress.tsx";
import "./gallery.css";

interface Status {
  text: string;
  undo?: () => void;
}

export function Gallery({ shell }: { shell: Shell }) {
  const { workspace } = shell;
  const { intake } = shell.tools;
  const { store, player } = workspace;
  const [query, setQuery] = useState("");
  const [status, setStatus] = useState<Status>();
  useEffect(() => void store.refresh(), [store]);

  const exportAll = async () => {
    await store.refresh();
    const listings = workspace.listWork();
    const unread = await downloadLibrary("all", store, listings);
    const caveat =
      unread > 0 || !store.isWhole.value
        ? " Storage could not be read, so it may lack older work."
        : "";
    setStatus({
      text: `Exported ${counted(listings.length, "document")} and your best results.${caveat}`,
    });
  };
  const importFile = async (file: File) => {
    setStatus(undefined);
    player.notices.dismiss(IMPORTED);
    const problem = await intake.openFile(file);
    const imported = player.notices.shown.value.find(({ topic }) => topic === IMPORTED);
    player.notices.dismiss(IMPORTED);
    if (problem || imported)
      setStatus({ text: problem ? describeProblem(problem) : (imported?.text ?? "") });
    else shell.showArrival();
  };
  const remove = async ({ id, title }: Listing) => {
    await workspace.delete(id);
    const undo = () => {
      store.setDeleted(id, false);
      setStatus({ text: `Restored ${title}.` });
    };
    setStatus({ text: `Deleted ${title}.`, undo });
  };

  const words = query.toLowerCase().split(/\s+/);
  const isFound = (...texts: (string | undefined)[]) =>
    words.every((word) => texts.join(" ").toLowerCase().includes(word));
  const work = workspace
    .listWork()
    .filter((listing) => !workspace.packs.isBehindCard(listing))
    .filter(({ title, visit }) => isFound(title, findPuzzle(visit.puzzle)?.title, visit.excerpt));
  const documentCards = (isOwn: boolean) =>
    work
      .filter(({ header, visit }) => !isPack(visit) && (header.origin === "own") === isOwn)
      .map((it) => (
        <DocumentCard key={it.id} shell={shell} listing={it} onDelete={() => remove(it)} />
      ));
  const packCards = work
    .filter(({ visit }) => isPack(visit))
    .map((it) => <PackCard key={it.id} shell={shell} listing={it} onDelete={() => remove(it)} />);
  const chapters = catalog().chapters.flatMap((pack) => {
    const levels = pack.levels.filter((it) => isFound(it.title, it.blurb, pack.title, "levels"));
    return levels.length > 0 ? [{ pack, levels }] : [];
  });
  const before = [
    { title: "Your documents", cards: documentCards(true) },
    { title: "Packs", cards: packCards },
  ];
  const after = [
    ...allPuzzles().map(({ id, title }) => ({
      title,
      cards: examples()
        .filter((it) => it.doc.puzzle === id && isFound(it.title, it.blurb, title))
        .map((it) => <ExampleCard key={it.id} shell={shell} example={it} />),
    })),
    { title: "Played, or shared with you", cards: documentCards(false) },
  ];
  const isEmpty = chapters.length === 0 && [...before, ...after].every((it) => !it.cards.length);

  return (
    <Dialog shell={shell} title="Gallery" class="sheet gallery">
      <div class="row toolbar">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <Button class="small" onPress={exportAll}>
          Export all
        </Button>
        <FileButton label="Import" onPick={importFile} />
      </div>
      <div class="content">
        {!store.isWhole.value && (
          <p class="error">
            The browser's storage cannot be read, so documents from other visits are not listed.
          </p>
        )}
        {query === "" && <Total shell={shell} />}
        {before.map((section) => (
          <CardSection key={section.title} {...section} />
        ))}
        {chapters.map((chapter) => (
          <Chapter key={chapter.pack.id} shell={shell} {...chapter} />
        ))}
        {after.map((section) => (
          <CardSection key={section.title} {...section} />
        ))}
        {isEmpty && <p class="muted">Nothing matches “{query.trim()}”.</p>}
        <Deleted store={store} />
      </div>
      <ImportProgress shell={shell} />
      <StatusLine status={status} />
    </Dialog>
  );
}

function StatusLine({ status }: { status: Status | undefined }) {
  const line = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone with its card.
  useLayoutEffect(() => {
    if (status?.undo) line.current?.querySelector("button")?.focus();
  }, [status]);
  return (
    <div ref={line} class="row status" role="status">
      {status && <p>{status.text}</p>}
      {status?.undo && (
        <Button class="small primary" onPress={status.undo}>
          Undo
        </Button>
      )}
    </div>
  );
}

function Deleted({ store }: { store: DocumentStore }) {
  const deleted = store.listings.value.filter(({ isDeleted }) => isDeleted);
  if (deleted.length === 0) return null;
  return (
    <>
      <h3>Deleted</h3>
      <p class="muted">These are removed for good after {DAYS_KEPT_AFTER_DELETING} days.</p>
      <ul class="deleted">
        {deleted.map(({ id, title }) => (
          <li key={id} class="row">
            <span>{title}</span>
            <Button class="small" onPress={() => store.setDeleted(id, false)}>
              Restore<span class="unseen"> {title}</span>
            </Button>
            <Button class="small" onPress={() => store.purge(id)}>
              Remove now<span class="unseen">: {title}</span>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
