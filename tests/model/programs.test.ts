// The parts of "Test my program" that need no sandbox.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { programIn } from "../../www/model/documents/program.ts";
import { puzzleNamed } from "../../www/model/engine/puzzles.ts";
import { likeliestMain, readDropped } from "../../www/model/testing/dropped-files.ts";
import { detectLanguage, languageOfFile } from "../../www/model/testing/language.ts";
import { substitutionsIn } from "../../www/model/testing/typed-input.ts";
import { programSuffix } from "../../www/model/workspace/sharing.ts";
import { compile } from "../../www/runner/javascript/compile.ts";
import { Recorder } from "../../www/runner/javascript/recorder.ts";
import type { Script, Site } from "../../www/runner/javascript/script.ts";

const PROGRAMS = new URL("../programs/", import.meta.url);
const [MAP, MOVES] = ["#####\n#@O.#\n#####", "<>>"];

test("a program's language is known from its text alone", () => {
  for (const name of readdirSync(PROGRAMS, { recursive: true, encoding: "utf8" }).filter((it) =>
    it.includes("."),
  ))
    expect(detectLanguage(readFileSync(new URL(name, PROGRAMS), "utf8")), name).toBe(
      languageOfFile(name),
    );
  const others = {
    Go: "package main\n\nfunc main() {\n\tx := 1\n}",
    "C++": "#include <vector>\nint main() { return 0; }",
    Java: "class A {\n  public static void main(String[] a) { System.out.println(1); }\n}",
  };
  for (const [name, source] of Object.entries(others))
    expect(detectLanguage(source)).toMatchObject({ name });
  expect(detectLanguage("def f(:\n    return 1\nfor x in y:\n    print(x)")).toBe("python");
});

test("an input that is typed into the code gives way to a file of the same shape", () => {
  const file = (section: string) => `open("input.txt").read().strip()${section}`;
  const sources = (source: string) =>
    substitutionsIn(source, "python", "warehouse").map((it) => it.source);
  expect(sources(`a = """\n${MAP}\n\n${MOVES}\n"""`)).toEqual([
    `a = ("\\n" + ${file("")} + "\\n")`,
  ]);
  expect(sources(`a = '''${MAP}'''\nb = "${MOVES}"`)).toEqual([
    `a = ${file('.split("\\n\\n")[0]')}\nb = ${file('.split("\\n\\n")[1]')}.replace("\\n", "")`,
  ]);
  expect(sources(`print("no input here at all")`)).toEqual([]);
});

describe("dropped files", () => {
  const dropped = (paths: string[]) => paths.map((path) => ({ path, file: new Blob(["text"]) }));

  test("keep no real input and no login", async () => {
    const paths = [
      "a/15.py",
      "a/input.txt",
      "a/example.txt",
      "a/session.txt",
      "a/.env",
      "a/.git/HEAD",
    ];
    expect(await readDropped(dropped(paths))).toEqual([
      { path: "a/15.py", text: "text" },
      { path: "a/input.txt", text: "" },
      { path: "a/example.txt", text: "text" },
    ]);
  });

  test("are decoded as an input is, with a warning for each that does not decode", async () => {
    const files = Object.entries({
      "marked.py": Buffer.from("\ufeffx = '📦'\r\n", "utf16le"),
      "old.py": Buffer.from("# Franti\x9aek", "latin1"),
      "unmarked.py": Buffer.from("x = 1", "utf16le"),
    }).map(([path, bytes]) => ({ path, file: new Blob([bytes]) }));
    const warnings: string[] = [];
    expect(await readDropped(files, ({ message }) => warnings.push(message))).toEqual([
      { path: "marked.py", text: "x = '📦'\n" },
      { path: "old.py", text: "# Franti\ufffdek" },
    ]);
    expect(warnings.sort()).toEqual([
      "old.py was not read exactly",
      expect.stringMatching(/^unmarked.py was left out: .*no byte order mark/),
    ]);
  });

  test("are searched for the day's program", () => {
    const paths = [
      "2015/day15.py",
      "2024/day1.py",
      "2024/15/utils.py",
      "2024/15/part1.py",
      "2024/15/part2.py",
    ];
    const files = paths.map((path) => ({ path, text: "" }));
    expect(likeliestMain(files, puzzleNamed("warehouse"), 2)?.path).toBe("2024/15/part2.py");
  });
});

test("a program in a link is read back, unless a path leads out of its folder", () => {
  const program = { source: "from grid import *", helpers: [{ path: "grid.py", text: "x = 1" }] };
  expect(programIn(`#2.AAAA${programSuffix(program, "sand")}, thanks`)).toEqual(program);
  const escaping = { source: "", helpers: [{ path: "../lib/os.py", text: "" }] };
  expect(() => programIn(programSuffix(escaping, "sand"))).toThrow("damaged");
});

test("instrumenting a script changes neither what it does nor its lines", () => {
  const text = `
    const log = new Array
    outer: for (let i = 0; i < 3; i++) for (const j of [0, 1]) if (j) continue outer; else log.push(i)
    do log.push("once"); while (false)
    class A { #x = 1; get x() { return this.#x } static of = (n = () => log.push("default")) => n() }
    class B extends A { constructor() { log.push("early"); super() } }
    function* count() { for (let i = 0; ; i++) yield i }
    const [first, second] = count(), make = () => ({ made: log.push(new B().x) })
    switch (second) { case 1: let x = 5; log.push(x); case 2: log.push(hoisted()); break; default: log.push("no") }
    function hoisted() { try { throw 1 } catch { return "caught" } finally { log.push("finally") } }
    undeclared = first; A.of(); log.push(make().made, undeclared)
    if (first) {} else if (second) ; else log.push("never")
    module.exports = log`;
  const run = (sites?: Site[]) => {
    const { code: script } = compile({ path: "a.js", text }, { sites }) as Script;
    const module = { exports: [] };
    const recorder = sites && new Recorder(sites, { kind: "variables" }, () => {});
    // biome-ignore lint/security/noGlobalEval: the script is this test's own
    globalThis.eval(script)(
      {},
      null,
      module,
      "",
      "",
      { declare() {}, weigh: Object },
      recorder?.enterScript("a.js"),
    );
    const line = script.split("\n").findIndex((it) => it.includes("module.exports"));
    return { log: module.exports, line, events: recorder?.finish().events.length };
  };
  const log = [0, 1, 2, "once", 5, "finally", "caught", "default", "early", 1, 10, 0];
  expect(run()).toEqual({ log, line: 12 });
  expect(run([])).toEqual({ log, line: 12, events: expect.any(Number) });
});
