// Why the text in the box was refused, and what can be done about it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../pkg/gridyard.js";
import { sentence } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";
import type { Shell } from "../shell/shell.ts";
import { OfferButtons } from "./offers.tsx";

export function InputError({ shell, problem }: { shell: Shell; problem: Problem }) {
  const { workspace, textBox } = shell;
  const { intake } = shell.tools;
  const { draft, text } = workspace.document.value.history;
  const canRevert =
    draft.value !== undefined && (text.value ?? workspace.previousId.value) !== undefined;
  const isAsking = intake.question.value !== undefined;
  const card = useRef<HTMLDivElement>(null);
  const documentId = workspace.document.value.id;
  useLayoutEffect(() => {
    if (documentId && textBox.isTarget(document.activeElement))
      card.current?.scrollIntoView({ block: "nearest" });
  }, [documentId, isAsking, textBox]);
  if (isAsking)
    return (
      <div ref={card} class="error" role="alert">
        <PasteQuestion shell={shell} />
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

function PasteQuestion({ shell }: { shell: Shell }) {
  const answer = (meaning: "input" | "piece") => () => {
    shell.tools.intake.takePasteAs(meaning);
    shell.showArrival();
  };
  return (
    <>
      <p>
        <strong>Is what you pasted the missing part of this text?</strong> It could also be a whole
        input by itself.
      </p>
      <div class="offers">
        <Button class="small" onPress={answer("piece")}>
          Add it to this text
        </Button>
        <Button class="small" onPress={answer("input")}>
          Open it by itself
        </Button>
      </div>
    </>
  );
}
