// The page: the board, with the input and the panels around it.

import { useEffect } from "preact/hooks";
import { Player } from "../player/player.tsx";
import { Trail } from "./levels/progress.tsx";
import { DocumentTitle } from "./panels/document-title.tsx";
import { lazyDialog } from "./panels/lazy-dialog.tsx";
import { Side } from "./panels/side.tsx";
import { TopBar } from "./panels/top-bar.tsx";
import { UnsavedNotice } from "./panels/unsaved-notice.tsx";
import type { Shell } from "./shell/shell.ts";
import "./app.css";

const DIALOGS = {
  puzzles: lazyDialog(async () => (await import("./panels/puzzles.tsx")).Puzzles),
  gallery: lazyDialog(async () => (await import("./panels/gallery.tsx")).Gallery),
  pack: lazyDialog(async () => (await import("./levels/pack-screen.tsx")).PackScreen),
  builder: lazyDialog(async () => (await import("./levels/builder.tsx")).Builder),
  addToPack: lazyDialog(async () => (await import("./levels/add-to-pack.tsx")).AddToPack),
  finale: lazyDialog(async () => (await import("./levels/finale.tsx")).Finale),
  clip: lazyDialog(async () => (await import("./clips/clip-dialog.tsx")).ClipDialog),
  help: lazyDialog(async () => (await import("./panels/help.tsx")).Help),
  share: ({ shell }: { shell: Shell }) => <shell.tools.Share shell={shell} />,
};

export function App({ shell }: { shell: Shell }) {
  const { workspace, dialog, panel, isDropping } = shell;
  const Dialog = dialog.value && DIALOGS[dialog.value];
  const Panel = panel.value && shell.tools.panels[panel.value];
  const title = workspace.document.value.title.value;
  const hasBoard = !shell.isAtWorkbench.value;
  useEffect(() => {
    document.title = `${title} · Gridyard`;
  }, [title]);
  return (
    <>
      <TopBar shell={shell} />
      <main
        class={isDropping.value ? "dropping" : undefined}
        aria-busy={shell.loader.isLoading.value}
      >
        {shell.isAwaitingPaste.value ? (
          <div class="player waiting">
            <p class="muted" role="status">
              Loading the tools to read your input…
            </p>
          </div>
        ) : (
          hasBoard && <MainPlayer shell={shell} />
        )}
        {Panel && <Panel shell={shell} />}
        {hasBoard && <Side shell={shell} />}
      </main>
      {Dialog && <Dialog shell={shell} />}
    </>
  );
}

function MainPlayer({ shell }: { shell: Shell }) {
  const { workspace, stage } = shell;
  const [level, onward] = [workspace.level.value, workspace.onward.value];
  const id = workspace.player.session.openPart.value?.level?.id;
  const title = <DocumentTitle shell={shell} />;
  return (
    <Player
      stage={stage}
      title={title}
      level={{
        title,
        trail: shell.loader.tools.value?.editor.isTesting.value ? (
          <shell.tools.BackToEditor shell={shell} />
        ) : (
          level && <Trail shell={shell} level={level} />
        ),
        author: level?.header.author,
        about: level?.header.about,
        best: id ? workspace.store.bestFor(id)?.moves : undefined,
        onward: onward && {
          label: onward === "finale" ? "Finish" : "Next level",
          run: () => shell.goOnward(),
        },
      }}
      notices={
        <>
          <UnsavedNotice store={workspace.store} />
          {shell.loader.tools.value && !shell.dialog.value && (
            <shell.tools.ImportProgress shell={shell} />
          )}
        </>
      }
      editing={workspace.player.session.isEditing.value ? shell.tools.editingMode() : undefined}
    />
  );
}
