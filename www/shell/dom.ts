// Small helpers over the DOM. Text only ever goes in as text, never as markup.

export function byId(id: string): HTMLElement;
export function byId<T extends Element>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, label);
}

/** Text in which backticks mark code, as the engine writes it. */
export function withCode(text: string): (Node | string)[] {
  return text
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Writing the same text again would still cost a layout, and be read out again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(element: Element, isPressed: boolean): void {
  element.setAttribute("aria-pressed", String(isPressed));
}

/** Unlike `disabled`, this leaves the focus where it is. */
export function setEnabled(id: string, isEnabled: boolean): void {
  const [element, value] = [byId(id), String(!isEnabled)];
  if (element.getAttribute("aria-disabled") !== value) element.setAttribute("aria-disabled", value);
}

/** A row of buttons of which one is pressed. Returns the function that shows which. */
export function choices(id: string, choose: (value: string) => void): (value: string) => void {
  const row = byId(id);
  row.addEventListener("click", ({ target }) => {
    const chosen = target instanceof Element && target.closest("button");
    if (chosen) choose(chosen.value);
  });
  return (value) => {
    for (const choice of row.querySelectorAll("button")) setPressed(choice, choice.value === value);
  };
}

export const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !["range", "checkbox"].includes(target.type));

/** A text box lays out every character, and stalls on more than this. */
export const LONGEST_SHOWN = 100_000;

export const DARK = matchMedia("(prefers-color-scheme: dark)");
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");
export const TOUCH = matchMedia("(pointer: coarse)");
