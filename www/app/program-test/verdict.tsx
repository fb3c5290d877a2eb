// The verdict, and the move, item and line that it rests on.

import type { ComponentChildren } from "preact";
import type { Finding } from "../../model/testing/finding.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { isDesktop } from "../../ui/media.ts";
import { WithCode } from "../../ui/text.tsx";
import { codeAt, type Viewing } from "./viewing.ts";
import "./verdict.css";

const TONES = {
  Right: "good",
  "Wrong answer": "bad",
  Crash: "bad",
  "Too slow": "unknown",
  "Cannot test": "unknown",
};
const MOST_ROWS = 8;

/** Hides a right answer, if answers are hidden. */
type Filter = (text: string) => string;

export function Verdict(props: {
  test: ProgramTest;
  finding: Finding | undefined;
  filter: Filter;
}) {
  const { test, finding, filter } = props;
  const { verdict, soFar, own, failing } = finding ?? {};
  const staleness = test.staleness.value;
  const words = verdict && (
    <>
      <strong>{verdict.kind}</strong>
      {verdict.kind === "Cannot test" ? ": " : " "}
      <WithCode text={filter(verdict.summary)} />
    </>
  );
  const isWaiting = verdict?.kind === "Too slow" && failing === undefined;
  return (
    <div class={verdict ? `verdict ${staleness ? "stale" : TONES[verdict.kind]}` : "unseen"}>
      <Fact name="Verdict" class="sentence">
        {words && !soFar && (
          <>
            {staleness && <span class="tag">Stale: the {staleness} has changed. </span>}
            {words}
          </>
        )}
      </Fact>
      {soFar && (
        <p class="sentence" role="status">
          So far: {isWaiting ? `right on ${counted(soFar.passed, "input")}.` : words}
        </p>
      )}
      <Fact name="Your input" class="own" detail={own?.detail}>
        {own?.result}
      </Fact>
      {verdict?.notes.map((note) => (
        <p key={note} class="note">
          <WithCode text={filter(note)} />
        </p>
      ))}
    </div>
  );
}

export function Facts({ viewing, filter }: { viewing: Viewing | undefined; filter: Filter }) {
  const words = viewing?.finding.words;
  const place = words?.stack[0] ?? words?.marks[0];
  const code = viewing && place && codeAt(viewing.finding, place);
  const goTo = () => place && viewing?.goTo(place);
  return (
    <>
      <div class={words?.line ? "facts" : "unseen"}>
        <Fact name="Wrong move" detail={filter(words?.stepDetail ?? "")}>
          {words?.step && filter(words.step)}
        </Fact>
        <Fact name="Wrong item" detail={filter(words?.itemDetail ?? "")}>
          {words?.item || (words?.itemDetail && "No cell")}
        </Fact>
        <Fact name="Line" detail={filter(words?.lineDetail ?? "")}>
          {words?.line && code && isDesktop.value ? (
            <Button title="Go to it" onPress={goTo}>
              {words.line}
            </Button>
          ) : (
            words?.line
          )}
        </Fact>
      </div>
      {/* Here the editor is out of sight. */}
      {code && !isDesktop.value && words?.stack[0] && (
        <Button class="quoted-line" title="Go to it" onPress={goTo}>
          <code>{code}</code>
        </Button>
      )}
    </>
  );
}

export function FailingInput({ input }: { input: string }) {
  const id = useUniqueId();
  const lines = input.trimEnd().split("\n");
  const rows = Math.min(lines.length, MOST_ROWS);
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return (
    <div class="failing">
      <label for={id}>Failing input</label>
      <textarea id={id} readOnly wrap="off" rows={rows} cols={columns} value={input} />
    </div>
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
      <label for={id}>{name}</label> <output id={id}>{children}</output>{" "}
      {detail && (
        <span>
          <WithCode text={detail} />
        </span>
      )}
    </div>
  );
}
