// The page: the board, with the input and the panels around it.

import { useEffect } from "preact/hooks";
import { levelAfter } from "../model/documents/catalog.ts";
import { Player } from "../player/player.tsx";
import { DebugPanel } from "./panels/debug.tsx";
import { DocumentTitle } from "./panels/document-title.tsx";
import { editingMode, TestingNotice } from "./panels/editor.tsx";
import { Gallery } from "./panels/gallery.tsx";
import { Help } from "./panels/help.tsx";
import { HistoryPanel } from "./panels/history.tsx";
import { Share } from "./panels/share.tsx";
import { Side } from "./panels/side.tsx";
import { TopBar } from "./panels/top-bar.tsx";
import { UnsavedNotice } from "./panels/unsaved-notice.tsx";
import type { Shell } from "./shell/shell.ts";
import "./app.css";
import { useComputed } from "@preact/signals";

const DIALOGS = { gallery: Gallery, share: Share, help: Help };
const PANELS = { debug: DebugPanel, history: HistoryPanel };

export function App({ shell }: { shell: Shell }) {
  const { workspace, dialog, panel, isDropping } = shell;
  const Dialog = dialog.value && DIALOGS[dialog.value];
  const Panel = panel.value && PANELS[panel.value];
  const title = workspace.document.value.title.value;
  useEffect(() => {
    document.title = `${title} · Gridyard`;
  }, [title]);
  return (
    <>
      <TopBar shell={shell} />
      <main class={isDropping.value ? "dropping" : undefined}>
        <MainPlayer shell={shell} />
        {Panel && <Panel shell={shell} />}
        <Side shell={shell} />
      </main>
      {Dialog && <Dialog shell={shell} />}
    </>
  );
}

function MainPlayer({ shell }: { shell: Shell }) {
  const { workspace, stage } = shell;
  const best = useComputed(() => workspace.store.bestFor(workspace.entry.value?.id ?? "")).value;
  const next = levelAfter(workspace.entry.value);
  return (
    <Player
      stage={stage}
      title={<DocumentTitle shell={shell} />}
      best={best}
      onNextLevel={next && (() => workspace.openEntry(next))}
      notices={
        <>
          <UnsavedNotice store={workspace.store} />
          <TestingNotice shell={shell} />
        </>
      }
      editing={workspace.player.session.isEditing.value ? editingMode(shell) : undefined}
    />
  );
}
