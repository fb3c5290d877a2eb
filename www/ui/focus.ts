import { signal } from "@preact/signals";

export const isTextControl = (target: EventTarget | null) =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !["range", "checkbox", "file"].includes(target.type));

/** Whether a key pressed now would go into a text control. */
export const isTyping = signal(isTextControl(document.activeElement));

addEventListener("focusin", ({ target }) => {
  isTyping.value = isTextControl(target);
});
addEventListener("focusout", ({ relatedTarget }) => {
  isTyping.value = isTextControl(relatedTarget);
});
