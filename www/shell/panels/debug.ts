// The Debug dialog: compare a trace, explain a wrong answer, or test a program.

import type { Doc } from "../../pkg/gridyard.js";
import type { Workspace } from "../documents/workspace.ts";
import { button, byId, choices, LONGEST_SHOWN, make, onClick, setText, withCode } from "../dom.ts";
import { describe } from "../engine.ts";
import type { Session } from "../session.ts";
import { grouped } from "../words.ts";
import type { Ending, Jobs } from "../work/jobs.ts";
import { closeDialog, openDialog } from "./dialogs.ts";
import { showComparison, showExplanation } from "./findings.ts";
import { onPick } from "./intake.ts";

const JOB = { channel: "debug", label: "Looking for the bug…" };
const TOOLS = ["compare", "explain", "check"];
const TYPING_PAUSE = 250;

export class DebugPanel {
  private trace = byId("trace", HTMLTextAreaElement);
  private result = byId("debug-result");
  private showTool = choices("debug-tabs", (tool) => this.pick(tool));
  private tool = "compare";
  /** Each tool's last result, which lasts while the same input is open. */
  private results = new Map<string, Node[]>();
  private subject = "";
  private bar = make("progress", { ariaLabel: "Progress" });

  constructor(
    private session: Session,
    private workspace: Workspace,
    private jobs: Jobs,
  ) {
    onClick("open-debug", () => this.open());
    onPick("pick-trace", "trace-file", (file) => this.compare(file));
    let typingTimer: number | undefined;
    this.trace.addEventListener("input", () => {
      clearTimeout(typingTimer);
      typingTimer = setTimeout(() => this.compare(this.trace.value), TYPING_PAUSE);
    });
    this.trace.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      this.compare(new Blob([text]));
    });
    byId("debug-explain").addEventListener("submit", (event) => {
      event.preventDefault();
      this.explain();
    });
    jobs.progressed.listen(({ channel, share }) => {
      if (channel === JOB.channel) this.bar.value = share;
    });
  }

  get isOpen(): boolean {
    return byId("debug-dialog", HTMLDialogElement).open;
  }

  compare(source: Blob | string): void {
    const { session } = this;
    const trace = source instanceof Blob ? source : new Blob([source]);
    if (source instanceof Blob) {
      this.trace.value = "";
      this.trace.placeholder = `Read ${source instanceof File ? source.name : "the paste"}: ${grouped(trace.size)} bytes.`;
    }
    this.pick("compare");
    if (source === "") {
      this.show("compare", []);
      return;
    }
    const report = this.begin("compare");
    this.jobs.run(JOB, "compare", { text: session.doc.text, trace }, (ending) =>
      report(ending, (comparison) => {
        const moment = comparison.firstDifference?.document;
        if (moment) this.jumpTo(moment);
        return showComparison(comparison, session.view, () => closeDialog("debug-dialog"));
      }),
    );
  }

  private open(): void {
    const { doc, info, view } = this.session;
    if (doc.text !== this.subject) {
      this.jobs.drop(JOB.channel);
      this.results.clear();
      this.trace.value = "";
      this.trace.placeholder = view.traceHelp;
    }
    this.subject = doc.text;
    const { standing, draft } = this.workspace;
    const caveat = draft
      ? ", not the text with an error"
      : standing === "own"
        ? ""
        : ", so paste your own input first";
    setText(
      byId("debug-subject"),
      `This checks against the ${view.nouns.input} on the board${caveat}.`,
    );
    byId("guess-part", HTMLSelectElement).value = String(info.part);
    setText(
      byId("check-command"),
      `gridyard check --puzzle ${info.puzzle} --part ${info.part} -- python3 solve.py {}`,
    );
    this.pick(this.tool);
    openDialog("debug-dialog");
  }

  private pick(tool: string): void {
    this.tool = tool;
    this.showTool(tool);
    for (const name of TOOLS) byId(`debug-${name}`).hidden = name !== tool;
    byId("debug-subject").hidden = tool === "check";
    this.result.replaceChildren(...(this.results.get(tool) ?? []));
  }

  private explain(): void {
    const typed = byId("guess", HTMLInputElement).value.replace(/[\s,_]/g, "");
    if (!/^-?\d+$/.test(typed)) {
      this.show("explain", [failure("Type the whole number that your program gave.")]);
      return;
    }
    const part = Number(byId("guess-part", HTMLSelectElement).value);
    const openExample = (doc: Doc) => {
      closeDialog("debug-dialog");
      this.workspace.open(doc, "seen");
      scrollTo(0, 0);
    };
    const report = this.begin("explain");
    this.jobs.run(
      JOB,
      "explain",
      { text: this.session.doc.text, part, answer: Number(typed) },
      (ending) => report(ending, (explanation) => showExplanation(explanation, openExample)),
    );
  }

  /** Shows progress, and returns the function that shows how the job ended. */
  private begin(tool: string) {
    for (const [other, nodes] of this.results)
      if (nodes[0]?.contains(this.bar)) this.results.delete(other);
    this.bar.removeAttribute("value");
    const cancel = button("Cancel", () => this.jobs.stopAll("cancelled"), "small");
    this.show(tool, [make("div", { className: "row" }, this.bar, cancel)]);
    return <T>(ending: Ending<T>, present: (value: T) => Node[]) => {
      if (this.session.doc.text !== this.subject) return this.show(tool, []);
      if ("value" in ending) this.show(tool, present(ending.value));
      else if ("problem" in ending) this.show(tool, [failure(describe(ending.problem))]);
      else
        this.show(tool, [
          make("p", {}, ending.stopped === "failed" ? "The solver failed." : "Cancelled."),
        ]);
    };
  }

  private show(tool: string, nodes: Node[]): void {
    this.results.set(tool, nodes);
    this.pick(this.tool);
    if (nodes.length > 1) this.result.scrollIntoView({ block: "nearest" });
  }

  /** A branch played by hand is left whole on the shelf, since the moment has its own. */
  private jumpTo(moment: Doc): void {
    if (this.session.doc.branch) this.workspace.open(moment, this.workspace.standing);
    else this.session.open(moment);
  }
}

function failure(text: string): HTMLElement {
  return make("p", { className: "error", role: "alert" }, ...withCode(text));
}
