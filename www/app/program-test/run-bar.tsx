// Under the code: the button that runs it, and how it is started.

import type { ProgramTest } from "../../model/testing/program-test.ts";
import { Button } from "../../ui/button.tsx";

export function RunBar({ test, canRun }: { test: ProgramTest; canRun: boolean }) {
  const isRunning = test.progress.value !== undefined;
  const isEmpty = test.programs.draft.value.source.trim() === "";
  const choices = test.choices.value;
  const names = new Set([
    ...(choices.function ? [choices.function] : []),
    ...(test.finding.value?.functions ?? []),
  ]);
  return (
    <div class="run-bar">
      <Button
        class="primary"
        icon="play"
        title="Run test (Ctrl+Enter)"
        isEnabled={canRun && !isEmpty && !isRunning}
        onPress={() => test.run()}
      >
        Run test
      </Button>
      {isRunning && <Button onPress={() => test.stop()}>Stop</Button>}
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
