// The offer to look for a change to one line that mends the program, and that change.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding } from "../../model/testing/finding.ts";
import { changedFile } from "../../model/testing/fixes/changes.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { counted } from "../../text/words.ts";
import { Button, once } from "../../ui/button.tsx";
import { codeAt } from "./viewing.ts";
import "./fix.css";

export function Fix({ test, finding }: { test: ProgramTest; finding: Finding }) {
  const { fix, noFix, verdict, words, tested } = finding;
  const isIdle = !test.progress.value && !test.staleness.value;
  const [status, wasAsked] = [useRef<HTMLElement>(null), useRef(false)];
  // The button that had the focus is gone by then.
  useLayoutEffect(() => {
    if (wasAsked.current && !test.staleness.value) status.current?.focus();
    wasAsked.current = false;
  }, [fix, noFix]);
  if (finding.failing === undefined || verdict.kind === "Too slow") return null;
  if (!fix && !noFix) {
    const look = () => {
      wasAsked.current = true;
      return test.lookForFix();
    };
    const isLineKnown = words.marks.some(({ kind }) => kind === "fault");
    return (
      isIdle && (
        <p class="fix-offer">
          <Button class={isLineKnown ? "small" : "small primary"} onPress={look}>
            Look for a fix
          </Button>
          <span class="muted">Tries small changes on a copy of your program.</span>
        </p>
      )
    );
  }
  return (
    <section ref={status} class={fix ? "fix" : "fix-offer muted"} aria-label="Fix" tabIndex={-1}>
      {noFix}
      {fix && (
        <>
          <del>{codeAt(finding, { ...fix, name: "" })}</del>
          {fix.text.trim() && <ins>{fix.text.trim().replace(/\n\s+/, "\n")}</ins>}
          <p>
            <span class="muted">It is then right on all {counted(fix.inputs, "small input")}.</span>
            {isIdle && (
              <Button
                class="small primary"
                onPress={once(() => test.runWith(changedFile(tested.files, fix)))}
              >
                Make the change and test it
              </Button>
            )}
          </p>
        </>
      )}
    </section>
  );
}
