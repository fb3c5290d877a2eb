// The ways that text arrives: typed, pasted, or in a file.

import { computed, signal } from "@preact/signals";
import {
  __examine,
  __isLink,
  __mostFileBytes,
  decodeFile,
  maxTextBytes,
  type Problem,
} from "../../pkg/gridyard.js";
import { placeOfError } from "../documents/error-place.ts";
import { DocumentHistory } from "../documents/history.ts";
import { packIn } from "../documents/levels.ts";
import { FILE_HEAD, formatOf, readFile } from "../documents/read-file.ts";
import { attempt, problemIn, refuse } from "../engine/problems.ts";
import { ABOUT_ENCODING } from "../play/notices.ts";
import { LIBRARY_FORMAT } from "../storage/library-file.ts";
import { LibraryImport } from "./library-import.ts";
import { passesFromItsStart } from "./long-text.ts";
import { OpenDocument } from "./open-document.ts";
import type { Selection } from "./overlap.ts";
import { addSteps, playSolution } from "./pasted-steps.ts";
import { type Joins, meaningOf } from "./pasted-text.ts";
import type { Workspace } from "./workspace.ts";

/** At the caret these are as good as typed: `dull` is not moves, nor `^` a map. */
const SIGN_OR_WORD = /^(.|[a-z]{1,7})\s?$/iu;
/** Bytes. No browser makes a longer string. */
const LARGEST_LIBRARY = 500 << 20;

/** A paste that could be the rest of the open text, or an input of its own. */
interface Doubt {
  joins: Joins;
  /** The paste by itself. It is in the gallery, so that it outlasts a question that is left open. */
  kept: OpenDocument;
  /** The version that is open. */
  versionId: string;
}

export class Intake {
  /** Why the last file, link or paste was not taken, and the version that was open then. */
  private refusal = signal<{ problem: Problem; versionId: string } | undefined>(undefined);
  /** The error to show beside the text box. */
  readonly problem = computed(() => {
    const [refusal, { history, problem }] = [this.refusal.value, this.workspace.player.session];
    return refusal?.versionId === history.value.version.value.id ? refusal.problem : problem.value;
  });

  private doubt = signal<Doubt | undefined>(undefined);
  /** It lapses when the text is changed. */
  readonly question = computed(() => {
    const { id } = this.workspace.document.value.history.version.value;
    return this.doubt.value?.versionId === id ? this.doubt.value : undefined;
  });

  readonly library: LibraryImport;

  constructor(private workspace: Workspace) {
    this.library = new LibraryImport(workspace);
  }

  /** Typing over the whole text starts a new document, and leaves the old one as it was. */
  type(text: string, replacesAll = false): void {
    const { workspace } = this;
    const isNew = (replacesAll || text === "") && !workspace.document.value.isBlank;
    this.refusal.value = undefined;
    if (isNew) workspace.createFromText(text, "typed");
    else workspace.player.session.write(text, "typed");
  }

  /**
   * A whole input is a new document, steps play on the open board, and anything else goes in at
   * the caret. `selection` is absent outside the text box, and the open error's place then stands
   * for it. Says whether the open text was changed.
   */
  paste(pasted: string, selection?: Selection): boolean {
    const { workspace } = this;
    const { history } = workspace.document.value;
    const old = history.shownText.value;
    this.refusal.value = undefined;
    this.doubt.value = undefined;
    try {
      this.place(pasted, old, selection);
    } catch (crash) {
      // A document is stored before the engine sees it.
      if (workspace.document.value.history === history) workspace.createFromText(pasted, "pasted");
      throw crash;
    }
    return history.shownText.value !== old;
  }

  /** Answers the question. */
  takePasteAs(meaning: "input" | keyof Joins): void {
    const { workspace } = this;
    const doubt = this.question.value;
    this.doubt.value = undefined;
    if (!doubt) return;
    if (meaning === "input") workspace.enter(doubt.kept, "push");
    else {
      workspace.player.session.write(doubt.joins[meaning] ?? doubt.joins.atCaret, "pasted");
      workspace.store.setDeleted(doubt.kept.id, true);
    }
  }

  private place(pasted: string, text: string, selection: Selection | undefined): void {
    const { player } = this.workspace;
    const chosen = selection && isCaretIn(text, selection) ? selection : undefined;
    if (formatOf(pasted) || isLink(pasted)) this.pasteWhole(pasted);
    else if (chosen && SIGN_OR_WORD.test(pasted))
      player.session.write(chosen.before + pasted + chosen.after, "pasted");
    else if (!playSolution(player, pasted) && !addSteps(player, pasted, chosen)) {
      const problem = player.session.problem.value;
      const caret = selection ? chosen : problem && caretAtError(text, problem);
      const target = caret && { text, caret, hasError: Boolean(problem), isAssumed: !selection };
      const meaning = target && !packIn(pasted) ? meaningOf(pasted, target) : undefined;
      if (meaning?.is === "piece") player.session.write(meaning.joined, "pasted");
      else if (meaning?.is === "doubt") this.ask(pasted, meaning.joins);
      else this.openText(pasted, {});
    }
  }

  private ask(text: string, joins: Joins): void {
    const { services, document } = this.workspace;
    const { puzzle, problem } = __examine(text);
    const seed = { cause: "pasted" as const, text, ...(puzzle && !problem && { puzzle }) };
    const kept = OpenDocument.create(services, DocumentHistory.create(seed), "own");
    kept.saveAll();
    this.doubt.value = { joins, kept, versionId: document.value.history.version.value.id };
  }

  pasteWhole(text: string): void {
    // Even a damaged link or file is kept, since the clipboard may have been its only copy.
    const keep = (problem: Problem) => {
      this.workspace.createFromText(text, "pasted");
      this.report(problem);
    };
    if (formatOf(text) === LIBRARY_FORMAT) {
      this.importLibrary(text).catch((thrown) => keep(problemIn(thrown)));
      return;
    }
    const problem = attempt(() => this.open(text));
    if (problem) keep(problem);
  }

  /** Gives the reason if the file is refused. */
  async openFile(file: File): Promise<Problem | undefined> {
    const read = <T>(reading: Promise<T>) =>
      reading.catch(() =>
        refuse(`${file.name} cannot be read`, "choose a text file, not a folder"),
      );
    const checkSize = (bytes: number, limit = maxTextBytes()) => {
      if (file.size > bytes)
        refuse(
          `${file.name} is over the limit of ${limit >> 20} MiB`,
          "check that this is the right file",
        );
    };
    try {
      const bytesOf = async (blob: Blob) => new Uint8Array(await read(blob.arrayBuffer()));
      const head = await bytesOf(file.slice(0, FILE_HEAD));
      if (formatOf(decodeFile(head).text) === LIBRARY_FORMAT) {
        checkSize(LARGEST_LIBRARY, LARGEST_LIBRARY);
        await this.importLibrary(bytesOf(file).then(decodeLibrary));
      } else {
        checkSize(__mostFileBytes(head));
        const { text, note, isLossy } = decodeFile(await bytesOf(file));
        await this.open(text, { name: file.name, note: note && !isLossy ? note : undefined });
        // A pack or a level has no place for notes.
        if (note && isLossy)
          this.workspace.player.notices.notify({
            topic: ABOUT_ENCODING,
            text: note,
            isError: true,
          });
      }
      return undefined;
    } catch (thrown) {
      const problem = problemIn(thrown);
      this.report(problem);
      return problem;
    }
  }

  /** Goes back to this document's last good text, or else to the document before. Nothing is dropped. */
  async revert(): Promise<void> {
    const { workspace } = this;
    const { session } = workspace.player;
    const [text, previous] = [session.history.value.text.value, workspace.previousId.value];
    this.refusal.value = undefined;
    if (text !== undefined) session.write(text, "reverted");
    else if (previous) await workspace.resume(previous);
  }

  private open(text: string, arrival: { name?: string; note?: string | undefined } = {}) {
    this.workspace.player.notices.dismiss(ABOUT_ENCODING);
    if (formatOf(text)) return this.workspace.openMoment(readFile(text), "own");
    if (isLink(text)) return this.workspace.openLink(text);
    return playSolution(this.workspace.player, text) || this.openText(text, arrival);
  }

  private openText(text: string, arrival: { name?: string; note?: string | undefined }) {
    const pack = packIn(text);
    const [only] = pack && !pack.title && pack.levels.length === 1 ? pack.levels : [];
    // One Sokoban board is a level, with no pack around it.
    const input = only && "text" in only ? only.text : pack ? undefined : text;
    if (input === undefined) return this.workspace.openPack(text, "own", arrival);
    if (arrival.name) return this.workspace.openFileText(input, arrival);
    return this.workspace.createFromText(input, "pasted", arrival);
  }

  private async importLibrary(json: Promise<string> | string): Promise<void> {
    await this.library.run(json);
    this.refusal.value = undefined;
  }

  private report(problem: Problem): void {
    this.refusal.value = {
      problem,
      versionId: this.workspace.document.value.history.version.value.id,
    };
  }
}

/** A library is far too large for the engine's memory, so the browser decodes it. */
function decodeLibrary(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("this library file is not UTF-8", "export it again, or save it as UTF-8");
  }
}

const isLink = (text: string) => passesFromItsStart(text, __isLink);

function caretAtError(text: string, problem: Problem): Selection | undefined {
  const place = placeOfError(text, problem);
  if (!place || place.end - place.start === text.length) return undefined;
  return { before: text.slice(0, place.start), after: text.slice(place.end) };
}

/** A box that is empty, or all selected, has no caret. Nor has one whose text has since been replaced. */
function isCaretIn(text: string, { before, after }: Selection): boolean {
  if (before + after === "") return false;
  const shown = text.replace(/\r\n?/g, "\n");
  return shown.startsWith(before) && shown.endsWith(after);
}
