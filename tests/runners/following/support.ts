// Tests a program as the page does, in this process, and words the place of its fault.

import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { expect } from "vitest";
import { puzzleNamed } from "../../../www/model/engine/puzzles.ts";
import { searchForFix } from "../../../www/model/testing/fixes/search.ts";
import type { Location } from "../../../www/model/testing/locate.ts";
import { describeLocation } from "../../../www/model/testing/location-words.ts";
import { type Outcome, TestRun } from "../../../www/model/testing/test-run.ts";
import { __follow, type Kind } from "../../../www/pkg/gridyard.js";
import { compile } from "../../../www/runner/javascript/compile.ts";
import { recorderFor } from "../../../www/runner/javascript/focus.ts";
import { Recorder } from "../../../www/runner/javascript/recorder.ts";
import type {
  Crash,
  Place,
  ProgramFile,
  Project,
  RunRequest,
  RunResult,
} from "../../../www/runner/protocol.ts";
import type { Runner } from "../../../www/runner/runner.ts";
import { Python } from "../python.ts";

export const python = await Python.start();

const MOST_TURNS = 200_000;

type Run = (request: RunRequest) => RunResult;

/** For a script that needs only its own files, `fs.readFileSync` and `console.log`. Gives what it printed. */
export function runScript(
  { files, main }: Project,
  input: string,
  recorder?: Recorder,
  changed?: ProgramFile,
  notesPasses = false,
): string {
  let output = "";
  const log = (...words: unknown[]) => {
    recorder?.notePrint(words.join(" "));
    output += `${words.join(" ")}\n`;
  };
  let turns = 0;
  const turn = () => {
    if (++turns > MOST_TURNS) throw new Error("it is endless");
  };
  const load = (name: string) => {
    const file = files.find(({ path }) => path === name || `./${parse(path).name}` === name);
    if (!file) return { __esModule: true, readFileSync: () => input };
    const script =
      changed?.path === file.path
        ? compile(changed, { guardsLoops: true })
        : compile(file, { sites: recorder?.sites, notesPasses });
    if ("cause" in script) throw new Error(script.message);
    const exports = { __esModule: true };
    const define = (getters: Record<string, () => unknown>) => {
      for (const [name, get] of Object.entries(getters))
        Object.defineProperty(exports, name, { get });
    };
    const hooks = { declare() {}, weigh: (array: unknown) => array, export: define, turn };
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
  return ({ input, observe, changed }) => {
    const recorder = observe && recorderFor([], observe, () => {});
    const printed = { output: "", errors: "", readFrom: "input.txt" };
    try {
      printed.output = runScript(project, input, recorder, changed, Boolean(observe?.focus));
    } catch (thrown) {
      if (!changed) throw thrown;
      return {
        ...printed,
        ending: "crashed",
        crash: { cause: "error", message: String(thrown), name: "", stack: [] },
      };
    }
    return { ...printed, ending: "finished", recording: recorder?.finish() };
  };
}

/** With no `python`, it is a script. The first of several files is the entry. */
export function prepare(
  puzzle: Kind,
  part: number,
  source: string | ProgramFile[],
  python?: Python,
) {
  const files =
    typeof source === "string" ? [{ path: python ? "main.py" : "main.js", text: source }] : source;
  const project = { files, main: files[0]?.path ?? "" };
  python?.interpreter.load(project);
  // The machine may be busy, and no test may depend on that.
  const patiently = (it: RunRequest) => ({ ...it, timeLimit: Math.max(it.timeLimit, 3_000) });
  const run: Run = python ? (it) => python.run(patiently(it), it.way) : scriptRun(project);
  const runner: Runner = {
    loaded: new Set(),
    async load() {},
    run: async (request) => ({ ...run(request), milliseconds: 0 }),
    close() {},
  };
  const subject = { puzzle, part, own: undefined, earlierFailure: undefined, choices: {} };
  return { project, runner, subject };
}

export async function fixFor(puzzle: Kind, part: number, source: string, python?: Python) {
  const { input: earlierFailure, marks } = await follow(puzzle, part, source, python);
  const { project, runner, subject } = prepare(puzzle, part, source, python);
  const language = python ? "python" : "javascript";
  return searchForFix(
    runner,
    {
      project,
      language,
      marks,
      puzzle: puzzleNamed(puzzle),
      subject: { ...subject, earlierFailure },
    },
    new AbortController().signal,
    () => {},
  );
}

export async function follow(
  puzzle: Kind,
  part: number,
  source: string | ProgramFile[],
  python?: Python,
) {
  const { project, runner, subject } = prepare(puzzle, part, source, python);
  const stop = new AbortController();
  let outcome: Outcome | undefined;
  await new TestRun(
    runner,
    python ? "python" : "javascript",
    project,
    puzzleNamed(puzzle),
    subject,
    stop.signal,
    { onProgress() {}, onOutcome: (it) => (outcome = it) },
    async ({ runs }) => __follow(puzzle, part, runs),
  ).run();
  const { location, verdict } = outcome ?? {};
  const words = wordsFor(location, verdict?.crash, puzzle, project.files);
  return { ...words, location, verdict, input: verdict?.counterexample?.case.input };
}

/** With the code of the line that is blamed, and of each that is marked. */
export function wordsFor(
  location: Location | undefined,
  crash: Crash | undefined,
  puzzle: Kind,
  files: ProgramFile[],
) {
  const words = describeLocation(location, crash, puzzleNamed(puzzle));
  const codeAt = ({ file, line }: Place) =>
    files
      .find(({ path }) => path === file)
      ?.text.split("\n")
      [line - 1]?.trim();
  return { ...words, code: words.stack.map(codeAt)[0], marked: words.marks.map(codeAt) };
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
  const words = describeLocation(location, undefined, puzzleNamed(puzzle));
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
