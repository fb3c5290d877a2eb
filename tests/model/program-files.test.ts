// A program as a set of files, of which none is lost by mistake.

import { expect, test } from "vitest";
import type { Fault } from "../../www/model/testing/finding.ts";
import { movedLine } from "../../www/model/testing/project.ts";
import {
  partingStop,
  theirFigures,
  theirWalk,
  withOurSigns,
} from "../../www/model/testing/stepping.ts";
import { Bench, INPUTS } from "../runners/bench.ts";
import { Browser } from "./support/browser.ts";
import { present } from "./support/present.ts";

const FILES = { "program.py": "import utils", "utils.py": "x = 1", "grid.py": "y = 2" };

async function benchWithFiles() {
  const bench = await Bench.open("guard");
  const { "program.py": entry, ...helpers } = FILES;
  bench.test.editor.pasteEntry(entry);
  await bench.add(helpers);
  return bench;
}

test("a helper is mended in its tab, and any file can be the entry", async () => {
  const bench = await benchWithFiles();
  const { editor } = bench.test;
  expect(editor.tabs.value).toEqual(Object.keys(FILES));
  editor.open("utils.py");
  editor.edit("x = 3", true);
  expect(editor.project.value.main).toBe("program.py");
  editor.chooseEntry("grid.py");
  const again = new Bench(await bench.tab.reload());
  expect(again.files).toEqual({ ...FILES, "utils.py": "x = 3" });
  expect(again.test.editor.tabs.value[0]).toBe("grid.py");
});

test("a new or renamed file never takes another's place", async () => {
  const bench = await benchWithFiles();
  const { editor } = bench.test;
  for (const name of ["utils.py", "program.py", "utils.py/a.py", "../a.py", "", "input.txt"])
    expect([name, editor.create(name), bench.files]).toEqual([name, false, FILES]);
  expect(editor.create(" lib\\new.py ")).toBe(true);
  editor.edit("z = 1", false);
  expect([editor.rename("grid.py"), editor.rename("old.py")]).toEqual([false, true]);
  editor.open("program.py");
  editor.rename("main.py");
  await bench.add({ "program.py": "w = 1" });
  expect(editor.project.value.main).toBe("main.py");
  expect(bench.files).toEqual({
    ...FILES,
    ...{ "main.py": "import utils", "old.py": "z = 1", "program.py": "w = 1" },
  });
});

test("what a removal or a drop takes away can be brought back, at once or after a reload", async () => {
  const bench = await benchWithFiles();
  const { editor, programs } = bench.test;
  for (const [take, words] of [
    [() => editor.remove("utils.py"), "Removed utils.py."],
    [() => bench.add({ "grid.py": "y = 9" }), "Replaced grid.py."],
  ] as const) {
    await take();
    expect(bench.files).not.toEqual(FILES);
    expect(editor.loss.value?.what).toBe(words);
    programs.restore(present(editor.loss.value).before);
    expect([editor.loss.value, bench.files]).toEqual([undefined, FILES]);
  }
  await bench.add({ "day06.py": "print(6)" });
  const all = { ...FILES, "day06.py": "print(6)" };
  expect([editor.project.value.main, bench.files]).toEqual(["day06.py", all]);
  editor.remove();
  const again = new Bench(await bench.tab.reload());
  again.test.programs.restore(present(again.test.programs.earlier.value[0]).draft);
  expect(again.files).toEqual(all);
});

test("typing in a helper stores that file, and not the whole folder again", async () => {
  const bench = await benchWithFiles();
  await bench.add({ "table.py": "0,".repeat(100_000) });
  const stored = () => JSON.stringify(bench.tab.document.attachmentsOf("")).length;
  const before = stored();
  bench.test.editor.open("utils.py");
  for (let times = 0; times < 20; times++) bench.test.editor.edit(`x = ${times}`, times % 5 === 0);
  bench.test.editor.remove("grid.py");
  expect(stored() - before).toBeLessThan(3_000);
  expect(new Bench(await bench.tab.reload()).files).toEqual(bench.files);
});

test("helpers go to another input of their puzzle, and to another puzzle only when asked", async () => {
  const bench = await benchWithFiles();
  const { tab, test } = bench;
  tab.paste(present(INPUTS.sand));
  expect(bench.files).toEqual({ "program.py": "import utils" });
  tab.paste(present(INPUTS.guard).replace("..#", ".#."));
  expect(bench.files).toEqual(FILES);
  tab.paste(present(INPUTS.warehouse));
  test.programs.restore(present(test.programs.leftBehind.value));
  expect(bench.files).toEqual(FILES);
});

test("every version of a program outlasts a paste, a reload and a second tab", async () => {
  const browser = new Browser();
  const first = new Bench(await browser.openTab());
  first.tab.paste(present(INPUTS.warehouse));
  first.test.editor.edit("typed = 1", false);
  first.test.editor.edit("pasted = 2", true);
  const reloaded = new Bench(await first.tab.reload());
  await reloaded.tab.settle();
  const second = new Bench(await browser.openTab());
  second.test.editor.edit("#pasted = 2", false);
  reloaded.test.editor.edit("?pasted = 2", false);
  second.tab.close();
  const { draft, earlier } = new Bench(await reloaded.tab.reload()).test.programs;
  const sources = [draft.value, ...earlier.value.map((it) => it.draft)].map((it) => it.source);
  expect(sources.sort()).toEqual(["#pasted = 2", "?pasted = 2", "pasted = 2", "typed = 1"]);
});

test("a marked line is followed through an edit, or else dropped", () => {
  const moved = (now: string) =>
    [1, 2, 3].map((line) => movedLine("a\nb\nc", now.replaceAll(" ", "\n"), line));
  expect(moved("new a b c")).toEqual([2, 3, 4]);
  expect(moved("a mended c")).toEqual([1, 2, 3]);
  expect(moved("a c")).toEqual([1, undefined, 2]);
  expect(moved("x y b z")).toEqual([undefined, 3, undefined]);
});

const at = (x: number) => ({ x, y: 0 });
const lineAt = (line: number) => ({ file: "a.py", line, name: "" });
const FAULT: Fault = {
  ...{ of: "item", step: 1, lastAgreed: 0, isOmission: false, wrongCells: [], theirs: [] },
  area: { x: -1, y: 0, width: 4, height: 1 },
  right: [["#T.."]],
  stops: [12, 15, 20].map((until) => ({ stack: [lineAt(until)], outcome: null, until })),
  walks: {
    ours: [0, 1, 2].map(at),
    theirs: [
      [10, at(0)],
      [12, at(1)],
      [16, at(0)],
    ],
    partsAt: 2,
  },
};

test("their walk grows stop by stop, and parts from ours at one of them", () => {
  expect([0, 1, 2, 3].map((stop) => theirWalk(FAULT, stop).length)).toEqual([1, 2, 3, 3]);
  const walks = present(FAULT.walks ?? undefined);
  const endsEarly = { ...walks, theirs: walks.theirs.slice(0, 2) };
  expect(partingStop({ ...FAULT, walks: endsEarly }, [lineAt(20)])).toBe(2);
  const others = [walks, endsEarly, { ...walks, partsAt: null }, { ...walks, theirs: [] }];
  expect(others.map((it) => partingStop({ ...FAULT, walks: it }))).toEqual([
    2,
    1,
    undefined,
    undefined,
  ]);
});

test("their board has our kinds of track and cart, and its own halves of a wide box", () => {
  const tiles = [
    { role: "scenery", signs: "-|/" },
    { role: "piece", signs: "^>v<" },
    { role: "piece", signs: "[]" },
  ] as const;
  expect(withOurSigns(["--^^.[]"], ["/|>-[]."], [...tiles])).toEqual(["/|>^.[]"]);
  expect(withOurSigns(["^-^"], ["-><"], [...tiles])).toEqual([">-<"]);
});

test("their board has our figures, but for those that the program put elsewhere", () => {
  const figure = (sign: string, x: number) => ({
    sign: sign.charCodeAt(0),
    at: at(x),
    from: at(x),
  });
  const figures = [figure("H", 1), figure("T", 0)];
  expect(theirFigures(FAULT, ["#T.."], figures)).toEqual(figures);
  expect(theirFigures(FAULT, ["T..."], figures)).toEqual([figure("H", 1), figure("T", -1)]);
  expect(theirFigures(FAULT, ["##.."], figures)).toEqual([figure("H", 1)]);
});
