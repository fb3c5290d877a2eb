// How the program was run and read, and the controls that correct it.

import type { ProgramTest, Report } from "../../model/testing/program-test.ts";
import type { PrintedLine } from "../../pkg/gridyard.js";
import { WithCode } from "../../ui/text.tsx";
import "./choices.css";

interface Props {
  test: ProgramTest;
  report: Report | undefined;
  /** Hides a right answer, if answers are hidden. */
  filter(text: string): string;
}

export function Arguments({ test, report }: Omit<Props, "filter">) {
  const choices = test.choices.value;
  const names = new Set([
    ...(choices.function ? [choices.function] : []),
    ...(report?.functions ?? []),
  ]);
  return (
    <div class="row start">
      <label>
        <span class="muted">Arguments</span>
        <input
          type="text"
          value={choices.arguments ?? ""}
          placeholder="None"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => test.choose({ arguments: currentTarget.value })}
          onKeyDown={({ key }) => key === "Enter" && test.run()}
        />
      </label>
      {names.size > 0 && (
        <select
          aria-label="Function to call"
          value={choices.function ?? ""}
          onChange={({ currentTarget }) =>
            test.chooseAndRun({ function: currentTarget.value || undefined, slot: undefined })
          }
        >
          <option value="">Any function</option>
          {[...names].map((name) => (
            <option key={name} value={name}>
              Call {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function Settled({ test, report, filter }: Props) {
  const line = report ? report.settled : test.programs.draft.value.settled;
  if (!line || (!report && test.progress.value)) return null;
  const { slot } = test.choices.value;
  const printed = report?.printed ?? [];
  const isAsking = report?.verdict.cure === "point";
  return (
    <div class="settled">
      <p class="muted">
        {!report && "Last time: "}
        <WithCode text={filter(line)} />
      </p>
      {(isAsking || printed.length > 1) && (
        <details open={isAsking}>
          <summary>{isAsking ? "Which is your answer?" : "Is another number your answer?"}</summary>
          <ul class="places" aria-label="Printed lines">
            {printed.map((it) => (
              <li key={it.slot}>
                <button
                  type="button"
                  aria-pressed={it.isTaken}
                  onClick={() => test.chooseAndRun({ slot: it.slot })}
                >
                  <code>{filter(it.answer.line)}</code>
                  <span class="muted">{noteOn(it, printed)}</span>
                </button>
              </li>
            ))}
          </ul>
          {slot && (
            <button
              type="button"
              class="small quiet"
              onClick={() => test.chooseAndRun({ slot: undefined })}
            >
              Let Gridyard choose
            </button>
          )}
        </details>
      )}
    </div>
  );
}

function noteOn({ answer, isTaken }: PrintedLine, all: PrintedLine[]): string {
  const sharesLine = all.filter((it) => it.answer.line === answer.line).length > 1;
  const notes = [
    sharesLine && `the ${answer.value}`,
    answer.stream === "errors" && "standard error",
    isTaken && "your answer",
  ];
  return notes.filter(Boolean).join(", ");
}
