// The offer to look for a change to one line that mends the program, and that change.

import { useRef } from "preact/hooks";
import { sharedEnds } from "../../model/documents/texts.ts";
import type { Finding } from "../../model/testing/finding.ts";
import { type Change, changedFile } from "../../model/testing/fixes/changes.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { counted } from "../../text/words.ts";
import { Button, once } from "../../ui/button.tsx";
import { codeAt } from "./viewing.ts";
import "./fix.css";

export function Fix({ test, finding }: { test: ProgramTest; finding: Finding }) {
  const { fix, noFix, verdict, words, tested } = finding;
  const isIdle = !test.progress.value && !test.staleness.value;
  const section = useRef<HTMLElement>(null);
  if (finding.failing === undefined || verdict.kind === "Too slow") return null;
  // Each button goes once it is pressed, so the focus moves to what stays.
  const look = () => {
    section.current?.focus({ preventScroll: true });
    return test.lookForFix();
  };
  const apply = (change: Change) => {
    section.current?.parentElement?.focus({ preventScroll: true });
    return test.runWith(changedFile(tested.files, change));
  };
  const isLineKnown = words.marks.some(({ kind }) => kind === "fault");
  return (
    <section ref={section} class="fix" aria-label="Fix" aria-live="polite" tabIndex={-1}>
      {!fix && !noFix && isIdle && (
        <p>
          <Button class={isLineKnown ? "small" : "small primary"} onPress={look}>
            Look for a fix
          </Button>
          <span class="muted">Tries small changes on a copy of your program.</span>
        </p>
      )}
      {noFix && <p>{noFix}</p>}
      {fix && (
        <>
          <Difference
            before={codeAt(finding, { ...fix, name: "" })}
            after={fix.text.trim().replace(/\n\s+/, "\n")}
          />
          <p>
            <span class="muted">
              {test.staleness.value
                ? "This was for the program as it was tested."
                : `It is then right on all ${counted(fix.inputs, "small input")}.`}
            </span>
            {isIdle && (
              <Button class="small primary" onPress={once(() => apply(fix))}>
                Make the change and test it
              </Button>
            )}
          </p>
        </>
      )}
    </section>
  );
}

function Difference({ before, after }: { before: string; after: string }) {
  const { head, tail } = sharedEnds(before, after);
  const marked = (text: string) => (
    <>
      {text.slice(0, head)}
      <b>{text.slice(head, text.length - tail)}</b>
      {text.slice(text.length - tail)}
    </>
  );
  return (
    <>
      <del>{marked(before)}</del>
      {after && <ins>{marked(after)}</ins>}
    </>
  );
}
