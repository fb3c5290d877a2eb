// Play, step, scrub and speed; undo, redo, restart and restore.

import { byId, make, onClick, setEnabled, setText } from "../dom.ts";
import type { Spoilers } from "../panels/answers.ts";
import { type Playback, SPEEDS } from "../playback.ts";
import type { Player } from "../player.ts";
import type { Session } from "../session.ts";
import { grouped } from "../words.ts";

export function setUpTransport(
  session: Session,
  playback: Playback,
  player: Player,
  spoilers: Spoilers,
) {
  const timeline = byId("timeline", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  speed.append(...SPEEDS.map((it) => make("option", { value: String(it) }, `${grouped(it)}/s`)));

  onClick("to-start", () => player.goTo(0));
  onClick("step-back", () => player.stepBy(-1));
  onClick("play", () => playback.toggle());
  onClick("step-forward", () => player.stepBy(1));
  onClick("to-end", () => player.goTo(session.length));
  onClick("undo", () => player.undo());
  onClick("redo", () => player.stepBy(1));
  onClick("restart", () => player.restart());
  onClick("restore", () => session.restore());
  timeline.addEventListener("input", () => player.goTo(timeline.valueAsNumber));
  // Arrows and Enter work a focused control, so after the mouse they go back to the board.
  let isPointing = false;
  speed.addEventListener("pointerdown", () => {
    isPointing = true;
  });
  speed.addEventListener("change", () => {
    playback.choose(Number(speed.value));
    if (isPointing) focusBoard();
    isPointing = false;
  });
  byId("stage").addEventListener("pointerup", ({ target }) => {
    const control = target instanceof Element && target.closest("button, #timeline");
    if (control) setTimeout(returnFocus, 0, control);
  });

  const showPosition = () => {
    const { position, length, info, doc, view } = session;
    timeline.max = String(length);
    timeline.value = String(position);
    timeline.style.setProperty("--played", `${(100 * position) / (length || 1)}%`);
    // Where the score counts steps, the length of the timeline is the answer.
    const total = spoilers.areHidden && view.nouns.score ? "?" : grouped(length);
    timeline.setAttribute("aria-valuetext", `${view.nouns.step} ${grouped(position)} of ${total}`);
    const count = byId("count");
    setText(count, `${grouped(position)} / ${total}`);
    count.style.minWidth = `${2 * grouped(length).length + 1}ch`;
    for (const id of ["to-start", "step-back", "restart"]) setEnabled(id, position > 0);
    for (const id of ["to-end", "step-forward", "redo"]) setEnabled(id, position < length);
    setEnabled("undo", session.canUndo);
    setEnabled("play", length > 0);
    byId("restore").hidden = !doc.branch || info.scriptLength === 0;
    byId("hint").hidden = byId("solve").hidden = !info.hasGoal;
  };
  session.opened.listen(showPosition);
  session.stepped.listen(showPosition);
  spoilers.changed.listen(showPosition);

  playback.changed.listen(() => {
    speed.value = String(playback.speed);
    byId("play-icon", SVGUseElement).setAttribute(
      "href",
      playback.isPlaying ? "#i-pause" : "#i-play",
    );
    setText(byId("play-name"), playback.isPlaying ? "Pause" : "Play");
  });
}

function returnFocus(control: Element): void {
  if (document.activeElement === control) focusBoard();
}

/** With no ring: this is for players who have just used a pointer. */
export function focusBoard(): void {
  byId("board").focus({ preventScroll: true, focusVisible: false });
}
