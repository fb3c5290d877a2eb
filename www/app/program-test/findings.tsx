// What a test found.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LocationWords } from "../../model/testing/location-words.ts";
import type { ProgramTest, Report } from "../../model/testing/program-test.ts";
import type { Verdict } from "../../model/testing/verdict.ts";
import { counted, sentence } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { WithCode } from "../../ui/text.tsx";
import { ClipButton } from "../panels/clip-button.tsx";
import type { Shell } from "../shell/shell.ts";
import { Boards, evidenceOf, nameOf, textAt } from "./boards.tsx";
import { Settled } from "./choices.tsx";
import { FailingInput, WaysOn } from "./failing-input.tsx";

const TONES = {
  Right: "good",
  "Wrong answer": "bad",
  Crash: "bad",
  "Too slow": "unknown",
  "Cannot test": "unknown",
};
const MOST_FRAMES = 5;

interface Props {
  shell: Shell;
  test: ProgramTest;
  report: Report | undefined;
  words: LocationWords | undefined;
  at: number;
  onStep(at: number): void;
  /** The progress, which stands under the verdict. */
  children: ComponentChildren;
}

const summaryOf = ({ stepDetail, line }: LocationWords) =>
  /^\d+$/.test(line) ? `${stepDetail} See line ${line}.` : stepDetail;

export function Findings({ shell, test, report, words, at, onStep, children }: Props) {
  const { verdict, soFar, own, location, mistakes = [], substitutions = [] } = report ?? {};
  const fault = location?.fault;
  const input = verdict?.counterexample?.case.input;
  const { spoilers } = shell.workspace.player;
  const [revealed, setRevealed] = useState<string>();
  const isWithheld = mistakes.length > 0 && spoilers.areHidden.value && revealed !== input;
  const filter = (text: string) => spoilers.text(text);
  const Text = ({ text }: { text: string }) => <WithCode text={filter(text)} />;
  const sentenceOf = ({ kind, summary }: Verdict) => (
    <>
      <strong>{kind}</strong>
      {kind === "Cannot test" ? ": " : " "}
      <Text text={summary} />
    </>
  );
  const isWaiting = soFar && verdict?.kind === "Too slow" && !verdict.counterexample;
  return (
    <>
      <div class={verdict ? `verdict ${TONES[verdict.kind]}` : "unseen"}>
        <Fact name="Verdict" class="sentence">
          {verdict && !soFar && sentenceOf(verdict)}
        </Fact>
        {verdict && soFar && (
          <p class="sentence" role="status">
            So far:{" "}
            {isWaiting ? `right on ${counted(soFar.passed, "input")}.` : sentenceOf(verdict)}
          </p>
        )}
        <Fact name="Your input" class="own" detail={own?.detail}>
          {own?.result}
        </Fact>
      </div>
      {children}
      {substitutions.map((substitution) => (
        <Button
          key={substitution.line}
          class="primary"
          onPress={() => test.substitute(substitution)}
        >
          Read the input in place of line {substitution.line}
        </Button>
      ))}
      <div class={words?.line || input ? "facts" : "unseen"}>
        <Fact name="Wrong move" detail={words?.stepDetail}>
          {words?.step}
        </Fact>
        <Fact name="Wrong item" detail={words?.itemDetail}>
          {words?.item}
        </Fact>
        <Fact name="Line" detail={words?.lineDetail}>
          {words?.line}
        </Fact>
        {input !== undefined && <FailingInput input={input} />}
      </div>
      {report && fault && <Boards report={report} fault={fault} at={at} onStep={onStep} />}
      {report && words && words.stack.length > 0 && (
        <ol class="stack" aria-label="Call stack">
          {words.stack.slice(0, MOST_FRAMES).map((place, depth) => (
            <li key={depth}>
              <code>{textAt(report, place)}</code>
              <span class="muted">
                {depth > 0 && "from "}
                {nameOf(report, place)}
              </span>
            </li>
          ))}
        </ol>
      )}
      {isWithheld && (
        <p>
          It behaves as a known mistake does, whose name may give the answer away.{" "}
          <Button class="small" onPress={() => setRevealed(input)}>
            Name the mistake
          </Button>
        </p>
      )}
      {(isWithheld ? [] : mistakes).map(({ id, title, detail }) => (
        <div key={id} class="mistake">
          <strong>
            It behaves as this known mistake does: <Text text={sentence(title)} />
          </strong>
          <p>
            <Text text={sentence(detail)} />
          </p>
        </div>
      ))}
      {report && input !== undefined && (
        <WaysOn key={input} shell={shell} test={test} report={report} input={input}>
          {fault?.what.of === "step" && words && (
            <ClipButton
              class="small"
              shell={shell}
              evidence={() => evidenceOf(report, fault, input, summaryOf(words))}
            />
          )}
        </WaysOn>
      )}
      {[...(verdict?.notes ?? []), ...(words?.basis ? [words.basis] : [])].map((note) => (
        <p key={note} class={input === undefined ? undefined : "muted"}>
          <Text text={note} />
        </p>
      ))}
      <Settled test={test} report={report} filter={filter} />
    </>
  );
}

interface FactProps {
  name: string;
  class?: string | undefined;
  detail?: string | undefined;
  children: ComponentChildren;
}

/** It is there while empty too, so that a screen reader hears it fill. */
function Fact({ name, class: className = "fact", detail, children }: FactProps) {
  const id = useUniqueId();
  return (
    <div class={children ? className : "unseen"}>
      <label for={id}>{name}</label>
      <output id={id}>{children}</output>
      {detail && <p>{detail}</p>}
    </div>
  );
}
