// The D-pad. A button acts as it goes down, and repeats while held.

import type { Direction } from "../../puzzles/view.ts";
import { byId } from "../dom.ts";
import type { Player } from "../player.ts";

const FIRST_REPEAT = 400;
const REPEAT = 130;

export function setUpPad(player: Player): void {
  let timer: number | undefined;
  for (const key of byId("pad").querySelectorAll("button")) {
    const steer = () => player.steer(key.value as Direction);
    const hold = (delay: number) => {
      clearTimeout(timer);
      timer = setTimeout(() => hold(REPEAT), delay);
      steer();
    };
    let hasActed = false;
    key.addEventListener("pointerdown", () => {
      hasActed = true;
      hold(FIRST_REPEAT);
    });
    // A keyboard or a screen reader clicks with no pointer going down.
    key.addEventListener("click", () => {
      if (!hasActed) steer();
      hasActed = false;
    });
    key.addEventListener("keydown", () => {
      hasActed = false;
    });
    for (const end of ["pointerup", "pointerleave", "pointercancel"]) {
      key.addEventListener(end, () => clearTimeout(timer));
    }
    key.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
