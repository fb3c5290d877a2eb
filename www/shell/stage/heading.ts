// Above the board: what is open, which part, and the score.

import { titleFor } from "../documents/shelf.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, choices, onClick, setText } from "../dom.ts";
import { pieceWith, titleOf } from "../pieces.ts";
import type { Session } from "../session.ts";
import { plural } from "../words.ts";

export function showHeading(session: Session, workspace: Workspace): void {
  const showPart = choices("parts", (part) => session.switchPart(Number(part)));

  workspace.changed.listen(() => {
    const piece = pieceWith(session.doc.text);
    const title = piece ? titleOf(piece) : titleFor(workspace.standing, session.view.nouns.input);
    setText(byId("title"), title);
    setText(byId("blurb"), piece?.blurb ?? "");
    document.title = `${title} · Gridyard`;
  });

  onClick("to-input", () => byId("input").scrollIntoView({ block: "center" }));

  const showScore = () => {
    const [score, unit] = [session.simulation.score(), session.view.nouns.score];
    setText(byId("score"), String(score));
    setText(byId("score-unit"), unit ? ` ${plural(score, unit)}` : "");
  };
  session.stepped.listen(showScore);
  session.opened.listen(() => {
    byId("parts").hidden = !session.info.hasBothParts;
    showPart(String(session.info.part));
    showScore();
  });
}
