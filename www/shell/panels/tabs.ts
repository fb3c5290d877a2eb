// Ways to another document: a tab for each puzzle, and the way back to one's own.

import { KINDS, VIEWS } from "../../puzzles/index.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, choices, make, onClick, setText } from "../dom.ts";
import { firstIn, pieceWith } from "../pieces.ts";
import type { Session } from "../session.ts";
import { focusBoard } from "../stage/transport.ts";

export function setUpTabs(session: Session, workspace: Workspace): void {
  const tabs = KINDS.map((kind) =>
    make("button", { type: "button", value: kind }, new VIEWS[kind]().title),
  );
  byId("tabs").append(...tabs);
  for (const tab of tabs) tab.addEventListener("click", ({ detail }) => detail > 0 && focusBoard());

  const showTab = choices("tabs", (name) => {
    const kind = KINDS.find((it) => it === name);
    if (!kind || kind === session.info.puzzle) return;
    const latest = workspace.shelf.list().find(({ puzzle }) => puzzle === kind);
    if (latest) workspace.resume(latest);
    else workspace.open(firstIn(kind), "seen");
  });

  /** One's own input; failing that, the play that a link interrupted. */
  const ownWork = () => {
    if (workspace.standing === "own") return undefined;
    const others = workspace.shelf.list().filter(({ id }) => id !== workspace.id);
    const wasInterrupted = location.hash.length > 1 || !pieceWith(session.doc.text);
    return (
      others.find(({ standing }) => standing === "own") ??
      others.find(({ standing, draft }) => standing === "played" && (wasInterrupted || draft))
    );
  };

  const back = byId("back-to-own");
  workspace.changed.listen(() => {
    showTab(session.info.puzzle);
    const own = ownWork();
    back.hidden = !own;
    if (own) setText(back, `Back to your ${new VIEWS[own.puzzle]().nouns.input}`);
  });
  onClick("back-to-own", () => {
    const own = ownWork();
    if (own) workspace.resume(own);
    focusBoard();
  });
}
