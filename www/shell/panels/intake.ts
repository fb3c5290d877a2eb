// The ways that an input arrives whole: a paste, a picked file or a dropped one.

import { decodeFile, decodeLink, maxTextBytes } from "../../pkg/gridyard.js";
import { isSavedDocument, parse } from "../documents/saved.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, isTyping, onClick } from "../dom.ts";
import { attempt, problemIn, refuse } from "../engine.ts";
import type { DebugPanel } from "./debug.ts";
import type { InputBox } from "./input.ts";

const LINK = /^\s*(https?:\/\/[^\s#]*)?#\d+\.[\w-]+\s*$/;

/** Makes a button open a hidden file input. */
export function onPick(buttonId: string, inputId: string, take: (file: File) => void): void {
  const picker = byId(inputId, HTMLInputElement);
  onClick(buttonId, () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) take(file);
    // Otherwise the same file, changed on disk, could not be picked again.
    picker.value = "";
  });
}

export function acceptInputs(input: InputBox, workspace: Workspace, debug: DebugPanel): void {
  const takeText = (text: string, note?: string) => {
    const problem = attempt(() => {
      if (isSavedDocument(text)) workspace.open(parse(text).doc, "own");
      else if (LINK.test(text)) workspace.open(decodeLink(text), "seen");
      else input.replace(text, note);
    });
    if (problem) input.report(problem);
  };

  const takeFile = async (file: File) => {
    try {
      // A saved document may be larger than its text, by its escapes and its moves.
      const isDocument = isSavedDocument(await readable(file.slice(0, 200).text(), file));
      const limit = maxTextBytes() * (isDocument ? 4 : 1);
      if (file.size > limit)
        refuse(`${file.name} is over the limit of 32 MiB`, "check that this is the right file");
      if (isDocument) return takeText(await readable(file.text(), file));
      const { text, note } = decodeFile(new Uint8Array(await readable(file.arrayBuffer(), file)));
      takeText(text, note ?? undefined);
    } catch (thrown) {
      input.report(problemIn(thrown));
      byId("input-error").scrollIntoView({ block: "nearest" });
    }
  };

  addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const isInBox = target === input.box;
    if (!isInBox && (isTyping(target) || document.querySelector("dialog[open]"))) return;
    const [text, file] = [clipboardData?.getData("text/plain") ?? "", clipboardData?.files[0]];
    if (!text && file) takeFile(file);
    else if (text && (!isInBox || LINK.test(text) || input.isReplacedBy(text))) takeText(text);
    else return;
    event.preventDefault();
  });

  onPick("pick-file", "file", takeFile);

  const showDropping = (isDropping: boolean) =>
    document.body.classList.toggle("dropping", isDropping);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropping(true);
  });
  addEventListener("dragleave", () => showDropping(false));
  addEventListener("drop", (event) => {
    showDropping(false);
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
    if (
      !file &&
      isTyping(event.target) &&
      !(event.target === input.box && input.isReplacedBy(text ?? ""))
    )
      return;
    event.preventDefault();
    if (debug.isOpen) debug.compare(file ?? new Blob([text ?? ""]));
    else if (file) takeFile(file);
    else if (text) takeText(text);
  });
}

function readable<T>(reading: Promise<T>, file: File): Promise<T> {
  return reading.catch(() =>
    refuse(`${file.name} cannot be read`, "choose a text file, not a folder"),
  );
}
