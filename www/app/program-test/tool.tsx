// The workbench of "Test my program": the code beside what its test found. It is loaded on first use.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { watch } from "../../model/play/watch.ts";
import { ProgramTest } from "../../model/testing/program-test.ts";
import { isInputNotProgram } from "../../model/workspace/pasted-text.ts";
import { NoticeList } from "../../player/notices.tsx";
import { keepLoadedFiles } from "../../runner/downloads.ts";
import { runnerFor } from "../../runner/index.ts";
import { isTextControl } from "../../ui/focus.ts";
import { isDesktop } from "../../ui/media.ts";
import { Input } from "../panels/input.tsx";
import { WayBack } from "../panels/side.tsx";
import { UnsavedNotice } from "../panels/unsaved-notice.tsx";
import { isWithin, takeText } from "../shell/listeners.ts";
import type { Shell } from "../shell/shell.ts";
import { Code } from "./code.tsx";
import { droppedFiles } from "./dropping.ts";
import { Findings } from "./findings.tsx";
import { hasInspector, Inspector } from "./inspector.tsx";
import { RunBar } from "./run-bar.tsx";
import { Splitter } from "./splitter.tsx";
import { FileTabs } from "./tabs.tsx";
import { useViewing } from "./viewing.ts";
import "./tool.css";

/** A test goes on while the panel is closed. */
const tests = new WeakMap<Shell, ProgramTest>();

export function Workbench({ shell }: { shell: Shell }) {
  const [test] = useState(() => tests.get(shell) ?? new ProgramTest(shell.workspace, runnerFor));
  tests.set(shell, test);
  const viewing = useViewing(test);
  useLayoutEffect(() => takeOverPage(shell, test), []);
  useEffect(() => void keepLoadedFiles(), []);

  const { workspace, storage } = shell;
  const inspector = viewing && hasInspector(viewing.finding) && <Inspector viewing={viewing} />;
  return (
    <div class="workbench">
      <div class="notices-place">
        <NoticeList model={workspace.player}>
          <UnsavedNotice store={workspace.store} />
          {!shell.dialog.value && <shell.tools.ImportProgress shell={shell} />}
        </NoticeList>
      </div>
      <div class="program">
        <FileTabs test={test} />
        <div class="code-and-state">
          <Code key={workspace.document.value.id} test={test} viewing={viewing} />
          {isDesktop.value && inspector && (
            <>
              <Splitter label="Height of the code" axis="y" storage={storage.local} />
              {inspector}
            </>
          )}
        </div>
        <RunBar test={test} canRun={workspace.player.session.openPart.value !== undefined} />
      </div>
      {isDesktop.value && <Splitter label="Width of the code" axis="x" storage={storage.local} />}
      <div class="results">
        <Findings shell={shell} test={test} viewing={viewing}>
          {!isDesktop.value && inspector}
        </Findings>
        <div class="own-input">
          <Input shell={shell} />
          <WayBack shell={shell} />
        </div>
      </div>
    </div>
  );
}

/** What is pasted or dropped anywhere is the program's, unless it is an input. Returns what ends that. */
function takeOverPage(shell: Shell, { editor }: ProgramTest): () => void {
  const paste = (event: ClipboardEvent) => {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text/plain");
    if (!text || shell.dialog.value || isTextControl(target) || isWithin(target, ".code")) return;
    event.stopPropagation();
    if (isInputNotProgram(text)) takeText(shell, text, false);
    else editor.pasteEntry(text.replace(/\r\n?/g, "\n"));
  };
  const drop = async (event: DragEvent) => {
    const { target, dataTransfer } = event;
    shell.isDropping.value = false;
    if (!dataTransfer?.files.length || shell.dialog.value || isWithin(target, ".input")) return;
    event.stopPropagation();
    event.preventDefault();
    editor.add(await droppedFiles(dataTransfer));
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("paste", paste, options);
  addEventListener("drop", drop, options);
  shell.closeEditor();
  shell.workspace.player.paused();
  scrollTo(0, 0);
  const stopWatching = watch(
    shell.workspace.player.session.isEditing,
    (isEditing) => isEditing && shell.leaveWorkbench(),
  );
  return () => {
    listening.abort();
    stopWatching();
  };
}
