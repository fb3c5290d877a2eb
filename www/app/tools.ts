// The entry point of the tools' script.

import { loadWholeEngine } from "../model/engine/load-whole.ts";
import { migrateRelease1 } from "../model/storage/migrate.ts";
import { Debugging } from "../model/workspace/debugging.ts";
import { Editor } from "../model/workspace/editor.ts";
import { Intake } from "../model/workspace/intake.ts";
import { laterView } from "../puzzles/all-views.ts";
import { addViews } from "../puzzles/index.ts";
import { PackPlace } from "./levels/pack-place.tsx";
import { DebugPanel } from "./panels/debug.tsx";
import { BackToEditor, editingMode } from "./panels/editor.tsx";
import { HistoryPanel } from "./panels/history.tsx";
import { ImportProgress } from "./panels/import-progress.tsx";
import { InputError } from "./panels/input-error.tsx";
import { Share } from "./panels/share.tsx";
import { EditorCursor } from "./shell/editor-cursor.ts";
import { keepEditorOverlay } from "./shell/editor-overlay.ts";
import { exchangePackNews } from "./shell/pack-news.ts";
import type { Shell } from "./shell/shell.ts";
import type { Tools } from "./shell/tools.ts";

export async function createTools(shell: Shell): Promise<Tools<Shell>> {
  await loadWholeEngine();
  addViews(laterView);
  const { workspace, stage, storage } = shell;
  const editor = new Editor(workspace);
  const editorCursor = new EditorCursor(editor, stage);
  keepEditorOverlay(editor, editorCursor, stage);
  exchangePackNews(workspace);
  return {
    intake: new Intake(workspace),
    editor,
    editorCursor,
    debugging: new Debugging(workspace),
    editingMode: () => editingMode(shell),
    migrateRelease1: () => migrateRelease1(storage.local, storage.store),
    panels: { debug: DebugPanel, history: HistoryPanel },
    BackToEditor,
    ImportProgress,
    InputError,
    PackPlace,
    Share,
  };
}
