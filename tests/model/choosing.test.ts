// Which day a text is taken for, where it could be many days'.

import { expect, test } from "vitest";
import { momentOf } from "../../www/embed/source.ts";
import { searchPuzzles } from "../../www/model/engine/puzzle-search.ts";
import { allPuzzles } from "../../www/model/engine/puzzles.ts";
import { Offers } from "../../www/model/workspace/offers.ts";
import { Simulation, solve } from "../../www/pkg/gridyard.js";
import { openTab, type Tab } from "./support/browser.ts";
import { CAVE, ROOM } from "./support/inputs.ts";

const POINTS = "499,3\n500,3\n501,3\n";
const puzzleOf = (tab: Tab) => tab.session.openPart.value?.puzzle.id;

test("a doubtful text is kept and asked about, even over an open cave, until its day is named", async () => {
  let tab = await openTab();
  tab.paste(CAVE);
  tab.intake.paste(POINTS, { before: CAVE, after: "" });
  tab = await tab.reload();
  expect([tab.text, puzzleOf(tab)]).toEqual([POINTS, undefined]);
  expect(tab.session.problem.value?.candidates).toContain("sand");
  tab.session.readDraftAs("sand");
  tab = await tab.reload();
  expect([tab.text, puzzleOf(tab), tab.session.problem.value]).toEqual([POINTS, "sand", undefined]);
});

test("a chosen day takes a doubtful text, until another puzzle is on the board", async () => {
  const tab = await openTab();
  await tab.workspace.dayChoice.choose("sand");
  tab.paste("not an input\nof any\nday\n");
  tab.paste(POINTS);
  expect([tab.text, puzzleOf(tab)]).toEqual([POINTS, "sand"]);
  tab.paste(ROOM);
  expect(puzzleOf(tab)).toBe("warehouse");
  tab.paste(POINTS);
  expect(puzzleOf(tab)).toBeUndefined();
  await tab.workspace.dayChoice.choose("sand");
  expect([tab.text, puzzleOf(tab)]).toEqual([POINTS, "sand"]);
});

test("a chosen day says what is wrong with a text that shows no day, or opens it", async () => {
  const tab = await openTab();
  await tab.workspace.dayChoice.choose("maze");
  tab.paste("#######\n#....E#\n#.#.#.#\n#...\n");
  expect(tab.session.problem.value?.message).toMatch(/^this row /);
  await tab.workspace.dayChoice.choose("carts");
  tab.paste("|\nv\n|\n|\n|\n^\n|\n");
  expect([puzzleOf(tab), tab.session.problem.value]).toEqual(["carts", undefined]);
});

test("a day's address opens that day, and an unknown one says so", async () => {
  const tab = await openTab();
  for (const [day, puzzle] of [
    ["2022-14", "sand"],
    ["2024-06", "guard"],
    ["warehouse", "warehouse"],
  ]) {
    await tab.workspace.dayChoice.openAddress({ day });
    expect([puzzleOf(tab), tab.workspace.dayChoice.puzzle.value]).toEqual([puzzle, puzzle]);
  }
  await tab.workspace.dayChoice.openAddress({ day: "2015-1" });
  expect(tab.player.notices.shown.value[0]?.text).toContain("does not have that day");
});

test("naming the puzzle of an unrecognised text shows what is wrong with it", async () => {
  const tab = await openTab();
  tab.paste("..#..\n.....\n#....\n");
  expect(tab.session.problem.value?.message).toContain("none of the puzzles");
  expect(new Offers(tab.workspace).isUnrecognised.value).toBe(true);
  tab.session.readDraftAs("guard");
  expect(tab.session.problem.value?.message).toContain("no guard");
});

test("the catalog finds a puzzle by its name, its date or a word of its rules", () => {
  for (const query of ["SAND", "2022-14", "2022 day 14", "grain", "cav"])
    expect(
      searchPuzzles(query).map(({ id }) => id),
      query,
    ).toContain("sand");
  expect(searchPuzzles("2024 day 6").map(({ id }) => id)).toEqual(["guard"]);
  expect(searchPuzzles("Day 9: Rope Bridge").map(({ id }) => id)).toEqual(["rope"]);
  expect(searchPuzzles("2015")).toEqual([]);
  const years = searchPuzzles("").map(({ year }) => year);
  expect(years).toEqual(
    allPuzzles()
      .map(({ year }) => year)
      .sort((a, b) => b - a),
  );
});

test("the module and the component take a puzzle, and excuse no cut-off text for it", () => {
  expect([POINTS].map((text) => solve(text))).toMatchObject([{ error: { candidates: ["sand"] } }]);
  expect(solve(POINTS, "2022-14")).toMatchObject({ year: 2022, day: 14, part1: 1 });
  expect(new Simulation(POINTS, 1, "sand").length()).toBe(1);
  const source = { link: null, part: null, puzzle: "2022-14" };
  expect(momentOf({ ...source, text: POINTS }).doc.puzzle).toBe("sand");
  const cut = `${POINTS}(2 more lines)\n`;
  expect(solve(cut, "sand")).toHaveProperty("error");
  expect(() => momentOf({ ...source, text: cut })).toThrow("cut off");
});
