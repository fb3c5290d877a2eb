// Tests a program as the page does, in this process, and words the place of its fault.

import { describeLocation } from "../../www/model/testing/location-words.ts";
import { type Outcome, TestRun } from "../../www/model/testing/test-run.ts";
import { __puzzles, type Kind } from "../../www/pkg/gridyard.js";
import { compile } from "../../www/runner/javascript/compile.ts";
import { Recorder } from "../../www/runner/javascript/recorder.ts";
import type { Site } from "../../www/runner/javascript/script.ts";
import type { RunRequest, RunResult } from "../../www/runner/protocol.ts";
import type { Runner } from "../../www/runner/runner.ts";
import type { Python } from "./python.ts";

type Run = (request: RunRequest) => RunResult;

/** A script that needs only `fs.readFileSync` and `console.log`, and ends by itself. */
function scriptRun(text: string): Run {
  return ({ input, observe }) => {
    const sites: Site[] = [];
    const script = compile({ path: "main.js", text }, observe && sites);
    if ("cause" in script) throw new Error(script.message);
    let output = "";
    const console = { log: (...words: unknown[]) => (output += `${words.join(" ")}\n`) };
    const recorder = observe && new Recorder(sites, observe, () => {});
    const hooks = { declare() {}, weigh: (array: unknown) => array };
    const require = () => ({ readFileSync: () => input });
    const main = new Function("console", `return ${script.code}`)(console);
    main({}, require, {}, "", "", hooks, recorder?.enterScript("main.js"));
    const recording = recorder?.finish();
    return { output, errors: "", readFrom: "input.txt", ending: "finished", recording };
  };
}

/** With no `python`, it is a script. */
export async function follow(puzzle: Kind, part: number, text: string, python?: Python) {
  python?.load(text);
  const run: Run = python ? (request) => python.run(request, request.way) : scriptRun(text);
  const runner: Runner = {
    async load() {},
    run: async (request) => ({ ...run(request), milliseconds: 0 }),
    close() {},
  };
  const main = python ? "main.py" : "main.js";
  const description = __puzzles().find(({ id }) => id === puzzle);
  if (!description) throw new Error(`there is no puzzle ${puzzle}`);
  const subject = { puzzle, part, own: undefined, earlierFailure: undefined, choices: {} };
  const stop = new AbortController();
  let outcome: Outcome | undefined;
  await new TestRun(
    runner,
    python ? "python" : "javascript",
    { files: [{ path: main, text }], main },
    description,
    subject,
    stop.signal,
    { onProgress() {}, onOutcome: (it) => (outcome = it) },
  ).run();
  const { location, verdict } = outcome ?? {};
  const words = describeLocation(location, verdict?.crash, description, part);
  const code = text.split("\n")[Number(words.line) - 1]?.trim();
  return { ...words, code, location, verdict, input: verdict?.counterexample?.case.input };
}
