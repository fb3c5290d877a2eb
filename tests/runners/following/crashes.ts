// A crash is given its true move and its true callers, or none.

import { describe, expect, test } from "vitest";
import { __follow } from "../../../www/pkg/gridyard.js";
import { Recorder } from "../../../www/runner/javascript/recorder.ts";
import type { Recording } from "../../../www/runner/protocol.ts";
import { INPUT } from "../python.ts";
import { followed, program, python, runScript, starting } from "./support.ts";

test("a board is followed to the move in which it crashes", async () => {
  const assignment = "self.x, self.y = first";
  const found = await followed(
    "warehouse",
    1,
    "warehouse_sets.py",
    assignment,
    `${assignment}[0] + 0 // (dy + 1), first[1]`,
  );
  expect(found).toMatchObject({ step: "1", code: expect.stringContaining("0 //") });
  expect(found.stack.map(({ line }) => line)).toEqual([23, 30]);
});

test("a program that crashes after its recording has run out is given the true move", async () => {
  const found = await followed("warehouse", 1, "faulty/late_crash.py");
  expect(found).toMatchObject({ step: "1001", code: starting("trail[") });
});

describe("a call", () => {
  /** The line that each function was first called from. */
  function callers({ sites = [], calls = [], events = [] }: Partial<Recording> = {}) {
    const openings = events.filter(([kind]) => kind === "open").toReversed();
    const lineOf = (call: number) => sites[calls[call]?.[1] ?? -1]?.line;
    return Object.fromEntries(openings.map(([, site, call]) => [sites[site]?.name, lineOf(call)]));
  }

  test("in Python is not put down to a generator that has yielded", () => {
    python.load("def cells():\n    yield 1\ndef use(it):\n    pass\n[use(it) for it in cells()]");
    expect(callers(python.run({ observe: { kind: "variables" } }).recording)).toEqual({ use: 5 });
  });

  test("in a script is not put down to a generator, or to a script that has ended", async () => {
    const text = `function* cells() { yield 1; }
      function use() {}
      Array.from(cells(), use);
      Promise.resolve().then(function later() {});`;
    const recorder = new Recorder([], { kind: "variables" }, () => {});
    runScript({ files: [{ path: "main.js", text }], main: "main.js" }, "", recorder);
    await Promise.resolve();
    expect(callers(recorder.finish())).toEqual({ use: 3, later: undefined });
  });
});

test("a recording that a program has spoilt gives no finding", () => {
  const { recording } = python.load("x = [1, 2]").run({ observe: { kind: "variables" } });
  const run = { input: INPUT, isRight: false, hasCrashed: false };
  expect(__follow("guard", 1, [{ ...run, recording }]).hasBoard).toBe(true);
  for (const spoilt of [{ values: [["list", "", [0]]] }, { calls: [[0, 0]] }, { sites: [] }]) {
    const runs = [{ ...run, recording: { ...recording, ...spoilt } }];
    expect(__follow("guard", 1, runs)).toMatchObject({ board: null, fault: null, stoppedAt: [] });
  }
});

test("a crash is put in no move if it is not known which turn it was in", () => {
  const source = program("warehouse_sets.py");
  python.load(source.replace("self.x, self.y = first", "self.x, self.y = first; 0 // (dy + 1)"));
  const input = "#######\n#.....#\n#@O...#\n#######\n\n>>^\n";
  const { recording } = python.run({ input, observe: { kind: "variables" } });
  const faultIf = (isCutShort: boolean) => {
    const run = {
      input,
      recording: { ...recording, isCutShort, ...(isCutShort && { lastTurns: [] }) },
      isRight: false,
      hasCrashed: true,
    };
    return __follow("warehouse", 1, [run]).fault;
  };
  expect(faultIf(false)).toMatchObject({ step: 3, what: { kind: "crash" } });
  expect(faultIf(true)).toBeNull();
});
