// Keeps the text box showing the document's text. Its cursor and scroll are the browser's, so the
// value is written only when it differs.

import { computed } from "@preact/signals";
import { placeOfError } from "../../model/documents/error-place.ts";
import { sharedEnds } from "../../model/documents/texts.ts";
import { watch } from "../../model/play/watch.ts";
import type { Selection } from "../../model/workspace/overlap.ts";
import type { Workspace } from "../../model/workspace/workspace.ts";
import type { Problem } from "../../pkg/gridyard.js";
import { GLYPH, scrollToStart } from "../../ui/text-start.ts";

/** A text box lays out every character, and stalls on more than this. */
export const LONGEST_SHOWN = 100_000;
const PREVIEW_LENGTH = 4000;

/** A text box turns every line ending into `\n`. */
const asInBox = (text: string) => text.replace(/\r\n?/g, "\n");

/** A phone's keyboard may enter a whole word at once. Moves in letters are no word. */
const KEYSTROKE = /^(.|(?![lurdv]+ ?$)[a-z]* ?)$/isu;

/** A phone keyboard's clipboard sends no paste event, only this. */
export function textPastedBy({ inputType, data, cancelable }: InputEvent): string | undefined {
  return inputType === "insertText" && cancelable && data && !KEYSTROKE.test(data)
    ? data
    : undefined;
}

export class TextBox {
  /** Somebody else's level is for playing, so the box is left empty for a paste. */
  readonly isVacant = computed(() => {
    const { document, player } = this.workspace;
    const { openPart, problem, isEditing } = player.session;
    const isPlayed = openPart.value?.level !== undefined && !problem.value && !isEditing.value;
    return isPlayed && document.value.origin.value !== "own";
  });
  readonly text = computed(() =>
    this.isVacant.value ? "" : this.workspace.document.value.history.shownText.value,
  );
  /** Too long to show whole, and so to edit. */
  readonly isCut = computed(() => this.text.value.length > LONGEST_SHOWN);
  private box: HTMLTextAreaElement | undefined;

  constructor(private workspace: Workspace) {}

  /** Returns what lets go of the element. */
  attach(box: HTMLTextAreaElement): () => void {
    this.box = box;
    let shownId: string | undefined;
    const shown = computed(() => ({ id: this.workspace.document.value.id, text: this.text.value }));
    return watch(shown, ({ id, text }) => {
      const [old, value] = [
        box.value,
        asInBox(this.isCut.value ? text.slice(0, PREVIEW_LENGTH) : text),
      ];
      const isSameDocument = id === shownId;
      shownId = id;
      if (value === old) return;
      box.value = value;
      if (!isSameDocument || !old) scrollToStart(box);
      // Safari would take the focus.
      if (document.activeElement !== box) return;
      const cursor = isSameDocument ? value.length - sharedEnds(old, value).tail : value.length;
      box.setSelectionRange(cursor, cursor);
    });
  }

  isTarget(target: EventTarget | null): boolean {
    return target === this.box;
  }

  /** Absent if a paste cannot go in at the cursor. */
  selection(): Selection | undefined {
    if (!this.box || this.isCut.value) return undefined;
    const { value, selectionStart, selectionEnd } = this.box;
    return { before: value.slice(0, selectionStart), after: value.slice(selectionEnd) };
  }

  focusAll(): void {
    this.box?.focus();
    this.box?.select();
  }

  selectError(problem: Problem): void {
    const { box } = this;
    box?.focus();
    const text = this.isCut.value ? this.text.value : box?.value;
    const place = placeOfError(text ?? "", problem);
    if (!box || !text || !place) return;
    let { start } = place;
    if (this.isCut.value) {
      const from = Math.max(start - PREVIEW_LENGTH / 2, 0);
      box.value = text.slice(from, from + PREVIEW_LENGTH);
      start = asInBox(text.slice(from, start)).length;
    }
    box.setSelectionRange(start, start + place.end - place.start);
    // The error's card takes room from the box once it is drawn.
    requestAnimationFrame(() => centre(box, start));
  }
}

function centre(box: HTMLTextAreaElement, offset: number): void {
  const rows = box.value.slice(0, offset).split("\n");
  const size = Number.parseFloat(getComputedStyle(box).fontSize);
  box.scrollTo(
    (rows.at(-1)?.length ?? 0) * size * GLYPH.width - box.clientWidth / 2,
    rows.length * size * GLYPH.height - box.clientHeight / 2,
  );
}
