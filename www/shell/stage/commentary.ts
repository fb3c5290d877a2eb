// Under the board: the keys at first, then what each step did, and the steps nearby.

import { byId, make, setText, TOUCH } from "../dom.ts";
import { announce } from "../notices.ts";
import type { Editor } from "../panels/editor.ts";
import type { Playback } from "../playback.ts";
import type { Session } from "../session.ts";
import { sentence } from "../words.ts";
import type { Guide } from "../work/guide.ts";

/** The strip's share of the width, and what a character and a label's padding take of it. */
const STRIP = { share: 0.4, character: 8, padding: 10, most: 15 };

export function showCommentary(
  session: Session,
  playback: Playback,
  editor: Editor,
  guide: Guide,
): void {
  const [caption, keys, nearby] = [byId("caption"), byId("keys"), byId("nearby")];

  const instructions = () => {
    const { view } = session;
    if (editor.isOpen) return guide.obstacle ? sentence(guide.obstacle) : view.editor.help;
    return TOUCH.matches ? view.instructions.touch : view.instructions.keyboard;
  };

  const showKeys = () => {
    const pieces = instructions()
      .split(/[[\]]/)
      .map((piece, index) => (index % 2 ? make("kbd", {}, piece) : piece));
    keys.replaceChildren(...pieces);
    show();
  };

  const show = () => {
    const { position, length, info, frame } = session;
    // With no steps and no goal to play for, only the caption can say why.
    const isStill =
      length === 0 && session.simulation.score() > 0 && session.view.nouns.score !== undefined;
    keys.hidden = !editor.isOpen && (position > 0 || (isStill && !info.hasGoal));
    caption.hidden = !keys.hidden;
    setText(caption, frame.caption);
    nearby.hidden = editor.isOpen;
    showNearby(session, nearby);
  };

  const speak = () => playback.isPlaying || announce(session.frame.caption);
  session.opened.listen(showKeys);
  editor.toggled.listen(showKeys);
  guide.changed.listen(() => editor.isOpen && showKeys());
  session.stepped.listen(() => {
    show();
    speak();
  });
  playback.changed.listen(() => session.position > 0 && !session.frame.won && speak());
}

function showNearby({ simulation, position, info }: Session, strip: HTMLElement): void {
  const longest = Math.max(
    ...simulation.labels(Math.max(position - 2, 0), position + 2).map((it) => it.length),
    0,
  );
  const room =
    (Math.min(innerWidth, 900) * STRIP.share) / (longest * STRIP.character + STRIP.padding);
  const count = longest === 0 || room < 3 ? 0 : Math.min(Math.floor(room), STRIP.most);
  // With a goal to play for, the steps to come would give the solution away.
  const start = Math.max(position - (info.hasGoal ? count : Math.ceil(count / 2)), 0);
  const labels = simulation.labels(start, info.hasGoal ? position : start + count);
  while (strip.children.length > labels.length) strip.lastChild?.remove();
  labels.forEach((label, index) => {
    const span = strip.children[index] ?? strip.appendChild(make("span", {}));
    const step = start + index + 1;
    span.textContent = label;
    span.className = step === position ? "last" : step < position ? "played" : "";
  });
}
