// What stands in for a finding: how to begin, and the command that does the same in a terminal.

import type { OpenPart } from "../../model/play/board.ts";
import { EXAMPLES } from "../../model/testing/examples/index.ts";
import { LANGUAGE_NAMES } from "../../model/testing/language.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { Button, once } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";

const INTERPRETERS = { python: "python3", javascript: "node", typescript: "npx tsx" };

export function Introduction({ test }: { test: ProgramTest }) {
  if (test.programs.draft.value.isFromLink)
    return (
      <p class="mistake">
        This program came in a link, and has not run. Run test runs it in a sandbox, which reaches
        neither the network nor this browser's storage.
      </p>
    );
  return (
    <div class="introduction">
      <h3>See the move, and the line, where your solver goes wrong</h3>
      <p>
        Paste Python, JavaScript or TypeScript, with no edit: any file that it reads gives the test
        input. Drop its folder here if it has helpers. It runs in this browser, and nothing is sent
        anywhere.
      </p>
      <div class="buttons">
        {EXAMPLES.map((example) => (
          <Button key={example.language} onPress={once(() => test.tryExample(example))}>
            {LANGUAGE_NAMES[example.language]} example
          </Button>
        ))}
      </div>
    </div>
  );
}

export function CommandLine({ test, openPart }: { test: ProgramTest; openPart: OpenPart }) {
  const [language, { puzzle, info }] = [test.language.value, openPart];
  const file = test.editor.project.value.main.split("/").at(-1) ?? "";
  // The name may be a stranger's, and this is for pasting into a shell.
  const word = /^\w[\w.-]*$/.test(file) ? file : "PROGRAM";
  const command =
    typeof language === "string" ? `${INTERPRETERS[language]} ${word}` : language.command;
  return (
    <div class="command-line">
      <p class="muted">
        <WithCode text="For any language, run this in your program's folder. The README says how to install `gridyard`." />
      </p>
      <pre>{`gridyard check --puzzle ${puzzle.id} --part ${info.part} -- ${command}`}</pre>
    </div>
  );
}
