// Both answers, their notes, and the switch that hides them.

import type { Solution } from "../../pkg/gridyard.js";
import { copy } from "../documents/files.ts";
import { read, write } from "../documents/storage.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, make, onClick, setEnabled, setText, withCode } from "../dom.ts";
import { announce } from "../notices.ts";
import type { Session } from "../session.ts";
import { Signal } from "../signal.ts";
import type { Jobs, Stop } from "../work/jobs.ts";

const SOLVING = { channel: "answers", label: "Working out the answers…" };
const WORDS = { solving: "…", cancelled: "cancelled", failed: "not worked out" };
const STATUSES = {
  solved: "",
  impossible: "impossible",
  "gave-up": "gave up",
  "not-applicable": "not applicable",
};
const COPIED_TIME = 1500;

export class Spoilers {
  readonly changed = new Signal();
  private box = byId("hide-answers", HTMLInputElement);

  constructor() {
    this.box.checked = read("hide-answers") === "yes";
    this.box.addEventListener("change", () => {
      write("hide-answers", this.areHidden ? "yes" : undefined);
      this.changed.emit();
    });
  }

  get areHidden(): boolean {
    return this.box.checked;
  }
}

export function showAnswers(
  session: Session,
  workspace: Workspace,
  jobs: Jobs,
  spoilers: Spoilers,
) {
  let solvedText: string | undefined;
  let state: Solution | Stop | "solving" = "solving";
  const numberOf = (part: 1 | 2) => (typeof state === "string" ? null : state[`part${part}`]);

  const show = () => {
    for (const part of [1, 2] as const) {
      const [output, number] = [byId(`part${part}`), numberOf(part)];
      const status =
        typeof state === "string" ? WORDS[state] : STATUSES[state[`status${part}`] ?? "solved"];
      setText(output, number === null ? status : spoilers.areHidden ? "hidden" : String(number));
      output.classList.toggle("wordy", number === null || spoilers.areHidden);
      setEnabled(`copy${part}`, number !== null);
    }
    const notes = typeof state === "string" ? session.info.notes : state.notes;
    const all = workspace.note ? [workspace.note, ...notes] : notes;
    byId("notes").replaceChildren(...all.map((note) => make("li", {}, ...withCode(note))));
    byId("solve-again").hidden = state !== "cancelled" && state !== "failed";
  };

  const solve = () => {
    solvedText = session.doc.text;
    state = "solving";
    jobs.run(SOLVING, "solve", solvedText, (ending) => {
      if ("stopped" in ending) state = ending.stopped;
      else state = "value" in ending && "puzzle" in ending.value ? ending.value : "failed";
      show();
    });
    show();
  };

  session.opened.listen(() => session.doc.text === solvedText || solve());
  workspace.changed.listen(show);
  spoilers.changed.listen(show);
  onClick("solve-again", solve);
  for (const part of [1, 2] as const) {
    onClick(`copy${part}`, async () => {
      const number = numberOf(part);
      if (number === null) return;
      if (!(await copy(String(number))))
        return getSelection()?.selectAllChildren(byId(`part${part}`));
      announce("Copied.");
      const icon = byId(`copy${part}`).querySelector("use");
      icon?.setAttribute("href", "#i-done");
      setTimeout(() => icon?.setAttribute("href", "#i-copy"), COPIED_TIME);
    });
  }
}
