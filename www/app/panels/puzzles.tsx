// The catalog: every puzzle by year and day, with its picture and its address.

import { useRef, useState } from "preact/hooks";
import { examples } from "../../model/documents/catalog.ts";
import { searchPuzzles } from "../../model/engine/puzzle-search.ts";
import { dayOf } from "../../model/engine/puzzles.ts";
import type { PuzzleDescription } from "../../pkg/gridyard.js";
import { Button } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";
import { addressOfDay } from "../shell/address.ts";
import { copy } from "../shell/clipboard.ts";
import type { Shell } from "../shell/shell.ts";
import { Dialog } from "./frames.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import "./gallery.css";
import "./puzzles.css";

export function Puzzles({ shell }: { shell: Shell }) {
  const { workspace } = shell;
  const [query, setQuery] = useState("");
  const [status, setStatus] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const found = searchPuzzles(query);
  const cards = () => [...(list.current?.querySelectorAll<HTMLElement>(".card") ?? [])];

  const choose = ({ id }: PuzzleDescription) => {
    shell.closeEditor();
    workspace.dayChoice.choose(id).finally(() => shell.showBoard());
  };
  const copyAddress = async (puzzle: PuzzleDescription) => {
    const address = addressOfDay(dayOf(puzzle));
    setStatus(`${(await copy(address)) ? "Copied" : "Copy this address:"} ${address}`);
  };
  const leaveSearch = (event: KeyboardEvent) => {
    if (event.key === "ArrowDown") cards()[0]?.focus();
    else if (event.key === "Enter" && found[0] && query) choose(found[0]);
    else return;
    event.preventDefault();
  };
  return (
    <Dialog shell={shell} title="Puzzles" class="sheet gallery puzzles">
      <div class="row toolbar">
        <input
          type="search"
          aria-label="Search"
          placeholder="Name, year, day or word"
          // A phone's keyboard would cover the days.
          autofocus={matchMedia("(pointer: fine)").matches}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={leaveSearch}
        />
      </div>
      <div class="content">
        <ul ref={list} class="days">
          {found.map((puzzle, index) => (
            <li key={puzzle.id}>
              {puzzle.year !== found[index - 1]?.year && <h3>{puzzle.year}</h3>}
              <div class="holder">
                <Button
                  class="card"
                  aria-current={puzzle.id === workspace.player.session.openPart.value?.puzzle.id}
                  onPress={() => choose(puzzle)}
                  onKeyDown={(event) => moveFocus(event, cards(), index)}
                >
                  <Face puzzle={puzzle} />
                </Button>
                <Button
                  class="corner"
                  icon="copy"
                  labelClass="unseen"
                  title="Copy this day's address"
                  onPress={() => copyAddress(puzzle)}
                >
                  Copy the address of {puzzle.title}
                </Button>
              </div>
            </li>
          ))}
        </ul>
        {found.length === 0 && <p class="muted">No puzzle matches “{query.trim()}”.</p>}
      </div>
      <div class="row status" role="status">
        {status && <p>{status}</p>}
      </div>
    </Dialog>
  );
}

function Face({ puzzle: { id, title, source, rules } }: { puzzle: PuzzleDescription }) {
  return (
    <>
      <Thumbnail load={async () => examples().find(({ doc }) => doc.puzzle === id)?.doc} />
      <span class="heading-line">
        {title} <small>{source.label}</small>
      </span>{" "}
      <small class="rule">
        <WithCode text={rules.replace(/\. .*/s, ".")} />
      </small>
    </>
  );
}

/** The arrow keys move among the cards as they are laid out. */
function moveFocus(event: KeyboardEvent, cards: HTMLElement[], index: number): void {
  const tops = cards.map((card) => card.getBoundingClientRect().top);
  const columns = tops.filter((top) => top === tops[0]).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const search = cards[index]?.closest("dialog")?.querySelector("input");
  (index + step < 0 ? search : cards[Math.min(index + step, cards.length - 1)])?.focus();
}
