// Tests a program as the page does, in this process, and words the place of its fault.

import { parse } from "node:path";
import { describeLocation } from "../../www/model/testing/location-words.ts";
import { type Outcome, TestRun } from "../../www/model/testing/test-run.ts";
import { __puzzles, type Kind } from "../../www/pkg/gridyard.js";
import { compile } from "../../www/runner/javascript/compile.ts";
import { Recorder } from "../../www/runner/javascript/recorder.ts";
import type {
  Place,
  ProgramFile,
  Project,
  RunRequest,
  RunResult,
} from "../../www/runner/protocol.ts";
import type { Runner } from "../../www/runner/runner.ts";
import type { Python } from "./python.ts";

type Run = (request: RunRequest) => RunResult;

/** For a script that needs only its own files, `fs.readFileSync` and `console.log`. Gives what it printed. */
export function runScript({ files, main }: Project, input: string, recorder?: Recorder): string {
  let output = "";
  const log = (...words: unknown[]) => {
    recorder?.notePrint(words.join(" "));
    output += `${words.join(" ")}\n`;
  };
  const load = (name: string) => {
    const file = files.find(({ path }) => path === name || `./${parse(path).name}` === name);
    if (!file) return { __esModule: true, readFileSync: () => input };
    const script = compile(file, recorder?.sites);
    if ("cause" in script) throw new Error(script.message);
    const exports = { __esModule: true };
    const define = (getters: Record<string, () => unknown>) => {
      for (const [name, get] of Object.entries(getters))
        Object.defineProperty(exports, name, { get });
    };
    const hooks = { declare() {}, weigh: (array: unknown) => array, export: define };
    const code = new Function("console", `return ${script.code}`)({ log });
    const body = code(exports, load, {}, "", "", hooks, recorder?.enterScript(file.path));
    // A module is a generator, which pauses once.
    Array.from(body ?? []);
    return exports;
  };
  load(main);
  return output;
}

function scriptRun(project: Project): Run {
  return ({ input, observe }) => {
    const recorder = observe && new Recorder([], observe, () => {});
    const output = runScript(project, input, recorder);
    const recording = recorder?.finish();
    return { output, errors: "", readFrom: "input.txt", ending: "finished", recording };
  };
}

/** With no `python`, it is a script. The first of several files is the entry. */
export async function follow(
  puzzle: Kind,
  part: number,
  source: string | ProgramFile[],
  python?: Python,
) {
  const files =
    typeof source === "string" ? [{ path: python ? "main.py" : "main.js", text: source }] : source;
  const project = { files, main: files[0]?.path ?? "" };
  python?.interpreter.load(project);
  const run: Run = python ? (request) => python.run(request, request.way) : scriptRun(project);
  const runner: Runner = {
    async load() {},
    run: async (request) => ({ ...run(request), milliseconds: 0 }),
    close() {},
  };
  const description = __puzzles().find(({ id }) => id === puzzle);
  if (!description) throw new Error(`there is no puzzle ${puzzle}`);
  const subject = { puzzle, part, own: undefined, earlierFailure: undefined, choices: {} };
  const stop = new AbortController();
  let outcome: Outcome | undefined;
  await new TestRun(
    runner,
    python ? "python" : "javascript",
    project,
    description,
    subject,
    stop.signal,
    { onProgress() {}, onOutcome: (it) => (outcome = it) },
  ).run();
  const { location, verdict } = outcome ?? {};
  const words = describeLocation(location, verdict?.crash, description, part);
  const codeAt = ({ file, line }: Place) =>
    files
      .find(({ path }) => path === file)
      ?.text.split("\n")
      [line - 1]?.trim();
  const [code, marked] = [words.stack.map(codeAt)[0], words.marks.map(codeAt)];
  return { ...words, code, marked, location, verdict, input: verdict?.counterexample?.case.input };
}
