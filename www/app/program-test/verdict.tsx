// The verdict, and the move, item and line that it rests on.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MASK } from "../../model/play/spoilers.ts";
import type { Finding } from "../../model/testing/finding.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { RIGHT_IF_CHANGED } from "../../model/testing/verdict.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { isDesktop } from "../../ui/media.ts";
import { WithCode } from "../../ui/text.tsx";
import { scrollToStart } from "../../ui/text-start.ts";
import { codeAt, nameOf, type Viewing } from "./viewing.ts";
import "./verdict.css";

const TONES = {
  Right: "good",
  "Wrong answer": "bad",
  Crash: "bad",
  "Too slow": "unknown",
  "Cannot test": "unknown",
};
const MOST_ROWS = 8;
const MOST_QUOTED = 2;
/** Columns. On a phone, a broader input has a row of its own. */
const MOST_BESIDE = 10;

/** Hides a right answer, if answers are hidden. */
type Filter = (text: string) => string;

export function Verdict(props: {
  /** The summary holds the answer to the user's own input, which need not be the open one. */
  hidesNumbers: boolean;
  test: ProgramTest;
  finding: Finding | undefined;
  filter: Filter;
}) {
  const { test, finding, filter, hidesNumbers } = props;
  const { verdict, soFar, own, failing } = finding ?? {};
  const staleness = test.staleness.value;
  const words = verdict && (
    <>
      <strong>{verdict.kind}</strong>
      {verdict.kind === "Cannot test" ? ": " : " "}
      <WithCode
        text={hidesNumbers ? verdict.summary.replace(/\d+(,\d+)*/g, MASK) : filter(verdict.summary)}
      />
    </>
  );
  const isWaiting = verdict?.kind === "Too slow" && failing === undefined;
  const isQualified = verdict?.kind === "Right" && own?.result === RIGHT_IF_CHANGED;
  const tone = verdict && (isQualified ? "unknown" : TONES[verdict.kind]);
  return (
    <div class={tone ? `verdict ${staleness ? "stale" : tone}` : "unseen"}>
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
      {verdict?.notes.map((note) => (
        <p key={note} class="note">
          <WithCode text={filter(note)} />
        </p>
      ))}
      <Fact name="Your input" class="own" detail={own?.detail}>
        {own?.result}
      </Fact>
    </div>
  );
}

export function Facts({ viewing, filter }: { viewing: Viewing | undefined; filter: Filter }) {
  const words = viewing?.finding.words;
  const place = words?.stack[0] ?? words?.marks[0];
  return (
    <>
      <div class={words?.line ? "facts" : "unseen"}>
        <Fact name="Wrong move" detail={filter(words?.stepDetail ?? "")}>
          {words?.step && filter(words.step)}
        </Fact>
        <Fact name="Wrong item" detail={filter(words?.itemDetail ?? "")}>
          {words?.item || (words?.itemDetail && "Cell not known")}
        </Fact>
        <Fact name="Line" detail={filter(words?.lineDetail ?? "")}>
          {words?.line && place && isDesktop.value ? (
            <Button title="Go to it" onPress={() => viewing?.goTo(place)}>
              {words.line}
            </Button>
          ) : (
            words?.line
          )}
        </Fact>
      </div>
      {/* Here the editor is out of sight. A fix quotes its own line. */}
      {!isDesktop.value &&
        !viewing?.finding.fix &&
        viewing?.finding.words.marks.slice(0, MOST_QUOTED).map((mark, index) => (
          <Button
            key={index}
            class={`quoted-line ${mark.kind}`}
            title={`Go to ${nameOf(viewing.finding, mark)}`}
            onPress={() => viewing.goTo(mark)}
          >
            <span class="muted">{mark.line}</span>
            <code>{codeAt(viewing.finding, mark)}</code>
          </Button>
        ))}
    </>
  );
}

export function FailingInput({ input, isProse }: { input: string; isProse: boolean }) {
  const id = useUniqueId();
  const lines = input.trimEnd().split("\n");
  const rows = Math.min(lines.length, MOST_ROWS);
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (box.current) scrollToStart(box.current);
  }, [input]);
  return (
    <div class={columns > MOST_BESIDE ? "failing broad" : "failing"}>
      <label for={id}>Failing input</label>
      <textarea
        ref={box}
        id={id}
        readOnly
        wrap={isProse ? "soft" : "off"}
        rows={isProse ? MOST_ROWS : rows}
        cols={columns}
        value={input}
      />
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
