// All of the page that needs the whole engine. It is loaded when any of it is first needed.

import type { FunctionComponent } from "preact";
import type { Debugging } from "../../model/workspace/debugging.ts";
import type { Editor } from "../../model/workspace/editor.ts";
import type { Intake } from "../../model/workspace/intake.ts";
import type { Problem } from "../../pkg/gridyard.js";
import type { EditingMode } from "../../player/player.tsx";
import type { EditorCursor } from "./editor-cursor.ts";
import type { PanelName, Shell } from "./shell.ts";

type Part = FunctionComponent<{ shell: Shell }>;

export interface Tools {
  intake: Intake;
  editor: Editor;
  editorCursor: EditorCursor;
  debugging: Debugging;
  editingMode(): EditingMode;
  migrateRelease1(): Promise<void>;
  panels: Record<PanelName, Part>;
  BackToEditor: Part;
  ImportProgress: Part;
  InputError: FunctionComponent<{ shell: Shell; problem: Problem }>;
  PackPlace: Part;
  Share: Part;
}
