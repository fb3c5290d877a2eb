// Both answers, and their notes.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnswerState } from "../../model/play/answers.ts";
import type { PlayerModel } from "../../model/play/player-model.ts";
import { Button } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { WithCode } from "../../ui/text.tsx";
import { copy } from "../shell/clipboard.ts";
import type { Shell } from "../shell/shell.ts";
import { HideAnswers } from "./hide-answers.tsx";

const WORDS = {
  "no input": "–",
  solving: "…",
  cancelled: "cancelled",
  failed: "not worked out",
  solved: "",
  impossible: "impossible",
  "gave-up": "gave up",
  "not-applicable": "not applicable",
};
/** Milliseconds. */
const COPIED_TIME = 1500;

export function Answers({ shell }: { shell: Shell }) {
  const { player, document } = shell.workspace;
  const state = player.answers.shown.value;
  const puzzle = player.session.openPart.value?.puzzle;
  const pair = useRef<HTMLDivElement>(null);
  const hasArrival = shell.hasArrival.value;
  useLayoutEffect(() => {
    if (hasArrival) pair.current?.scrollIntoView({ block: "nearest" });
    shell.hasArrival.value = false;
  }, [shell, hasArrival]);
  const notes = [document.value.note ?? [], notesOn(state, player)].flat();
  return (
    <section class="answers">
      <div ref={pair} class="pair">
        {puzzle && (
          <p class="day">
            <strong>{puzzle.title}</strong> {puzzle.source.label}
          </p>
        )}
        <Answer player={player} part={1} />
        <Answer player={player} part={2} />
      </div>
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map((note) => (
            <li key={note}>
              <WithCode text={player.spoilers.text(note)} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <HideAnswers shell={shell} />
        {(state === "cancelled" || state === "failed") && (
          <Button class="small" onPress={() => player.answers.solve()}>
            Try again
          </Button>
        )}
      </div>
    </section>
  );
}

function notesOn(state: AnswerState, { session }: PlayerModel): string[] {
  if (state === "no input") return [];
  return typeof state === "string" ? (session.openPart.value?.info.notes ?? []) : state.notes;
}

function Answer({ player, part }: { player: PlayerModel; part: 1 | 2 }) {
  const id = useUniqueId();
  const output = useRef<HTMLOutputElement>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), COPIED_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  const state = player.answers.shown.value;
  const value = typeof state === "string" ? null : state[`part${part}`];
  const status = typeof state === "string" ? state : (state[`status${part}`] ?? "solved");
  const words =
    value === null ? WORDS[status] : player.spoilers.hides(value) ? "hidden" : undefined;
  const copyValue = async () => {
    if (await copy(String(value))) {
      setCopied(true);
      player.notices.announce("Copied.");
    } else if (output.current) getSelection()?.selectAllChildren(output.current);
  };
  return (
    <div class="answer">
      <label for={id}>Part {part}</label>
      <output
        ref={output}
        id={id}
        class={words ? "wordy" : String(value).length > 10 ? "long" : undefined}
      >
        {words ?? value}
      </output>
      <Button
        class="quiet"
        icon={isCopied ? "done" : "copy"}
        labelClass="unseen"
        title="Copy"
        isEnabled={value !== null}
        onPress={copyValue}
      >
        Copy {part === 1 ? "first" : "second"} answer
      </Button>
    </div>
  );
}
