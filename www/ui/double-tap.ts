// The second tap of a double tap reaches nothing that has taken the place of what the first pressed.

/** Milliseconds from one tap's end to the next one's start. */
const LONGEST_PAUSE = 350;
/** CSS pixels. */
const FARTHEST = 24;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest("button, a, label, summary") ?? target) : undefined;

export function guardDoubleTaps(): void {
  let pressed: Element | undefined;
  let lifted: PointerEvent | undefined;
  let isStray = false;

  const judge = (event: PointerEvent) => {
    const control = controlOf(event.target);
    isStray =
      lifted !== undefined &&
      control !== pressed &&
      event.timeStamp - lifted.timeStamp < LONGEST_PAUSE &&
      Math.hypot(event.x - lifted.x, event.y - lifted.y) < FARTHEST &&
      // A quick tap on the neighbour of a control that is still there is meant.
      controlOf(document.elementFromPoint(lifted.x, lifted.y)) !== pressed;
    if (isStray) event.stopPropagation();
    else pressed = control;
  };
  // A mouse counts its own clicks. A touch that is prevented makes none.
  const swallow = (event: UIEvent) => {
    if (!isStray || (event instanceof MouseEvent && event.detail < 2)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", judge, true);
  addEventListener("pointerup", (event) => {
    lifted = event;
  });
  for (const type of ["touchstart", "mousedown", "click"] as const)
    addEventListener(type, swallow, { capture: true, passive: false });
}
