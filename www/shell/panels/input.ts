// The text box, kept in step with the document, and its errors.

import { type Problem, Simulation } from "../../pkg/gridyard.js";
import type { Workspace } from "../documents/workspace.ts";
import { byId, LONGEST_SHOWN, onClick, setText, withCode } from "../dom.ts";
import { attempt } from "../engine.ts";
import { freshDoc, type Session } from "../session.ts";
import { grouped, sentence } from "../words.ts";

const PREVIEW = 4_000;
const LINE_ENDING = /\r\n|[\n\r\u0085\u2028\u2029]/g;
const HELP = "Paste or drop yours. It is never uploaded.";

export class InputBox {
  readonly box = byId("input", HTMLTextAreaElement);
  private problem: Problem | undefined;
  /** What the page last wrote. The browser's undo history is only good back to there. */
  private shown = "";
  private isTyping = false;
  private readTimer: number | undefined;

  constructor(
    private session: Session,
    private workspace: Workspace,
  ) {
    workspace.changed.listen(() => {
      const { draft } = workspace;
      this.box.wrap = session.view.isProse && draft === undefined ? "soft" : "off";
      if (!this.isTyping) this.show(draft ?? session.doc.text);
      this.report(draft === undefined ? undefined : problemWith(draft));
    });
    let isTyped = true;
    this.box.addEventListener("input", (event) => {
      isTyped &&= event instanceof InputEvent && isKeystroke(event);
      // One change can arrive as many events, a line at a time.
      clearTimeout(this.readTimer);
      this.readTimer = setTimeout(() => {
        const wasTyped = isTyped;
        isTyped = true;
        this.read(wasTyped);
      });
    });
    this.box.addEventListener("beforeinput", (event) => {
      if (event.inputType === "historyUndo" && this.box.value === this.shown)
        event.preventDefault();
    });
    onClick("revert", () => {
      workspace.keepDraft(undefined);
      workspace.changed.emit();
      this.box.focus();
    });
    onClick("error-place", () => this.selectPlace());
  }

  /** Takes `text` as a new document, or shows it with its error. */
  replace(text: string, note?: string): void {
    const problem = attempt(() => this.workspace.open(freshDoc(text), "own", note));
    if (!problem) return;
    this.workspace.keepDraft(text);
    this.box.wrap = "off";
    this.show(text);
    this.report(problem);
    this.selectPlace();
  }

  /** Whether a paste is meant as a whole input, rather than as a piece of this one. */
  isReplacedBy(pasted: string): boolean {
    const { selectionStart: start, selectionEnd: end, value, readOnly } = this.box;
    if (readOnly || pasted.length > LONGEST_SHOWN || end - start === value.length) return true;
    const lines = pasted.trim().split("\n").length;
    const isSound = !problemWith(pasted);
    if (this.workspace.standing === "seen" && start === end) return isSound || lines > 1;
    const fitsIn = !problemWith(value.slice(0, start) + pasted + value.slice(end));
    // A text with an error may be waiting for just this piece.
    if (this.workspace.draft !== undefined) return !fitsIn && isSound && lines > 1;
    return fitsIn ? isSound && lines > 2 : lines > (isSound ? 1 : 2);
  }

  report(problem: Problem | undefined): void {
    this.problem = problem;
    byId("input-error").hidden = !problem;
    this.box.setAttribute("aria-invalid", String(Boolean(problem)));
    byId("error-cause").replaceChildren(...withCode(problem ? sentence(problem.message) : ""));
    byId("error-cure").replaceChildren(...withCode(problem?.hint ? sentence(problem.hint) : ""));
    byId("revert").hidden = this.workspace.draft === undefined;
    byId("error-place").hidden = !problem?.line;
    setText(
      byId("error-place"),
      problem?.line ? `Line ${problem.line}, column ${problem.column}` : "",
    );
    const help = problem
      ? "The board and the answers are still those of the last good input."
      : HELP;
    const size = (this.workspace.draft ?? this.session.doc.text).length;
    const cut = `Only a piece of these ${grouped(size)} characters is shown, so it cannot be edited here.`;
    setText(byId("input-help"), this.box.readOnly ? `${cut} ${help}` : help);
  }

  private show(text: string, from = 0): void {
    clearTimeout(this.readTimer);
    this.box.readOnly = text.length > LONGEST_SHOWN;
    this.box.value = this.box.readOnly ? text.slice(from, from + PREVIEW) : text;
    this.shown = this.box.value;
  }

  private read(wasTyped: boolean): void {
    const { session, workspace } = this;
    const text = this.box.value;
    // Little left of the last good text means a new document, and the old one stays whole.
    const old = session.doc.text;
    const isNew = 2 * sharedEnds(old, text) < Math.max(old.length, text.length);
    const doc = freshDoc(text, isNew || !session.info.hasBothParts ? 1 : session.doc.part);
    workspace.keepDraft(undefined);
    this.isTyping = true;
    let problem: Problem | undefined;
    try {
      problem = attempt(() => (isNew ? workspace.open(doc, "own") : workspace.revise(doc)));
    } finally {
      this.isTyping = false;
    }
    if (!problem) return;
    workspace.keepDraft(text);
    this.report(problem);
    // Moving the selection under someone who is typing would make them type over their text.
    if (!wasTyped) this.selectPlace();
  }

  private selectPlace(): void {
    const { line, column } = this.problem ?? {};
    if (!line || !column) return;
    const { box } = this;
    const text = box.readOnly ? (this.workspace.draft ?? "") : box.value;
    let start = offsetOf(text, line, column);
    if (box.readOnly) {
      const from = Math.max(start - PREVIEW / 2, 0);
      this.show(text, from);
      start = text.slice(from, start).replaceAll("\r\n", "\n").length;
    }
    // The end of a line has nothing to select, so the character before it stands in.
    if (/^\n?$/.test(box.value.charAt(start)) && column > 1) start--;
    box.focus();
    box.setSelectionRange(
      start,
      start + String.fromCodePoint(box.value.codePointAt(start) ?? 0).length,
    );
    const rows = box.value.slice(0, start).split("\n");
    const size = Number.parseFloat(getComputedStyle(box).fontSize);
    box.scrollTo(
      (rows.at(-1)?.length ?? 0) * size * 0.6 - box.clientWidth / 2,
      rows.length * size * 1.3 - box.clientHeight / 2,
    );
    byId("input-error").scrollIntoView({ block: "nearest" });
  }
}

/** A phone's keyboard may enter a whole word at once. */
function isKeystroke({ inputType, data, isComposing }: InputEvent): boolean {
  return (
    isComposing || (!inputType.startsWith("insertFrom") && /^(.|[a-z]* ?)$/isu.test(data ?? ""))
  );
}

function problemWith(text: string): Problem | undefined {
  return attempt(() => Simulation.open(freshDoc(text)).free());
}

/** How many characters two texts share at their start and their end. */
function sharedEnds(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return head + tail;
}

/** The engine counts characters, and JavaScript counts UTF-16 units. */
function offsetOf(text: string, line: number, column: number): number {
  let offset = text.startsWith("\ufeff") ? 1 : 0;
  LINE_ENDING.lastIndex = 0;
  for (let passed = 1; passed < line && LINE_ENDING.test(text); passed++)
    offset = LINE_ENDING.lastIndex;
  for (let passed = 1; passed < column; passed++)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}
