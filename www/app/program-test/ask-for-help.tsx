// The ways to take a finding to someone else: a link, and a clip of the wrong move.

import { useState } from "preact/hooks";
import type { Evidence } from "../../clips/wrong-move.ts";
import { puzzleNamed, startOf } from "../../model/engine/puzzles.ts";
import type { Fault, Finding } from "../../model/testing/finding.ts";
import { helpLink } from "../../model/testing/help-link.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { ClipButton } from "../panels/clip-button.tsx";
import { areaAround } from "../panels/close-ups.tsx";
import { copy } from "../shell/clipboard.ts";
import type { Shell } from "../shell/shell.ts";

interface Props {
  shell: Shell;
  test: ProgramTest;
  finding: Finding;
}

export function AskForHelp({ shell, test, finding }: Props) {
  const [hasProgram, setHasProgram] = useState(false);
  const [made, setMade] = useState<{ link?: string; note: string }>();
  const { fault } = finding;

  const makeLink = async (withProgram: boolean) => {
    const draft = withProgram ? test.programs.draft.value : undefined;
    const { fragment, contents } = helpLink(finding, draft);
    if (!fragment) return setMade({ note: `A link that holds ${contents} would be too long.` });
    const link = location.origin + location.pathname + fragment;
    const copied = (await copy(link)) ? "Copied." : "Copy the link from the box.";
    const isOld = withProgram && test.staleness.value === "program";
    const age = isOld ? " The code is as it was tested, without your later edits." : "";
    const size = counted(link.length, "character");
    setMade({ link, note: `${copied} It has ${size}, and holds ${contents}.${age}` });
  };
  const chooseProgram = (withProgram: boolean) => {
    setHasProgram(withProgram);
    if (made) makeLink(withProgram);
  };
  return (
    <div class="ask-for-help">
      <div class="buttons">
        <Button class="small" icon="copy" onPress={() => makeLink(hasProgram)}>
          Copy a link to ask for help
        </Button>
        <label class="switch">
          <input
            type="checkbox"
            checked={hasProgram}
            onChange={({ currentTarget }) => chooseProgram(currentTarget.checked)}
          />
          with my code
        </label>
        {fault?.of === "step" && (
          <ClipButton class="small" shell={shell} evidence={() => evidenceOf(finding, fault)} />
        )}
      </div>
      {made?.link && <input type="text" readOnly aria-label="Address to send" value={made.link} />}
      <p class={made ? "muted" : "unseen"} role="status">
        {made?.note}
      </p>
    </div>
  );
}

function evidenceOf({ puzzle, part, failing = "", words }: Finding, fault: Fault): Evidence {
  const { step, lastAgreed, area, wrongCells } = fault;
  const [right = []] = fault.right;
  const marked = wrongCells.map(({ x, y }) => ({ x: x - area.x, y: y - area.y }));
  const [first] = marked;
  return {
    ...{ step, lastAgreed, right, marked },
    doc: startOf(puzzleNamed(puzzle).id, failing, part),
    hasRightResult: true,
    message: words.stepDetail + (/^\d/.test(words.line) ? ` See line ${words.line}.` : ""),
    theirs: fault.theirs.at(-1)?.[1] ?? right,
    closeUp: areaAround(first ? { ...first, width: 1, height: 1 } : null, right),
    agreedAt: (earlier) => fault.right[step - earlier],
  };
}
