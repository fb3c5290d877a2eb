// Messages over the board, and for screen readers. Each topic shows its latest message only.

import { button, byId, make, withCode } from "./dom.ts";

const PASSING_TIME = 4500;
const shown = new Map<string, HTMLElement>();

interface Notice {
  topic: string;
  text: string;
  isError?: boolean;
  /** Goes away by itself. */
  passing?: boolean;
  action?: { label: string; run: () => void } | undefined;
}

export function notify({ topic, text, isError, passing, action }: Notice): void {
  dismiss(topic);
  const element = make("div", { className: "notice" }, make("p", {}, ...withCode(text)));
  if (isError) element.setAttribute("role", "alert");
  else announce(text);
  if (action) {
    const run = () => {
      dismiss(topic);
      action.run();
    };
    element.append(button(action.label, run, "small primary"));
  }
  if (passing) setTimeout(() => element.remove(), PASSING_TIME);
  else element.append(button("Dismiss", () => dismiss(topic), "small"));
  shown.set(topic, element);
  byId("notices").append(element);
  if (isError && !passing) element.scrollIntoView({ block: "nearest" });
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** About the present step, so it goes with the next. */
export const ADVICE = "advice";

export function advise(text: string, isError = false): void {
  notify({ topic: ADVICE, text, isError, passing: true });
}

export function announce(text: string): void {
  byId("announcer").textContent = text;
}
