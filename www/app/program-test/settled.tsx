// How the program was run and read, and the way to say that another number is its answer.

import type { Finding } from "../../model/testing/finding.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { Button } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";

interface Props {
  test: ProgramTest;
  finding: Finding;
  /** Hides a right answer, if answers are hidden. */
  filter(text: string): string;
}

export function Settled({ test, finding: { settled, printed, verdict }, filter }: Props) {
  if (!settled) return null;
  const isAsking = verdict.asksForAnswer;
  return (
    <div class="settled">
      <p class="muted">
        <WithCode text={filter(settled)} />
      </p>
      {(isAsking || printed.length > 1) && (
        <details open={isAsking}>
          <summary>{isAsking ? "Which is your answer?" : "Is another number your answer?"}</summary>
          <ul class="places" aria-label="Printed lines">
            {printed.map(({ slot, line, note, isTaken }) => (
              <li key={slot}>
                <Button aria-pressed={isTaken} onPress={() => test.chooseAndRun({ slot })}>
                  <code>{filter(line)}</code>
                  <span class="muted">{filter(note)}</span>
                </Button>
              </li>
            ))}
          </ul>
          {test.choices.value.slot && (
            <Button class="small quiet" onPress={() => test.chooseAndRun({ slot: undefined })}>
              Let Gridyard choose
            </Button>
          )}
        </details>
      )}
    </div>
  );
}
