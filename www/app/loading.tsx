// The first screen, until the engine is there. It already takes a paste, anywhere.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { DocumentHistory } from "../model/documents/history.ts";
import { PACK } from "../model/documents/levels.ts";
import { NoticeCard } from "../player/notices.tsx";
import { Brand } from "./panels/top-bar.tsx";
import type { BrowserStorage } from "./shell/browser-storage.ts";
import { LONGEST_SHOWN, textPastedBy } from "./shell/text-box.ts";

const failure = (assurance: string) =>
  `The puzzle engine could not be loaded. ${assurance} Check your connection, or update a browser from before 2023.`;

/** `onRetry` is given once loading has failed. */
export function Loading({ storage, onRetry }: { storage: BrowserStorage; onRetry?: () => void }) {
  const { earlyTexts } = storage;
  const [text, setText] = useState(() => earlyTexts.all.at(-1)?.text);
  const takePaste = (event: Event, pasted: string | undefined) => {
    if (!pasted) return;
    event.preventDefault();
    earlyTexts.keep(pasted, "whole");
    setText(pasted);
  };
  useLayoutEffect(() => {
    const listen = (event: ClipboardEvent) =>
      takePaste(event, event.clipboardData?.getData("text/plain"));
    addEventListener("paste", listen);
    return () => removeEventListener("paste", listen);
  });
  const isCut = text !== undefined && text.length > LONGEST_SHOWN;
  // With no engine, the user can at least copy their input out.
  useEffect(() => {
    if (onRetry) latestText(storage).then((latest) => setText((typed) => typed ?? latest));
  }, [storage, onRetry]);
  return (
    <>
      <header class="top">
        <Brand />
      </header>
      <main>
        <div class="player waiting">
          {onRetry ? (
            <NoticeCard
              text={failure(earlyTexts.assurance)}
              isError
              action={{ label: "Try again", run: onRetry }}
            />
          ) : (
            <p class="muted">Loading…</p>
          )}
        </div>
        <aside class="side">
          <label class="input">
            <span class="row title">Puzzle input</span>
            <textarea
              wrap="off"
              spellcheck={false}
              readOnly={isCut}
              value={text?.slice(0, LONGEST_SHOWN) ?? ""}
              onBeforeInput={(event) => takePaste(event, textPastedBy(event))}
              onInput={({ currentTarget: { value } }) => {
                earlyTexts.keep(value, "typed");
                setText(value);
              }}
            />
          </label>
        </aside>
      </main>
    </>
  );
}

async function latestText({ store }: BrowserStorage): Promise<string | undefined> {
  const latest = store.listings.value.find(
    ({ visit, isDeleted }) => !isDeleted && visit.puzzle !== PACK,
  );
  if (!latest || latest.visit.textLength > LONGEST_SHOWN) return undefined;
  return DocumentHistory.load(latest.id, await store.load(latest.id), [latest.visit.place])
    ?.shownText.value;
}
