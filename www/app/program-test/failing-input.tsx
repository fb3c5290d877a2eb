// The shrunk input, and the ways to take it further: onto the board, or into a link.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { startOf } from "../../model/engine/puzzles.ts";
import type { ProgramTest, Report } from "../../model/testing/program-test.ts";
import { usedPart } from "../../model/testing/project.ts";
import { fragmentFor, LONGEST_LINK, programSuffix } from "../../model/workspace/sharing.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import { copy } from "../shell/clipboard.ts";
import type { Shell } from "../shell/shell.ts";

const MOST_ROWS = 9;

interface Props {
  shell: Shell;
  test: ProgramTest;
  report: Report;
  input: string;
  /** More buttons. */
  children: ComponentChildren;
}

export function FailingInput({ input }: { input: string }) {
  const id = useUniqueId();
  const lines = input.trimEnd().split("\n");
  const rows = Math.min(lines.length, MOST_ROWS);
  const columns = Math.max(...lines.map((line) => line.length));
  return (
    <div class="failing">
      <label for={id}>Failing input</label>
      <textarea id={id} readOnly wrap="off" rows={rows} cols={columns} value={input} />
    </div>
  );
}

export function WaysOn({ shell, test, report, input, children }: Props) {
  const [hasProgram, setHasProgram] = useState(false);
  const [made, setMade] = useState<{ link?: string; note: string }>();

  const show = () => {
    test.showOnBoard();
    const [cell] = shell.workspace.player.marks.value;
    if (cell) shell.stage.lookAt(cell);
    shell.showBoard();
  };
  const makeLink = async (withProgram: boolean) => {
    const { puzzle, part } = report;
    const program = usedPart(test.programs.draft.value);
    const fragment = fragmentFor(startOf(puzzle.id, input, part));
    const whole = fragment && fragment + (withProgram ? programSuffix(program, puzzle.id) : "");
    if (!whole || whole.length > LONGEST_LINK)
      return setMade({ note: "That is too long for a link." });
    const link = location.origin + location.pathname + whole;
    const helpers =
      program.helpers.length > 0
        ? `, with ${program.helpers.map(({ path }) => path).join(", ")}`
        : "";
    const holds = withProgram
      ? `this input and your program${helpers}`
      : "this input, and not your program";
    const copied = (await copy(link)) ? "Copied." : "Copy the link from the box.";
    setMade({
      link,
      note: `${copied} It has ${counted(link.length, "character")}, and holds ${holds}.`,
    });
  };
  const chooseProgram = (withProgram: boolean) => {
    setHasProgram(withProgram);
    if (made) makeLink(withProgram);
  };
  return (
    <div class="onwards">
      <div class="ways">
        <Button class="small" onPress={show}>
          See it on the board
        </Button>
        {children}
        <Button class="small" onPress={() => makeLink(hasProgram)}>
          Copy a link to ask for help
        </Button>
        <label>
          <input
            type="checkbox"
            checked={hasProgram}
            onChange={({ currentTarget }) => chooseProgram(currentTarget.checked)}
          />{" "}
          with my code
        </label>
      </div>
      {made?.link && <input type="text" readOnly aria-label="Address to send" value={made.link} />}
      <p class="muted" role="status">
        {made?.note}
      </p>
    </div>
  );
}
