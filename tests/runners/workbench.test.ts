// A finding with its program: what it names, how long it lasts, and what a link takes of it.

import { expect, test } from "vitest";
import { EXAMPLES } from "../../www/model/testing/examples/index.ts";
import { helpLink } from "../../www/model/testing/help-link.ts";
import { Browser } from "../model/support/browser.ts";
import { read } from "../model/support/inputs.ts";
import { present } from "../model/support/present.ts";
import { Bench, INPUTS } from "./bench.ts";

const SOLVER = read("programs/warehouse_sets.py");
const FAULTY = SOLVER.replace("last in self.walls", "first in self.walls");
const lineOf = (source: string, text: string) =>
  source.slice(0, source.indexOf(text)).split("\n").length;

test("a fault in a helper is named with its file, sent with what ran, and mended there", async () => {
  const bench = await Bench.open("warehouse");
  const { editor, programs, staleness } = bench.test;
  editor.pasteEntry(
    "from setup import (\n    settings,\n)\n__import__(settings['name'])\n# import diary",
  );
  await bench.add({
    "setup.py": "import json  # not aocd\nsettings = json.load(open('config/names.json'))",
    "names.json": '{"name": "solver"}',
    "solver.py": FAULTY,
    "diary.py": "secret = 1",
    "input.txt": "mine",
  });
  await bench.expectVerdict(undefined, /^Wrong answer/);
  expect(bench.test.language.value).toBe("python");
  expect(bench.finding.words.line).toBe(`${lineOf(FAULTY, "self.boxes.add")} of solver.py`);

  expect(helpLink(bench.finding).contents).toBe("the failing input, and none of your code");
  const { fragment, contents } = helpLink(bench.finding, programs.draft.value);
  expect(contents).toBe("the failing input, program.py, setup.py, names.json and solver.py");
  const reader = new Bench(await new Browser().openTab(fragment));
  const { "diary.py": _, "input.txt": __, ...loaded } = bench.files;
  expect(reader.files).toEqual(loaded);
  expect([reader.tab.text, reader.test.finding.value]).toEqual([bench.finding.failing, undefined]);

  editor.open("solver.py");
  editor.edit(SOLVER, false);
  expect(staleness.value).toBe("program");
  expect(helpLink(bench.finding, programs.draft.value).fragment).toBe(fragment);
  await bench.expectVerdict(undefined, /^Right on all \d\d inputs/);
  expect(bench.finding.verdict.notes).toContain("It now passes the input that failed last time.");
  expect([bench.finding.own?.result, staleness.value]).toEqual(["Right", undefined]);
  expect([bench.tab.text, bench.tab.workspace.listWork().length]).toEqual([INPUTS.warehouse, 1]);
});

test("a finding outlasts a reload, belongs to its part, and is stale while anything differs", async () => {
  const first = await Bench.open("warehouse");
  const stuck = SOLVER.replace("if last in self.walls", "if last in self.walls or first != last");
  await first.expectVerdict(stuck, /^Wrong answer/);
  const { finding } = first;
  expect(finding.words).toMatchObject({
    step: "1",
    line: String(lineOf(stuck, "or first != last")),
  });
  const branch = finding.fault?.stops.findLast(({ outcome }) => outcome !== null);
  expect([finding.fault?.isOmission, branch?.outcome, branch?.stack[0]?.line]).toEqual([
    true,
    true,
    lineOf(stuck, "or first != last"),
  ]);

  const { tab, test: again } = new Bench(await first.tab.reload());
  expect([again.finding.value, again.staleness.value]).toEqual([finding, undefined]);
  tab.session.switchPart(2);
  expect(again.finding.value).toBeUndefined();
  tab.session.switchPart(1);
  again.editor.edit(`${stuck} `, false);
  expect(again.staleness.value).toBe("program");
  again.editor.edit(stuck, false);
  expect(again.staleness.value).toBeUndefined();
  again.choose({ arguments: "real" });
  expect(again.staleness.value).toBe("program");
  again.choose({ arguments: "" });
  tab.intake.type(tab.text.replace("^>>", "^>"));
  expect([again.finding.value, again.staleness.value]).toEqual([finding, "input"]);

  for (const other of [{ ...finding, format: 2 }, { ...finding, fault: { of: "time" } }, "?"]) {
    tab.document.attach("finding-1", JSON.stringify(other));
    const later = new Bench(tab);
    expect([later.test.finding.value, later.files]).toEqual([undefined, { "program.py": stuck }]);
  }
});

test("a link says so when the input that fails is the user's own", async () => {
  const bench = await Bench.open("warehouse");
  const onlyOwn = `if open("input.txt").read() == ${JSON.stringify(INPUTS.warehouse)}:\n    print("Part 1: 7")\n    exit()\n`;
  await bench.expectVerdict(onlyOwn + SOLVER, /^Wrong answer.* it gives 7,/);
  expect(helpLink(bench.finding).contents).toBe("your own puzzle input, and none of your code");
});

test("beside an example, the user's own input is still the one that is tried", async () => {
  const bench = await Bench.open("warehouse");
  const example = present(EXAMPLES.find(({ language }) => language === "python"));
  await bench.test.tryExample(example);
  expect(bench.verdict).toMatch(/^Wrong answer/);
  expect(bench.finding.failing).toMatch(/\n<v<\^\n$/);
  expect(bench.finding.words).toMatchObject({
    step: "4",
    line: String(lineOf(example.source, "grid[y + dy][column + dx] =")),
  });
  expect(bench.tab.text).not.toBe(INPUTS.warehouse);
  expect(bench.finding.own).toEqual({
    result: expect.stringMatching(/^(Right|Wrong)$/),
    detail: expect.stringContaining("“Your warehouse”"),
  });
});

test("a program that fails only on the last newline of the pasted input is told so", async () => {
  const bench = await Bench.open("warehouse");
  const needy = `assert not open("input.txt").read().endswith("\\n")\n${SOLVER}`;
  await bench.expectVerdict(needy, /^Right/);
  expect(bench.finding.own).toEqual({
    result: "Right only once it is changed",
    detail: expect.stringContaining("as you pasted it, your program fails. Strip that newline"),
  });
});
