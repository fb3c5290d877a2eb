// The Debug panel: compare a trace, explain a wrong answer, or test a program.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OpenPart } from "../../model/play/board.ts";
import { PARTS } from "../../player/heading.tsx";
import { ProgressBar } from "../../player/notices.tsx";
import { Choices } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";
import { Compare, Explain } from "./debug-forms.tsx";
import { Panel } from "./frames.tsx";
import "./debug.css";

interface Props {
  shell: Shell;
  openPart: OpenPart;
}

const LABELS = {
  compare: "Compare my output",
  explain: "Explain my answer",
  check: "Test my program",
};

export function DebugPanel({ shell }: { shell: Shell }) {
  const { debugging } = shell.tools;
  const [openPart, tool] = [shell.workspace.player.session.openPart.value, debugging.tool.value];
  const Tool = tool === "compare" ? Compare : Explain;
  const inBar = tool && (
    <>
      <div class="segments tools">
        <Choices
          options={debugging.tools.value.map((value) => ({ value, label: LABELS[value] }))}
          chosen={tool}
          onChoose={(chosen) => debugging.pick(chosen)}
        />
      </div>
      {tool === "check" && openPart && <PuzzleAndPart shell={shell} openPart={openPart} />}
    </>
  );
  return (
    <Panel
      shell={shell}
      title="Debug my solver"
      class={tool === "check" ? "debug whole" : "debug"}
      inBar={inBar}
    >
      {tool === "check" ? (
        <Check shell={shell} />
      ) : openPart && tool ? (
        <Tool shell={shell} openPart={openPart} />
      ) : (
        <p class="muted">
          {openPart ? "This puzzle has no debugging tools." : "Mend the input's error first."}
        </p>
      )}
    </Panel>
  );
}

function PuzzleAndPart({ shell, openPart: { puzzle, info } }: Props) {
  return (
    <div class="puzzle-and-part">
      <p>
        <strong>{puzzle.title}</strong> <span class="muted">{puzzle.source.label}</span>
      </p>
      <div class="segments">
        <Choices
          options={PARTS}
          chosen={info.part}
          onChoose={(part) => shell.tools.debugging.choosePart(part)}
        />
      </div>
    </div>
  );
}

const LOAD_FAILURE = "This could not be loaded. Check your connection, and reload the page.";

/** The editor and the runners are large, so they come on first use. */
const programTest = signal<{ Tool: FunctionComponent<{ shell: Shell }> } | "failed">();

function Check(props: { shell: Shell }) {
  const loaded = programTest.value;
  useLayoutEffect(() => {
    import("../program-test/tool.tsx").then(
      ({ Workbench }) => Object.assign(programTest, { value: { Tool: Workbench } }),
      () => Object.assign(programTest, { value: "failed" }),
    );
  }, []);
  if (loaded === "failed")
    return (
      <p class="error" role="alert">
        {LOAD_FAILURE}
      </p>
    );
  return loaded ? (
    <loaded.Tool {...props} />
  ) : (
    <ProgressBar share={undefined} aria-label="Loading" />
  );
}
