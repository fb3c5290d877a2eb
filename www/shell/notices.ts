// Messages over the board, under it, and for screen readers. Each topic shows its latest message only.

import { button, byId, make, withCode } from "./dom.ts";

const ADVICE_TIME = 8000;
const shown = new Map<string, HTMLElement>();

interface Notice {
  topic: string;
  text: string;
  isError?: boolean;
  action?: { label: string; run: () => void } | undefined;
}

export function notify({ topic, text, isError, action }: Notice): void {
  dismiss(topic);
  const element = make("div", { className: "notice" }, make("p", {}, ...withCode(text)));
  show(topic, element, isError);
  if (action) {
    const run = () => {
      dismiss(topic);
      action.run();
    };
    element.append(button(action.label, run, "small primary"));
  }
  element.append(button("Dismiss", () => dismiss(topic), "small"));
  byId("notices").append(element);
  if (isError) element.scrollIntoView({ block: "nearest" });
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** About the present step, so it goes with the next. */
export const ADVICE = "advice";

export function advise(text: string, isError = false): void {
  dismiss(ADVICE);
  const element = make("div", { className: "advice" }, make("p", {}, ...withCode(text)));
  show(ADVICE, element, isError);
  byId("commentary").append(element);
  setTimeout(() => element.remove(), ADVICE_TIME);
}

function show(topic: string, element: HTMLElement, isError = false): void {
  if (isError) element.setAttribute("role", "alert");
  else announce(element.textContent);
  shown.set(topic, element);
}

export function announce(text: string): void {
  byId("announcer").textContent = text;
}
