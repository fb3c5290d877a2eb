// "Test my program": an editor, a button, and what the test found. It is loaded on first use.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeProblem } from "../../model/engine/problems.ts";
import type { OpenPart } from "../../model/play/board.ts";
import { EXAMPLES } from "../../model/testing/examples/index.ts";
import { LANGUAGE_NAMES } from "../../model/testing/language.ts";
import { describeLocation } from "../../model/testing/location-words.ts";
import { ProgramTest } from "../../model/testing/program-test.ts";
import { projectOf } from "../../model/testing/project.ts";
import { isInputNotProgram } from "../../model/workspace/pasted-text.ts";
import { keepLoadedFiles } from "../../runner/downloads.ts";
import { runnerFor } from "../../runner/index.ts";
import { Button } from "../../ui/button.tsx";
import { isTextControl } from "../../ui/focus.ts";
import { WithCode } from "../../ui/text.tsx";
import { takeText } from "../shell/listeners.ts";
import type { Shell } from "../shell/shell.ts";
import { Arguments } from "./choices.tsx";
import { CodeEditor } from "./code-editor.tsx";
import type { MarkedLine } from "./codemirror.ts";
import { droppedFiles } from "./dropping.ts";
import { AddFiles, EarlierPrograms, Helpers } from "./files.tsx";
import { Findings } from "./findings.tsx";
import { Progress } from "./progress.tsx";
import "./tool.css";

interface Props {
  shell: Shell;
  openPart: OpenPart;
}

/** A test goes on while the panel is closed. */
const tests = new WeakMap<Shell, ProgramTest>();

function testOf(shell: Shell): ProgramTest {
  const test = tests.get(shell) ?? new ProgramTest(shell.workspace, runnerFor);
  tests.set(shell, test);
  return test;
}

export function ProgramTestTool({ shell, openPart }: Props) {
  const test = testOf(shell);
  const [{ source, isFromLink }, language, report] = [
    test.programs.draft.value,
    test.language.value,
    test.report.value,
  ];
  const words = useMemo(
    () =>
      report && describeLocation(report.location, report.verdict.crash, report.puzzle, report.part),
    [report],
  );
  const stops = report?.location?.fault?.stops ?? [];
  const [stepped, setStepped] = useState({ report, at: 0 });
  const at = report && stepped.report === report ? stepped.at : stops.length;
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    keepLoadedFiles();
    // On a phone the panel was brought into view before this had loaded.
    results.current?.closest(".panel")?.scrollIntoView({ block: "nearest" });
  }, []);
  useLayoutEffect(() => {
    if (report) results.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [report]);

  const isInEditor = ({ file }: { file: string }) => file === report?.project.main;
  const current = stops[at]?.stack.find(isInEditor);
  const marks: MarkedLine[] = [
    ...(words?.marks.filter(isInEditor) ?? []),
    ...(current ? [{ ...current, kind: "current" as const }] : []),
  ];
  const drop = async (event: DragEvent) => {
    event.stopPropagation();
    shell.isDropping.value = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    test.addFiles(await droppedFiles(event.dataTransfer));
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    event.stopPropagation();
    if (!text || isTextControl(event.target)) return;
    if (isInputNotProgram(text)) takeText(shell, text, false);
    else test.edit(text.replace(/\r\n?/g, "\n"), true);
  };
  const isEmpty = source.trim() === "";
  const languageName = typeof language === "string" ? LANGUAGE_NAMES[language] : language.name;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Add files and the editor do the same
    <div class="program-test" onDrop={drop} onPaste={paste}>
      <div class="program">
        <div class="row">
          <span class="language">
            <span class="title">Program</span> <span class="muted">{!isEmpty && languageName}</span>
          </span>
          <AddFiles test={test} isFolder={false} />
          <AddFiles test={test} isFolder />
        </div>
        <Helpers test={test} />
        <CodeEditor
          source={source}
          language={typeof language === "string" ? language : undefined}
          marks={marks}
          onEdit={(text, isReplacement) => test.edit(text, isReplacement)}
          onRun={() => test.run()}
        />
        {test.refusal.value && (
          <p class="error" role="alert">
            <WithCode text={describeProblem(test.refusal.value)} />
          </p>
        )}
        <Arguments test={test} report={report} />
        <RunBar test={test} openPart={openPart} isEmpty={isEmpty} />
      </div>
      <div ref={results} class="findings">
        <Findings
          shell={shell}
          test={test}
          report={report}
          words={words}
          at={at}
          onStep={(to) => setStepped({ report, at: to })}
        >
          <Progress test={test} />
        </Findings>
        {isFromLink && !report && !test.progress.value && (
          <p class="mistake">
            This program came in a link, and has not run. Run test runs it in a sandbox, with no
            network and none of your documents.
          </p>
        )}
        {!report && !test.progress.value && <Introduction test={test} />}
        {!test.progress.value &&
          (!report ||
            report.verdict.kind === "Cannot test" ||
            report.verdict.kind === "Too slow") && <CommandLine test={test} openPart={openPart} />}
      </div>
    </div>
  );
}

function RunBar({
  test,
  openPart,
  isEmpty,
}: {
  test: ProgramTest;
  openPart: OpenPart;
  isEmpty: boolean;
}) {
  const isRunning = test.progress.value !== undefined;
  return (
    <div class="row run">
      <Button
        class="primary"
        icon="play"
        isEnabled={!isEmpty && !isRunning}
        onPress={() => test.run()}
      >
        Run test
      </Button>
      {isRunning && <Button onPress={() => test.stop()}>Stop</Button>}
      <span class="muted subject">
        {openPart.puzzle.title}, part {openPart.info.part}
      </span>
      <EarlierPrograms test={test} />
    </div>
  );
}

function Introduction({ test }: { test: ProgramTest }) {
  return (
    <>
      <h3>See the move, and the line, where your solver goes wrong</h3>
      <p>
        Paste Python, JavaScript or TypeScript, with no edit: any file that it reads gives the test
        input. Drop its folder here if it has helpers. It runs in this browser, and nothing is sent
        anywhere.
      </p>
      <p class="muted">Or watch it find the fault in an example:</p>
      <div class="ways">
        {EXAMPLES.map((example) => (
          <Button key={example.language} onPress={() => test.tryExample(example)}>
            {LANGUAGE_NAMES[example.language]} example
          </Button>
        ))}
      </div>
    </>
  );
}

const INTERPRETERS = { python: "python3", javascript: "node", typescript: "npx tsx" };

function CommandLine({
  test,
  openPart: { puzzle, info },
}: {
  test: ProgramTest;
  openPart: OpenPart;
}) {
  const language = test.language.value;
  const file = projectOf(test.programs.draft.value).main.split("/").at(-1);
  const command =
    typeof language === "string" ? `${INTERPRETERS[language]} ${file}` : language.command;
  return (
    <>
      <p class="muted">
        <WithCode text="For any language, run this in your program's folder. The README says how to install `gridyard`." />
      </p>
      <pre>{`gridyard check --puzzle ${puzzle.id} --part ${info.part} -- ${command}`}</pre>
    </>
  );
}
