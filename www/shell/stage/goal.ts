// How play stands against the goal, and the celebration when it is reached.

import { bestFor, recordWin } from "../documents/records.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, make, onClick, setText } from "../dom.ts";
import { announce } from "../notices.ts";
import type { Spoilers } from "../panels/answers.ts";
import type { Editor } from "../panels/editor.ts";
import { LEVELS, pieceWith } from "../pieces.ts";
import type { Session } from "../session.ts";
import { counted, grouped } from "../words.ts";
import type { Distance, Guide } from "../work/guide.ts";
import type { Board } from "./board.ts";
import { focusBoard } from "./transport.ts";

const inWords = (distance: Distance) =>
  typeof distance === "number" ? grouped(distance) : distance === "searching" ? "…" : distance;

export function showGoal(
  session: Session,
  workspace: Workspace,
  guide: Guide,
  board: Board,
  editor: Editor,
  spoilers: Spoilers,
): void {
  const [goal, win, next] = [byId("goal"), byId("win"), byId("next-level")];
  const level = () => LEVELS.find((it) => it === pieceWith(session.doc.text));
  const nextLevel = () => LEVELS.find((_, index) => index > 0 && LEVELS[index - 1] === level());

  const isHelped = () => guide.helpedFrom !== undefined && guide.helpedFrom < session.position;

  const figures = (): [string, string][] => {
    if (session.info.opensWithPlan) {
      const isSecret = spoilers.areHidden && typeof guide.needed === "number";
      return [["Still needed", isSecret ? "?" : inWords(guide.needed)]];
    }
    const [here, par] = [level(), inWords(guide.par)];
    const best = here && bestFor(here);
    if (editor.isOpen) return [["Par", par]];
    return [
      ["Moves", grouped(session.position)],
      ["Par", par],
      ...(best ? [["Best", grouped(best)] as [string, string]] : []),
    ];
  };

  const result = () => {
    const used = counted(session.position, session.view.nouns.step);
    if (typeof guide.par !== "number") return `${used}.`;
    if (guide.par === session.position) return `${used}: that is par, the fewest possible.`;
    return spoilers.areHidden && session.info.opensWithPlan
      ? `${used}.`
      : `${used}. Par is ${grouped(guide.par)}.`;
  };

  const show = () => {
    goal.hidden = !session.info.hasGoal;
    const wasFocused = win.contains(document.activeElement);
    win.hidden = !session.frame.won || session.position === 0;
    if (wasFocused && win.hidden) focusBoard();
    if (goal.hidden) return;
    goal.replaceChildren(
      ...figures().map(([name, value]) => make("span", {}, `${name} `, make("b", {}, value))),
    );
    setText(
      byId("win-title"),
      isHelped() ? "Solved for you" : guide.par === session.position ? "Perfect!" : "Solved!",
    );
    setText(byId("win-detail"), result());
    next.hidden = !nextLevel();
  };

  let wasWon = false;
  session.opened.listen(() => {
    wasWon = session.frame.won;
  });
  session.stepped.listen(({ from, byHand }) => {
    const isNewWin = session.frame.won && !wasWon;
    const here = level();
    wasWon = session.frame.won;
    if (isNewWin && byHand && !isHelped() && here) recordWin(here, session.position);
    show();
    if (!isNewWin || !(byHand || session.position === from + 1)) return;
    if (!isHelped()) board.celebrate();
    announce(`Solved in ${result()}`);
    if (byHand && !next.hidden) next.focus({ preventScroll: true });
  });
  guide.changed.listen(show);
  spoilers.changed.listen(show);
  editor.toggled.listen(show);
  onClick("next-level", () => {
    const following = nextLevel();
    if (following) workspace.open(following.doc, "seen");
  });
}
