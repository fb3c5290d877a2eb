// The gallery's cards: one for each document and example.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../model/documents/levels.ts";
import type { Listing } from "../../model/storage/store.ts";
import { when } from "../../text/dates.ts";
import { grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";
import { subjectOf, Thumbnail } from "./thumbnail.tsx";

const PAGE_SIZE = 24;

export function CardSection({ title, cards }: { title: string; cards: ComponentChildren[] }) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  if (cards.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <div class="cards">{cards.slice(0, limit)}</div>
      {cards.length > limit && (
        <Button class="more" onPress={() => setLimit(2 * limit)}>
          Show more of {grouped(cards.length)}
        </Button>
      )}
    </>
  );
}

function open(shell: Shell, opening: Promise<void>): void {
  shell.closeEditor();
  opening.finally(() => shell.showBoard());
}

export function ExampleCard({ shell, example }: { shell: Shell; example: Entry }) {
  return (
    <Button class="card" onPress={() => open(shell, shell.workspace.openExample(example))}>
      <Thumbnail load={async () => example.doc} />
      <span>{example.title}</span> <small>{example.blurb}</small>
    </Button>
  );
}

interface DocumentProps {
  shell: Shell;
  listing: Listing;
  onDelete(): void;
}

export function DocumentCard({ shell, listing, onDelete }: DocumentProps) {
  const { workspace } = shell;
  const { id, title, visit } = listing;
  const isOpen = id === workspace.document.value.id;
  // The last step of another document may be its answer.
  const step = shell.hidesAnswers.value ? undefined : `Step ${grouped(visit.place.spot.position)}`;
  return (
    <div class="holder">
      <Button
        class="card"
        aria-current={isOpen}
        onPress={() => open(shell, workspace.openCard(id))}
      >
        {visit.puzzle === null ? (
          <span class="excerpt" aria-hidden="true" data-text={visit.excerpt} />
        ) : (
          <Thumbnail load={() => subjectOf(workspace.store, listing)} />
        )}
        <span>{title}</span> <small>{when(visit.stamp)}</small>{" "}
        <small class={visit.hasError ? "record faulty" : "record"}>
          {visit.hasError ? "Has an error" : step}
        </small>
      </Button>
      <Button class="corner" icon="trash" labelClass="unseen" title="Delete" onPress={onDelete}>
        Delete {title}
      </Button>
    </div>
  );
}
