// All of the page that needs the whole engine. It is loaded when any of it is first needed.

import type { FunctionComponent } from "preact";
import type { Debugging } from "../../model/workspace/debugging.ts";
import type { Editor } from "../../model/workspace/editor.ts";
import type { Intake } from "../../model/workspace/intake.ts";
import type { Problem } from "../../pkg/gridyard.js";
import type { EditingMode } from "../../player/player.tsx";
import type { EditorCursor } from "./editor-cursor.ts";

export type PanelName = "debug" | "history";
type Part<Shell> = FunctionComponent<{ shell: Shell }>;

/** The shell holds them, and hands itself to each of their parts. */
export interface Tools<Shell> {
  intake: Intake;
  editor: Editor;
  editorCursor: EditorCursor;
  debugging: Debugging;
  editingMode(): EditingMode;
  migrateRelease1(): Promise<void>;
  panels: Record<PanelName, Part<Shell>>;
  BackToEditor: Part<Shell>;
  ImportProgress: Part<Shell>;
  InputError: FunctionComponent<{ shell: Shell; problem: Problem }>;
  PackPlace: Part<Shell>;
  Share: Part<Shell>;
}
