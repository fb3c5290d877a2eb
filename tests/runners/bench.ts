// "Test my program" in one tab, with the real Python in this process in place of the sandbox.

import { setImmediate } from "node:timers/promises";
import { expect } from "vitest";
import { ProgramTest } from "../../www/model/testing/program-test.ts";
import type { Project, RunRequest } from "../../www/runner/protocol.ts";
import type { RunControl, Runner, TimedResult } from "../../www/runner/runner.ts";
import { openTab, type Tab } from "../model/support/browser.ts";
import { read } from "../model/support/inputs.ts";
import { present } from "../model/support/present.ts";
import { Python } from "./python.ts";

export const INPUTS: Record<string, string> = {
  warehouse: "######\n#....#\n#.OO.#\n#.@O.#\n#....#\n######\n\n^>>v<\n",
  sand: "496,5 -> 496,8 -> 503,8 -> 503,6\n499,3 -> 502,3\n",
  guard: "..#...\n.....#\n......\n......\n..^...\n......\n",
  elevator: read("../crate/puzzles/elevator/examples/three-pairs.txt"),
};

class LocalPython implements Runner {
  readonly loaded = new Set<string>();
  private python: Python | undefined;
  private project: Project = { files: [], main: "" };

  async load(project: Project): Promise<void> {
    this.project = project;
    this.loaded.clear();
    this.python?.interpreter.load(project);
  }

  async run(request: RunRequest, control: RunControl): Promise<TimedResult> {
    await setImmediate();
    control.signal.throwIfAborted();
    if (!this.python) {
      this.python = await Python.start();
      this.python.interpreter.load(this.project);
    }
    const startedAt = performance.now();
    const result = this.python.interpreter.run(request, (reply) => {
      for (const path of "loaded" in reply ? reply.loaded : []) this.loaded.add(path);
    });
    if (result.isSpent) this.close();
    if (result.ending === "answered" && !control.isAnswered?.(result))
      return this.run({ ...request, awaited: undefined }, control);
    return { ...result, milliseconds: performance.now() - startedAt };
  }

  close(): void {
    this.python = undefined;
  }
}

const python = new LocalPython();

export class Bench {
  readonly test: ProgramTest;

  constructor(readonly tab: Tab) {
    this.test = new ProgramTest(tab.workspace, async () => python);
  }

  static async open(puzzle: string, part = 1): Promise<Bench> {
    const tab = await openTab();
    tab.paste(present(INPUTS[puzzle]));
    tab.session.switchPart(part);
    return new Bench(tab);
  }

  get finding() {
    return present(this.test.finding.value);
  }

  /** As the page words it. */
  get verdict(): string {
    const { kind, summary } = this.finding.verdict;
    return `${kind}${kind === "Cannot test" ? ":" : ""} ${summary.replaceAll("`", "")}`;
  }

  /** The text of each file, by its path. */
  get files(): Record<string, string> {
    return Object.fromEntries(this.test.editor.project.value.files.map((it) => [it.path, it.text]));
  }

  add(files: Record<string, string | Uint8Array>): Promise<void> {
    const dropped = Object.entries(files).map(([path, content]) => ({
      path,
      file: new Blob([Buffer.from(content)]),
    }));
    return this.test.editor.add(dropped);
  }

  async expectVerdict(source: string | undefined, verdict: RegExp): Promise<void> {
    if (source !== undefined) this.test.editor.pasteEntry(source);
    await this.test.run();
    expect(this.verdict).toMatch(verdict);
  }
}
