// The ways that text arrives: typed, pasted, or in a file.

import { computed, signal } from "@preact/signals";
import { __isLink, decodeFile, maxTextBytes, type Problem, Simulation } from "../../pkg/inputs.js";
import { counted } from "../../text/words.ts";
import { formatOf, readFile } from "../documents/file.ts";
import { packIn } from "../documents/levels.ts";
import { attempt, problemIn, refuse } from "../engine/problems.ts";
import type { Setup } from "../play/board.ts";
import { importLibrary, LIBRARY_FORMAT } from "../storage/library-file.ts";
import { passesFromItsStart } from "./long-text.ts";
import { replaySolution } from "./sokoban.ts";
import type { Workspace } from "./workspace.ts";

const LONGEST_WORD = 7;
/** Enough of a file to hold its `format` field. */
const FILE_HEAD = 200;
/** A saved document may be this many times larger than its text, by its escapes and its moves. */
const JSON_GROWTH = 4;
/** Bytes. No browser makes a longer string. */
const LARGEST_LIBRARY = 500 << 20;

/** The text box at the moment of a paste. */
export interface Selection {
  before: string;
  after: string;
}

export class Intake {
  /** Why the last file, link or paste was not taken, and the version that was open then. */
  private refusal = signal<{ problem: Problem; versionId: string } | undefined>(undefined);
  /** The error to show beside the text box. */
  readonly problem = computed(() => {
    const [refusal, { history, problem }] = [this.refusal.value, this.workspace.player.session];
    return refusal?.versionId === history.value.version.value.id ? refusal.problem : problem.value;
  });

  constructor(private workspace: Workspace) {}

  /** Typing over the whole text starts a new document, and leaves the old one as it was. */
  type(text: string, replacesAll = false): void {
    const { workspace } = this;
    const isNew = (replacesAll || text === "") && !workspace.document.value.isBlank;
    this.refusal.value = undefined;
    if (isNew) workspace.createFromText(text, "typed");
    else workspace.player.session.write(text, "typed");
  }

  /** The text that a paste would make of the open one, or nothing if it is a document of its own. */
  private joined(pasted: string, selection?: Selection): string | undefined {
    if (formatOf(pasted) || isLink(pasted)) return undefined;
    const { document, player } = this.workspace;
    const isOwn = document.value.origin.value === "own";
    const setup = player.session.setup.value;
    const hasDraft = player.session.history.value.draft.value !== undefined;
    const lines = pasted.trim().split("\n").length;

    if (!selection || selection.before + selection.after === "") {
      const awaitsSteps = (isOwn || setup?.level) && !hasDraft && setup?.info.scriptLength === 0;
      return awaitsSteps ? withStepsAdded(setup, pasted) : undefined;
    }
    if (packIn(pasted)) return undefined;
    const spliced = selection.before + pasted + selection.after;
    const splicedSteps = stepsIn(spliced);
    // A text with an error may be waiting for just this piece.
    if (hasDraft) return splicedSteps !== undefined || lines === 1 ? spliced : undefined;
    if (stepsIn(pasted) !== undefined)
      return isOwn && splicedSteps !== undefined && lines <= 2 ? spliced : undefined;
    if (setup?.info.capabilities.writeSteps && (splicedSteps ?? 0) > setup.info.scriptLength)
      return spliced;
    return (
      (setup && withStepsAdded(setup, pasted)) ?? (lines <= (isOwn ? 2 : 1) ? spliced : undefined)
    );
  }

  /** `selection` is absent for a paste outside the text box. Says whether it joined the open text. */
  paste(pasted: string, selection?: Selection): boolean {
    this.refusal.value = undefined;
    // At the cursor, a few letters such as `dull` are a word for a title.
    const isWord =
      selection && selection.before + selection.after !== "" && pasted.length <= LONGEST_WORD;
    if (!isWord && replaySolution(this.workspace.player, pasted)) return false;
    const joined = this.joined(pasted, selection);
    if (joined === undefined) this.pasteWhole(pasted);
    else this.workspace.player.session.write(joined, "pasted");
    return joined !== undefined;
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
      const format = formatOf(await read(file.slice(0, FILE_HEAD).text()));
      if (format === LIBRARY_FORMAT) {
        checkSize(LARGEST_LIBRARY, LARGEST_LIBRARY);
        await this.importLibrary(await read(file.text()));
      } else if (format) {
        checkSize(maxTextBytes() * JSON_GROWTH);
        this.open(await read(file.text()));
      } else {
        checkSize(maxTextBytes());
        const { text, note } = decodeFile(new Uint8Array(await read(file.arrayBuffer())));
        this.open(text, { name: file.name, note: note ?? undefined });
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

  private open(text: string, arrival: { name?: string; note?: string | undefined } = {}): void {
    if (formatOf(text)) this.workspace.createFromMoment(readFile(text), "own");
    else if (isLink(text)) void this.workspace.openLink(text);
    else if (!replaySolution(this.workspace.player, text)) this.openText(text, arrival);
  }

  private openText(text: string, arrival: { name?: string; note?: string | undefined }): void {
    const pack = packIn(text);
    const [only] = pack && !pack.title && pack.levels.length === 1 ? pack.levels : [];
    // One Sokoban board is a level, with no pack around it.
    if (only && "text" in only) this.workspace.createFromText(only.text, "pasted", arrival);
    else if (pack) void this.workspace.openPack(text, "own", arrival);
    else this.workspace.createFromText(text, "pasted", arrival);
  }

  private async importLibrary(json: string): Promise<void> {
    const { documents, known, bests } = await importLibrary(this.workspace.store, json);
    await this.workspace.document.value.refresh();
    this.refusal.value = undefined;
    const repeats = known > 0 ? ` It had ${counted(known, "document")} of those already.` : "";
    const text = `Imported ${counted(documents, "document")} and ${counted(bests, "best result")} into the gallery.${repeats}`;
    this.workspace.player.notices.notify({ topic: IMPORTED, text });
  }

  private report(problem: Problem): void {
    this.refusal.value = {
      problem,
      versionId: this.workspace.document.value.history.version.value.id,
    };
  }
}

/** The topic of the notice that a library file was imported. */
export const IMPORTED = "imported";

const isLink = (text: string) => passesFromItsStart(text, __isLink);

/** How many steps of its own an input has. Gives nothing if the text is no input. */
function stepsIn(text: string): number | undefined {
  let steps: number | undefined;
  attempt(() => {
    const simulation = Simulation.__openFresh(text, 1);
    steps = simulation.length();
    simulation.free();
  });
  return steps;
}

/** Steps alone are no input, so they are meant for the end of this map, wherever the cursor is. */
function withStepsAdded({ text, info }: Setup, pasted: string): string | undefined {
  const withAdded = (steps: string) =>
    `${text.trimEnd()}\n${info.scriptLength > 0 ? "" : "\n"}${steps}`;
  const addsSteps = (steps: string) => (stepsIn(withAdded(steps)) ?? 0) > info.scriptLength;
  const isSteps =
    info.capabilities.writeSteps &&
    passesFromItsStart(pasted, addsSteps) &&
    stepsIn(pasted) === undefined;
  return isSteps ? withAdded(pasted) : undefined;
}
