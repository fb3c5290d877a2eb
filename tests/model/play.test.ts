// Wins and who earned them, hidden answers, sharing, crashes, and players side by side.

import { expect, test } from "vitest";
import { firstLevel } from "../../www/model/documents/catalog.ts";
import { writeFile } from "../../www/model/documents/file.ts";
import { DocumentHistory } from "../../www/model/documents/history.ts";
import { readFile } from "../../www/model/documents/read-file.ts";
import { helperOf } from "../../www/model/play/board.ts";
import { PlayerModel } from "../../www/model/play/player-model.ts";
import { Recovery } from "../../www/model/workspace/recovery.ts";
import {
  boardAsText,
  fragmentFor,
  inputWithSteps,
  momentToShare,
} from "../../www/model/workspace/sharing.ts";
import { __panic } from "../../www/pkg/gridyard.js";
import { Browser, openTab, type Tab, TestPlatform } from "./support/browser.ts";
import { BUILDING, CAVE, FIRST_RIDE, FULL_A, LEVEL_1_SOLUTION, ROOM } from "./support/inputs.ts";
import { present } from "./support/present.ts";

const bestIn = (tab: Tab) => tab.store.bestFor(firstLevel().id)?.moves;

function replayLastMove(tab: Tab): void {
  tab.player.stepBy(-1);
  tab.drive("v");
  expect(tab.board.frame.won).toBe(true);
}

test("a win by hand is a best, and a worse one does not replace it", async () => {
  const tab = await openTab();
  tab.drive(LEVEL_1_SOLUTION);
  tab.session.restart();
  tab.drive(`<>${LEVEL_1_SOLUTION}`);
  expect(bestIn(await tab.reload())).toBe(7);
});

test("the engine's help outlasts a reload and a file, until play starts over", async () => {
  let tab = await openTab();
  tab.drive(">");
  tab.player.solve();
  await tab.settle();
  tab = await tab.reload();
  expect([tab.step, helperOf(tab.board)]).toEqual(["7/7", "engine"]);
  replayLastMove(tab);
  tab.workspace.createFromMoment(readFile(writeFile(momentToShare(tab.board, "moment"))), "own");
  replayLastMove(tab);
  expect([helperOf(tab.board), bestIn(tab)]).toEqual(["engine", undefined]);
  tab.session.restart();
  tab.drive(LEVEL_1_SOLUTION);
  expect([helperOf(tab.board), bestIn(tab)]).toEqual([undefined, 7]);
});

test("a building's plan is the engine's in either part, after a reload", async () => {
  let tab = await openTab();
  tab.paste(BUILDING);
  await tab.settle();
  tab.session.seek(11);
  tab.session.switchPart(2);
  tab = await tab.reload();
  tab.session.switchPart(1);
  await tab.settle();
  expect([tab.board.frame.won, helperOf(tab.board)]).toEqual([true, "engine"]);
});

test("Solve pressed while a building's plan is still being found plays it", async () => {
  const tab = await openTab();
  tab.paste(BUILDING);
  tab.player.solve();
  await tab.settle();
  expect(tab.step).toBe("11/11");
});

test("a solution from a link is no best", async () => {
  const author = await openTab();
  author.drive(LEVEL_1_SOLUTION);
  const link = fragmentFor(momentToShare(author.board, "moment").doc);
  expect(link).toMatch(/^#2\./);
  const reader = await new Browser().openTab(link);
  replayLastMove(reader);
  expect(bestIn(reader)).toBeUndefined();
});

test("hidden answers are masked however they are written, and nothing else is", async () => {
  const tab = await openTab();
  const { spoilers } = tab.player;
  tab.hidesAnswers.value = true;
  tab.paste(FULL_A);
  tab.session.seek(20_000);
  expect(spoilers.hides(1_426_558), "before the worker has answered").toBe(true);
  await tab.settle();
  expect(spoilers.text("1426558, not 1,470,311 or 14265580.")).toBe("?, not ? or 14265580.");
  tab.paste(CAVE);
  await tab.settle();
  expect(spoilers.text("Grain 49 of 129 rests at 500,49, on line 49.")).toBe(
    "Grain ? of ? rests at 500,49, on line 49.",
  );
  tab.hidesAnswers.value = false;
  expect(spoilers.text("49")).toBe("49");
});

test("with answers hidden, what is said of a trace keeps its places and loses its counts", async () => {
  const tab = await openTab();
  const { spoilers } = tab.player;
  const said = `12 missing grains: 497,8; 500,123 (rock); and 2 more. Read a list of 1,037 cells up to grain 7 of part 1, and a grain is at 500,123 instead.`;
  tab.paste(CAVE);
  expect(spoilers.withoutCounts(said)).toBe(said);
  tab.hidesAnswers.value = true;
  expect(spoilers.withoutCounts(said)).toBe(
    "At least one is missing: 497,8. Read a list of ? cells up to grain 7 of part 1, and a grain is at 500,123 instead.",
  );
});

test("an explanation stays beside the example that it opens, and the input that it came from", async () => {
  const tab = await openTab();
  const { debugging, workspace } = tab;
  const own = tab.paste(CAVE);
  debugging.ask({ guess: "50" });
  debugging.explain();
  await tab.settle();
  const explanation = present(debugging.explanation.value);
  debugging.openExample(
    present("value" in explanation ? explanation.value.mistakes[0] : undefined),
  );
  expect([tab.document.id === own, debugging.isOnExample.value]).toEqual([false, true]);
  expect([debugging.explanation.value, debugging.guess.value]).toEqual([explanation, "50"]);
  debugging.explain();
  await tab.settle();
  await workspace.resume(own);
  expect([debugging.explanation.value, debugging.isOnExample.value]).toEqual([explanation, false]);
  tab.paste(FULL_A);
  expect([debugging.explanation.value, debugging.guess.value]).toEqual([undefined, ""]);
});

test("copies hold every move at any step, and a board over the limit is not copied", async () => {
  const tab = await openTab();
  tab.paste(`${ROOM}\n>>^\n`);
  expect(inputWithSteps(tab.board)).toEqual({
    text: `${ROOM}\n>>^\n`,
    what: "the map and 3 moves",
  });
  tab.paste("-20000,10000 -> 20000,10000\n");
  expect(boardAsText(tab.board)).toEqual({
    refusal: expect.stringContaining("over the limit of 32 MiB"),
  });
});

test("an explanation keeps the part that it was asked of, and goes when the question changes", async () => {
  const tab = await openTab();
  const { debugging } = tab;
  tab.paste(CAVE);
  debugging.ask({ guess: "49" });
  debugging.explain();
  await tab.settle();
  tab.session.switchPart(2);
  expect([debugging.part.value, debugging.explanation.value]).toMatchObject([
    1,
    { value: { verdict: "right" } },
  ]);
  debugging.ask({ part: 2 });
  expect(debugging.explanation.value).toBeUndefined();
});

test("two players share nothing, and both go on after a real panic", async () => {
  const tab = await openTab();
  const platform = new TestPlatform();
  const other = new PlayerModel(DocumentHistory.create({ cause: "opened", text: CAVE }), platform);
  tab.paste(ROOM);
  tab.drive(">");
  other.goTo(10);
  await Promise.all([tab.settle(), platform.settle()]);
  const recovery = new Recovery(tab.workspace);
  try {
    __panic();
  } catch (thrown) {
    recovery.handle(thrown);
  }
  tab.drive(">");
  other.stepBy(1);
  expect(tab.player.notices.shown.value).toMatchObject([
    { text: expect.stringContaining("restarted") },
  ]);
  expect([tab.board.score, other.session.board.value?.score]).toEqual([205, 11]);
  expect(other.answers.shown.value).toMatchObject({ part1: 49, part2: 129 });
  other.close();
});

test("a refused ride shows the chip that would fry and its generator, until the next step", async () => {
  const tab = await openTab();
  tab.paste(BUILDING);
  const culprits = () => {
    const scene = tab.player.refusedScene.value;
    const items = scene?.puzzle === "elevator" ? scene.items : undefined;
    return items?.filter((it) => it.fried || it.fries).map(({ name, floor }) => [name, floor]);
  };
  tab.player.act("up gold microchip\n");
  expect(culprits()?.sort()).toEqual([
    ["boron generator", 1],
    ["gold microchip", 1],
  ]);
  tab.player.act("down gold microchip\n");
  expect(culprits()).toBeUndefined();
  tab.player.act("up gold microchip\n");
  tab.player.act(FIRST_RIDE);
  expect(culprits()).toBeUndefined();
});
