// The browser's history. Each document that is opened gets an entry, which is how a reload resumes
// and how Back returns to the one before.
//
// A dialog gets a spare entry, so that Back closes it. Closing it another way leaves the entry to
// be reused or skipped: going back by script takes time, and would race with whatever came next.

import type { Destination } from "../../model/workspace/day-choice.ts";

/** The query that names the chosen day. The fragment is a link's. */
const DAY = "puzzle";

export const addressOfDay = (day: string) => `${location.origin}${location.pathname}?${DAY}=${day}`;

interface State {
  id?: string;
  isSpare?: boolean;
}

interface Listener {
  /** Says whether there was a dialog to close. */
  closeDialog(): boolean;
  open(destination: Destination): void;
}

export class Address {
  private state: State = readState();

  get destination(): Destination {
    const link = location.hash.length > 1 ? location.hash : undefined;
    const day = new URLSearchParams(location.search).get(DAY) ?? undefined;
    return { documentId: this.state.id, link, day };
  }

  showDay(day: string | undefined): void {
    const url = new URL(location.href);
    if (day) url.searchParams.set(DAY, day);
    else url.searchParams.delete(DAY);
    this.write("replaceState", this.state, url.href);
  }

  showDocument(id: string, how: "push" | "replace"): void {
    if (how === "replace") this.write("replaceState", { ...this.state, id });
    else
      this.write(
        this.state.isSpare ? "replaceState" : "pushState",
        { id },
        location.pathname + location.search,
      );
  }

  showDialog(): void {
    if (!this.state.isSpare) this.write("pushState", { ...this.state, isSpare: true });
  }

  listen(listener: Listener): void {
    addEventListener("popstate", () => {
      const left = this.state;
      this.state = readState();
      const hadDialog = listener.closeDialog();
      const isUnderSpare = left.isSpare && history.state !== null;
      if (isUnderSpare && hadDialog) this.write("replaceState", { ...left, isSpare: false });
      else if (isUnderSpare && left.id === this.state.id) history.back();
      else listener.open(this.destination);
    });
  }

  private write(method: "pushState" | "replaceState", state: State, url?: string): void {
    try {
      history[method](state, "", url);
      this.state = state;
    } catch {
      // Safari throws when history is written too often. Only Back is the worse for it.
    }
  }
}

function readState(): State {
  const { id, isSpare } = Object(history.state);
  return { ...(typeof id === "string" && { id }), isSpare: isSpare === true };
}
