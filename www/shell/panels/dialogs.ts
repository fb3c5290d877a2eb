// What the dialogs share: a close button, Escape, and a click outside.

import { byId } from "../dom.ts";
import { Signal } from "../signal.ts";

const opening = new Signal();

export function openDialog(id: string): void {
  const dialog = byId(id, HTMLDialogElement);
  opening.emit();
  if (dialog.open) return;
  if (dialog.classList.contains("popup")) dialog.show();
  else dialog.showModal();
}

export function closeDialog(id: string): void {
  byId(id, HTMLDialogElement).close();
}

export function setUpDialogs(beforeOpening: () => void): void {
  opening.listen(beforeOpening);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
    addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
    // A modal's backdrop counts as the dialog itself, and a popup has none.
    addEventListener("pointerdown", ({ target }) => {
      const isInside = target instanceof Node && dialog.contains(target);
      if (dialog.classList.contains("popup") && !isInside) dialog.close();
    });
    dialog.addEventListener("click", ({ target }) => {
      const isSelecting = !getSelection()?.isCollapsed;
      if (target === dialog && dialog.matches(":modal") && !isSelecting) dialog.close();
    });
  }
}
