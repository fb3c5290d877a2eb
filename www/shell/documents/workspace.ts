// Which document is open, and keeping it saved. Each document that is opened gets an entry in
// the browser's history, which is how a reload resumes and how Back returns to the one before.

import { type Doc, decodeLink } from "../../pkg/gridyard.js";
import { attempt, describe } from "../engine.ts";
import { dismiss, notify } from "../notices.ts";
import { firstIn } from "../pieces.ts";
import type { Session } from "../session.ts";
import { Signal } from "../signal.ts";
import { downloadDocument } from "./files.ts";
import { type Entry, Shelf, type Standing } from "./shelf.ts";

const SAVE_DELAY = 200;
const SAVE_FAILURES = {
  full: "Autosave cannot save this document: the browser's storage is full, or too small for it.",
  forbidden: "Autosave cannot save: the browser forbids storage here.",
};

const newId = () => Math.random().toString(36).slice(2, 12);

export class Workspace {
  readonly shelf = new Shelf();
  /** The text changed, or another document was opened. */
  readonly changed = new Signal();
  id = newId();
  standing: Standing = "seen";
  draft: string | undefined;
  /** On the encoding of the file that the text came from. */
  note: string | undefined;

  /** When this tab last saved or loaded the entry. Any other time is another tab's. */
  private savedAt = 0;
  /** Whether the branch may be more than a plan that a search would find again. */
  private wasPlayed = false;
  private saveTimer: number | undefined;
  private lastFailure: string | undefined;

  constructor(private session: Session) {
    session.opened.listen(() => this.saveSoon());
    session.stepped.listen(({ byHand }) => {
      this.wasPlayed ||= byHand;
      if (byHand && this.standing === "seen") this.standing = "played";
      this.saveSoon();
    });
    // By the time a tab closes, it is too late to tell its history of a move.
    addEventListener("storage", () => this.avoidOtherTabs());
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  /** Opens what the address and the history ask for, now and whenever they change. */
  followHistory(): void {
    addEventListener("popstate", () => this.openAddress());
    this.openAddress();
  }

  /** Throws, and changes nothing, if the document is refused. */
  open(doc: Doc, standing: Standing, note?: string): void {
    this.enter({ doc, standing }, "push", note);
  }

  resume(entry: Entry): void {
    const problem = attempt(() => this.enter(entry, "push"));
    if (problem) notify({ topic: "address", text: describe(problem), isError: true });
  }

  /** Changes the open document's text. An example that is changed becomes one's own. */
  revise(doc: Doc): void {
    // Steps played by hand belong to the old text, which stays on the shelf with them.
    const hasPlay = this.wasPlayed && this.session.doc.branch !== null;
    this.enter({ doc, standing: "own" }, this.standing === "own" && !hasPlay ? "stay" : "fork");
  }

  keepDraft(draft: string | undefined): void {
    this.draft = draft;
    if (draft && this.standing === "seen") this.standing = "played";
    this.saveSoon();
  }

  /** Saves the document and lets go of it, so that the session can hold another. */
  setAside(): void {
    if (this.standing === "seen") this.standing = "played";
    this.save();
    Object.assign(this, { id: newId(), standing: "seen", draft: undefined, savedAt: 0 });
    this.remember("push");
    queueMicrotask(() => this.changed.emit());
  }

  flush(): void {
    if (this.saveTimer !== undefined) this.save();
  }

  private openAddress(): void {
    this.flush();
    const entry = this.shelf.get(String(history.state?.id));
    if (entry && !attempt(() => this.enter(entry, "replace"))) return;
    const hasLink = location.hash.length > 1;
    const openLink = () =>
      this.enter({ doc: decodeLink(location.hash), standing: "seen" }, "replace");
    const problem = hasLink ? attempt(openLink) : undefined;
    if (hasLink && !problem) return;
    // A link that failed stays in the address bar, in case a reload brings a version that reads it.
    const how = problem ? "leave" : "replace";
    const latest = this.shelf.get(this.id) ?? this.shelf.list()[0];
    if (!latest || attempt(() => this.enter(latest, how)))
      this.enter({ doc: firstIn("levels"), standing: "seen" }, how);
    if (problem) notify({ topic: "address", text: describe(problem), isError: true });
  }

  private enter(
    entry: Pick<Entry, "doc" | "standing"> & Partial<Entry>,
    how: Arrival,
    note?: string,
  ) {
    if (how !== "stay") this.flush();
    this.session.open(entry.doc, how === "stay" || how === "fork");
    if (how !== "stay") [this.id, this.savedAt] = [entry.id ?? newId(), entry.savedAt ?? 0];
    [this.standing, this.draft, this.note] = [entry.standing, entry.draft, note];
    this.wasPlayed = entry.doc.branch !== null;
    dismiss("address");
    if (how !== "stay" && how !== "leave") this.remember(how === "replace" ? "replace" : "push");
    this.changed.emit();
  }

  private remember(how: "push" | "replace"): void {
    // Safari throws when history is written too often. Only Back is the worse for it.
    try {
      if (how === "push")
        history.pushState({ id: this.id }, "", location.pathname + location.search);
      else history.replaceState({ id: this.id }, "");
    } catch {}
  }

  /** Moves to an entry of its own if another tab has put other work in this one. */
  private avoidOtherTabs(): void {
    const stored = this.shelf.get(this.id);
    if (!stored || stored.savedAt === this.savedAt) return;
    const work = ({ text, branch }: Doc, draft?: string) =>
      JSON.stringify([text, branch, draft?.trim() || null]);
    if (work(stored.doc, stored.draft) === work(this.session.doc, this.draft)) {
      this.savedAt = stored.savedAt;
      return;
    }
    [this.id, this.savedAt] = [newId(), 0];
    this.remember("replace");
    this.saveSoon();
  }

  private saveSoon(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.save(), SAVE_DELAY);
  }

  private save(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const { doc, info } = this.session;
    this.avoidOtherTabs();
    const isNew = this.savedAt === 0;
    this.savedAt = Math.max(Date.now(), this.savedAt + 1);
    const { id, standing, savedAt } = this;
    // An emptied box is no work to keep, and would hide the text that is.
    const draft = this.draft?.trim() ? this.draft : undefined;
    const failure = this.shelf.put({ id, doc, puzzle: info.puzzle, standing, savedAt, draft });
    if (isNew) this.shelf.tidy();
    // Nothing is at stake in a document that was only looked at.
    const text = failure && standing !== "seen" ? SAVE_FAILURES[failure] : undefined;
    if (!failure) dismiss("autosave");
    if (text && text !== this.lastFailure) {
      const action = { label: "Download", run: () => downloadDocument(this.session) };
      notify({ topic: "autosave", text, action });
    }
    if (text || !failure) this.lastFailure = text;
  }
}

/**
 * What arriving does to the history: add an entry, take over the present one, or leave it be.
 * A revision stays in its entry, or forks to a new one.
 */
type Arrival = "push" | "replace" | "leave" | "stay" | "fork";
