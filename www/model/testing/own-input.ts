// Which text is the user's real input, when an example or somebody's link is open.

import type { OpenPart } from "../play/board.ts";
import { OpenDocument } from "../workspace/open-document.ts";
import type { Workspace } from "../workspace/workspace.ts";

export interface OwnInput {
  text: string;
  /** Where it is, unless that is plain. */
  note: string;
}

/** The open text if it is their own, or else the latest of theirs for this puzzle, or else a link's. */
export async function ownInputOf(
  workspace: Workspace,
  { text, puzzle }: OpenPart,
): Promise<OwnInput | undefined> {
  const origin = workspace.document.value.origin.value;
  if (origin === "own") return { text, note: "" };
  const latest = workspace
    .listBoards()
    .find(
      ({ header, visit }) => header.origin === "own" && visit.puzzle === puzzle.id && !visit.level,
    );
  const document = latest && (await OpenDocument.load(workspace.services, latest.id, "latest"));
  const own = document?.history.text.value;
  if (document && own) return { text: own, note: `From “${document.title.value}”.` };
  return origin === "link" ? { text, note: "From the link." } : undefined;
}
