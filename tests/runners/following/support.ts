// Tests a program as the page does, in this process, and words the place of its fault.

import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { expect } from "vitest";
import { puzzleNamed } from "../../../www/model/engine/puzzles.ts";
import { describeLocation } from "../../../www/model/testing/location-words.ts";
import { type Outcome, TestRun } from "../../../www/model/testing/test-run.ts";
import { __follow, type Kind } from "../../../www/pkg/gridyard.js";
import { compile } from "../../../www/runner/javascript/compile.ts";
import { Recorder } from "../../../www/runner/javascript/recorder.ts";
import type {
  Place,
  ProgramFile,
  Project,
  RunRequest,
  RunResult,
} from "../../../www/runner/protocol.ts";
import type { Runner } from "../../../www/runner/runner.ts";
import { Python } from "../python.ts";

export const python = await Python.start();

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
  const description = puzzleNamed(puzzle);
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
    async ({ runs }) => __follow(puzzle, part, runs),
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

export const program = (name: string) =>
  readFileSync(new URL(`../../programs/${name}`, import.meta.url), "utf8");

/** One of tests/programs, with a fault put in if one is given. */
export function followed(puzzle: Kind, part: number, name: string, right = "", wrong = "") {
  const source = program(name);
  expect(source).toContain(right);
  const text = source.replace(right, () => wrong);
  return follow(puzzle, part, text, name.endsWith(".py") ? python : undefined);
}

export const starting = (text: string) => expect.stringMatching(`^${text.replace(/\W/g, "\\$&")}`);

export const project = (...paths: string[]) =>
  paths.map((path) => ({ path, text: program(`../verdicts/${path}`) }));

/** A script in part 1, without the checker. The first input is the failing one. */
export function faultOn(puzzle: Kind, text: string, inputs: string[]) {
  const runs = inputs.map((input) => {
    const recorder = new Recorder([], { kind: "variables" }, () => {});
    const output = runScript({ files: [{ path: "a.js", text }], main: "a.js" }, input, recorder);
    const [printed, recording] = [output.trim().split(" ").at(-1), recorder.finish()];
    return { input, printed, recording, isRight: false, hasCrashed: false };
  });
  const location = { ...__follow(puzzle, 1, runs), views: {} };
  const words = describeLocation(location, undefined, puzzleNamed(puzzle), 1);
  const code = text.split("\n")[(words.stack[0]?.line ?? 0) - 1]?.trim();
  const { board, fault } = location;
  return {
    ...words,
    code,
    what: fault?.what,
    variables: board?.variables,
    caption: fault?.caption,
  };
}
