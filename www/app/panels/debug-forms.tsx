// The two tools that stand beside the board: compare a trace, and explain a wrong answer.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeProblem } from "../../model/engine/problems.ts";
import type { OpenPart } from "../../model/play/board.ts";
import type { Outcome } from "../../model/workspace/debugging.ts";
import { ProgressBar } from "../../player/notices.tsx";
import { when } from "../../text/dates.ts";
import { counted, grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { WithCode } from "../../ui/text.tsx";
import { takeTrace } from "../shell/listeners.ts";
import type { Shell } from "../shell/shell.ts";
import { ComparisonFindings, ExplanationFindings } from "./findings.tsx";

interface Props {
  shell: Shell;
  openPart: OpenPart;
}

function Subject({ shell: { workspace }, openPart }: Props) {
  const isOwn = workspace.document.value.origin.value === "own";
  const caveat = workspace.player.session.problem.value
    ? ", not the text with an error"
    : isOwn
      ? ""
      : ", so paste your own input first";
  return (
    <p class="muted">
      This checks against the {openPart.puzzle.nouns.input} on the board{caveat}.
    </p>
  );
}

export function Compare({ shell, openPart }: Props) {
  const { debugging } = shell.tools;
  const id = useUniqueId();
  const [file, trace, comparison] = [
    debugging.traceFile.value,
    debugging.trace.value,
    debugging.comparison.value,
  ];
  const source = file instanceof File ? file.name : "the paste";
  const paste = (event: ClipboardEvent) => {
    const [text, pasted] = [
      event.clipboardData?.getData("text/plain"),
      event.clipboardData?.files[0],
    ];
    event.preventDefault();
    if (text) takeTrace(shell, text);
    else if (pasted) debugging.replaceTrace(pasted);
  };
  return (
    <>
      <Subject shell={shell} openPart={openPart} />
      <div class="row">
        <label for={id} class="title">
          What your program printed
        </label>
        <FileButton label="Open file" onPick={(picked) => debugging.replaceTrace(picked)} />
      </div>
      <textarea
        id={id}
        rows={3}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        placeholder={
          file ? `Read ${source}: ${grouped(file.size)} bytes.` : openPart.puzzle.traceHelp
        }
        value={file ? "" : trace}
        onInput={({ currentTarget }) => debugging.typeTrace(currentTarget.value)}
        onPaste={paste}
      />
      <EarlierTraces shell={shell} />
      {(file || trace) && !comparison && (
        <Button class="primary" onPress={() => debugging.compare()}>
          Compare
        </Button>
      )}
      <Result shell={shell} outcome={comparison}>
        {(found) => <ComparisonFindings shell={shell} openPart={openPart} comparison={found} />}
      </Result>
    </>
  );
}

function EarlierTraces({ shell }: { shell: Shell }) {
  const { debugging } = shell.tools;
  const traces = debugging.earlierTraces.value;
  if (traces.length === 0) return null;
  const bringBack = (list: HTMLSelectElement) => {
    const chosen = traces.find(({ name }) => name === list.value);
    list.value = "";
    if (chosen) debugging.replaceTrace(chosen.text);
  };
  return (
    <select aria-label="Earlier output" onChange={({ currentTarget }) => bringBack(currentTarget)}>
      <option value="">Bring back earlier output…</option>
      {traces.map(({ name, stamp, text }) => (
        <option key={name} value={name}>
          {when(stamp)} · {counted(text.trimEnd().split("\n").length, "line")}
        </option>
      ))}
    </select>
  );
}

export function Explain({ shell, openPart }: Props) {
  const { debugging } = shell.tools;
  const id = useUniqueId();
  const submit = (event: Event) => {
    event.preventDefault();
    debugging.explain();
  };
  return (
    <>
      {debugging.isOnExample.value ? (
        <p class="muted">The board shows an example. This still checks against your input.</p>
      ) : (
        <Subject shell={shell} openPart={openPart} />
      )}
      <form class="row" onSubmit={submit}>
        <label for={id} class="title">
          Your answer
        </label>
        <input
          id={id}
          type="text"
          inputMode={shell.workspace.player.answers.hasText.value ? "text" : "numeric"}
          autocomplete="off"
          required
          value={debugging.guess.value}
          onInput={({ currentTarget }) => debugging.ask({ guess: currentTarget.value })}
        />
        <select
          aria-label="Which part"
          value={debugging.part.value}
          onChange={({ currentTarget }) => debugging.ask({ part: Number(currentTarget.value) })}
        >
          <option value={1}>part 1</option>
          <option value={2}>part 2</option>
        </select>
        <button type="submit" class="primary">
          Explain
        </button>
      </form>
      <Result shell={shell} outcome={debugging.explanation.value}>
        {(found) => <ExplanationFindings shell={shell} explanation={found} />}
      </Result>
    </>
  );
}

interface ResultProps<T> {
  shell: Shell;
  outcome: Outcome<T> | undefined;
  children(value: T): ComponentChildren;
}

function Result<T>({ shell, outcome, children }: ResultProps<T>) {
  const { jobs, spoilers } = shell.workspace.player;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (outcome && "value" in outcome) element.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return (
    <div ref={element} class="result" aria-live="polite">
      {outcome && "value" in outcome && children(outcome.value)}
      {outcome && "running" in outcome && (
        <div class="row">
          <ProgressBar share={jobs.progress.value?.share} aria-label="Progress" />
          <Button class="small" onPress={() => jobs.stopAll("cancelled")}>
            Cancel
          </Button>
        </div>
      )}
      {outcome && "problem" in outcome && (
        <p class="error" role="alert">
          <WithCode text={spoilers.withoutCounts(describeProblem(outcome.problem))} />
        </p>
      )}
      {outcome && "stopped" in outcome && (
        <p>{outcome.stopped === "failed" ? "The solver failed." : "Cancelled."}</p>
      )}
    </div>
  );
}
