// Beside the code: what the test found, and the board that shows it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../../model/testing/finding.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { sentence } from "../../text/words.ts";
import { Button, once } from "../../ui/button.tsx";
import { isDesktop } from "../../ui/media.ts";
import { WithCode } from "../../ui/text.tsx";
import type { Shell } from "../shell/shell.ts";
import { AskForHelp } from "./ask-for-help.tsx";
import { FailingBoard, OwnBoard } from "./board.tsx";
import { Fix } from "./fix.tsx";
import { CommandLine, Introduction } from "./introduction.tsx";
import { Progress } from "./progress.tsx";
import { Settled } from "./settled.tsx";
import { Facts, FailingInput, Verdict } from "./verdict.tsx";
import { nameOf, type Viewing } from "./viewing.ts";
import "./findings.css";

interface Props {
  shell: Shell;
  test: ProgramTest;
  viewing: Viewing | undefined;
  /** What stands under the board. */
  children: ComponentChildren;
}

export function Findings({ shell, test, viewing, children }: Props) {
  const { session, spoilers } = shell.workspace.player;
  const [finding, openPart] = [viewing?.finding, session.openPart.value];
  const { failing, verdict } = finding ?? {};
  const isRunning = test.progress.value !== undefined;
  const filter = (text: string) => spoilers.text(text);
  const pane = useRef<HTMLDivElement>(null);
  const wasRunning = useRef(false);
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, 0);
    const isNews = isRunning || wasRunning.current;
    // On a phone it is under the code, where someone who is still typing must be left.
    if (finding && isNews && !isDesktop.value && !test.staleness.value)
      pane.current?.scrollIntoView({ block: "start" });
  }, [verdict?.summary]);
  useLayoutEffect(() => {
    wasRunning.current = isRunning;
  });

  const mayNeedTerminal = !verdict || verdict.kind === "Cannot test" || verdict.kind === "Too slow";
  const settled = finding && <Settled test={test} finding={finding} filter={filter} />;
  const commandLine = openPart && mayNeedTerminal && !isRunning && (
    <CommandLine test={test} openPart={openPart} />
  );
  // With no line to show, or no fix found, a known mistake is the best lead, and is given in full.
  const hasLine = Boolean(finding?.words.marks.length) && !finding?.noFix;
  const mistakes = finding && failing !== undefined && (
    <Mistakes key={failing} shell={shell} mistakes={finding.mistakes} isOpen={!hasLine} />
  );
  return (
    <div ref={pane} class="findings">
      <div class="at-a-glance" tabIndex={-1}>
        <div class={finding ? "summary" : "unseen"}>
          <Verdict
            test={test}
            finding={finding}
            filter={filter}
            hidesNumbers={spoilers.areHidden.value && Boolean(finding?.isOwnInput)}
          />
          <Facts viewing={viewing} filter={filter} />
          {failing !== undefined && (
            <FailingInput input={failing} isProse={Boolean(openPart?.puzzle.isProse)} />
          )}
        </div>
        {finding && <Fix test={test} finding={finding} />}
        <Progress test={test} filter={filter} />
        {!finding && !isRunning && <Introduction test={test} />}
        {!test.staleness.value &&
          finding?.substitutions.map(({ file, line, source }) => (
            <Button
              key={file + line}
              class="primary"
              onPress={once(() => test.runWith({ path: file, text: source }))}
            >
              Read the input in place of {nameOf(finding, { file, line, name: "" })}
            </Button>
          ))}
        {mistakes}
        {failing === undefined && settled}
        {failing === undefined && finding && commandLine}
        {viewing && failing !== undefined ? (
          <FailingBoard
            key={[finding?.puzzle, finding?.part, failing, finding?.fault?.position?.text].join()}
            shell={shell}
            viewing={viewing}
            input={failing}
          />
        ) : (
          <OwnBoard shell={shell} />
        )}
      </div>
      {children}
      {!finding && commandLine}
      {finding && failing !== undefined && (
        <>
          <AskForHelp key={finding.tested.program} shell={shell} test={test} finding={finding} />
          {finding.words.basis && (
            <p class="muted">
              <WithCode text={finding.words.basis} />
            </p>
          )}
          {settled}
          {commandLine}
        </>
      )}
    </div>
  );
}

function Mistakes(props: { shell: Shell; mistakes: Finding["mistakes"]; isOpen: boolean }) {
  const { shell, mistakes, isOpen } = props;
  const { spoilers } = shell.workspace.player;
  const [isRevealed, setRevealed] = useState(false);
  if (mistakes.length > 0 && spoilers.areHidden.value && !isRevealed)
    return (
      <p>
        It behaves as a known mistake does, whose name may give the answer away.{" "}
        <Button class="small" onPress={() => setRevealed(true)}>
          Name the mistake
        </Button>
      </p>
    );
  return (
    <>
      {mistakes.map(({ title, detail }) => (
        <details key={title} class="mistake" open={isOpen}>
          <summary>
            <span class="muted">It acts like a known mistake: </span>
            <strong>
              <WithCode text={spoilers.text(sentence(title))} />
            </strong>
          </summary>
          <p>
            <WithCode text={spoilers.text(sentence(detail))} />
          </p>
        </details>
      ))}
    </>
  );
}
