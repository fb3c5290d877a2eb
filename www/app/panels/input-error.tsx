// Why the text in the box was refused, and what can be done about it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Joins } from "../../model/workspace/pasted-text.ts";
import type { Problem } from "../../pkg/gridyard.js";
import { sentence } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";
import type { Shell } from "../shell/shell.ts";
import { OfferButtons } from "./offers.tsx";
import { WhichDay } from "./which-day.tsx";

export function InputError({ shell, problem }: { shell: Shell; problem: Problem }) {
  const { workspace, textBox } = shell;
  const { intake } = shell.tools;
  const { draft, text } = workspace.document.value.history;
  const canRevert =
    draft.value !== undefined && (text.value ?? workspace.previousId.value) !== undefined;
  const joins = intake.question.value?.joins;
  const isAsking = joins !== undefined;
  const card = useRef<HTMLDivElement>(null);
  const documentId = workspace.document.value.id;
  useLayoutEffect(() => {
    if (documentId && textBox.isTarget(document.activeElement))
      card.current?.scrollIntoView({ block: "nearest" });
  }, [documentId, isAsking, textBox]);
  if (joins)
    return (
      <div ref={card} class="error" role="alert">
        <PasteQuestion shell={shell} joins={joins} />
      </div>
    );
  if (problem.candidates)
    return (
      <div ref={card} class="error question" role="alert">
        <WhichDay shell={shell} candidates={problem.candidates} />
      </div>
    );
  return (
    <div ref={card} class="error" role="alert">
      <p>
        <strong>
          <WithCode text={sentence(problem.message)} />
        </strong>{" "}
        {problem.hint && <WithCode text={sentence(problem.hint)} />}
      </p>
      <OfferButtons shell={shell} />
      <div class="row">
        {problem.line !== null && (
          <Button class="small" onPress={() => textBox.selectError(problem)}>
            Line {problem.line}, column {problem.column}
          </Button>
        )}
        {canRevert && (
          <Button
            class="small"
            title="Go back to the last good input. This text is kept."
            onPress={() => intake.revert().then(() => shell.stage.focus())}
          >
            Revert
          </Button>
        )}
      </div>
    </div>
  );
}

function PasteQuestion({ shell, joins }: { shell: Shell; joins: Joins }) {
  const answer = (meaning: "input" | keyof Joins, label: string) => (
    <Button
      class="small"
      onPress={() => {
        shell.tools.intake.takePasteAs(meaning);
        shell.showArrival();
      }}
    >
      {label}
    </Button>
  );
  const atCaret = joins.once
    ? "Add all of it"
    : joins.above
      ? "Add it below"
      : "Add it to this text";
  return (
    <>
      <p>
        <strong>Is what you pasted the missing part of this text?</strong>{" "}
        {joins.once ? "Some of it is here already." : "It could also be a whole input by itself."}
      </p>
      <div class="offers">
        {joins.once && answer("once", "Add only what is new")}
        {joins.above && answer("above", "Add it above")}
        {answer("atCaret", atCaret)}
        {answer("input", "Open it by itself")}
      </div>
    </>
  );
}
