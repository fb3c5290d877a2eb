// The editor's selection, previews, test play and marks on what a solution never uses.

import { expect, test } from "vitest";
import { openTab } from "./support/browser.ts";
import { BUILDING, CAVE } from "./support/inputs.ts";

const level = (middle: string, target: string) =>
  `#######\n${middle}\n#.....#\n#######\n\ntargets: ${target}\n`;
const LEVEL = level("#@O.#.#", "3,1");
const at = (x: number, y: number) => ({ x, y });

async function editing(text: string, tool = "select") {
  const tab = await openTab();
  tab.paste(text);
  tab.editor.setOpen(true);
  tab.editor.pick(tool);
  return tab;
}

test("a selection floats, so what it passes over comes back", async () => {
  const tab = await editing(LEVEL);
  tab.editor.paint(at(2, 1), at(2, 1));
  expect(tab.text).toBe(LEVEL);
  tab.editor.paint(at(2, 1), at(4, 1));
  expect(tab.text).toBe(level("#@..O.#", "3,1"));
  tab.editor.moveSelection(at(1, 0));
  expect(tab.text).toBe(level("#@..#O#", "3,1"));
  expect(tab.editor.selection.area.value).toEqual({ x: 5, y: 1, width: 1, height: 1 });
});

test("a selection stops at the edge, and moves straight back from it", async () => {
  const tab = await editing(LEVEL);
  tab.editor.paint(at(2, 1), at(2, 1));
  tab.editor.moveSelection(at(0, 50));
  tab.editor.moveSelection(at(0, -2));
  expect(tab.text).toBe(LEVEL);
});

test("Undo, typing, another tool and a tap each put the selection down", async () => {
  const tab = await editing(LEVEL);
  const endings = [
    () => tab.editor.undo(),
    () => tab.intake.type(`${tab.text}\n`),
    () => tab.editor.pick("wall"),
    () => tab.editor.paint(at(2, 2), at(2, 2)),
    () => tab.editor.paint(at(-3, 0), at(-3, 0)),
    () => tab.editor.setOpen(false),
  ];
  for (const end of endings) {
    tab.editor.pick("select");
    tab.editor.paint(at(2, 1), at(2, 1));
    tab.editor.moveSelection(at(0, 1));
    expect(tab.editor.selection.area.value).toBeDefined();
    await end();
    expect(tab.editor.selection.area.value, String(end)).toBeUndefined();
    expect(tab.player.notices.advice.value).toBeUndefined();
  }
});

test("Mirror turns the selection, or else the whole level, and Delete erases", async () => {
  const tab = await editing(LEVEL);
  tab.editor.reverse("isMirrored");
  expect(tab.text).toBe(level("#.#.O@#", "3,1"));
  tab.editor.paint(at(2, 1), at(4, 1));
  tab.editor.reverse("isMirrored");
  expect(tab.text).toBe(level("#.O.#@#", "3,1"));
  tab.editor.eraseSelection();
  expect(tab.text).toBe("#######\n#....@#\n#.....#\n#######\n");
});

test("every edit keeps the header but for its par, and selecting is no edit", async () => {
  const header = "title: Mine\nauthor: Me\nabout: Short.\n";
  const text = `${header}par: 1\nrules: classic\n${LEVEL}`;
  const tab = await editing(text);
  tab.editor.paint(at(1, 2), at(2, 2));
  expect(tab.text).toBe(text);
  const edits = [
    () => tab.editor.reverse("isFlipped"),
    () => tab.editor.resize(9, 5),
    () => {
      tab.editor.pick("wall");
      tab.editor.paint(at(5, 2), at(5, 2));
    },
  ];
  for (const edit of edits) {
    tab.editor.selection.drop();
    edit();
    expect(tab.text.slice(0, tab.text.indexOf("#"))).toBe(`${header}rules: classic\n`);
    await tab.editor.undo();
    expect(tab.text).toBe(text);
  }
});

test("a preview has the shape of what the tool will do", async () => {
  const previewOf = async (text: string, tool: string) =>
    (await editing(text, tool)).editor.preview(at(1, 1), at(4, 2));
  const cell = { width: 1, height: 1 };
  expect(await previewOf(CAVE, "rock")).toEqual({ area: { x: 1, y: 1, width: 4, height: 1 } });
  expect(await previewOf(CAVE, "erase")).toEqual({ area: { x: 1, y: 1, width: 4, height: 2 } });
  expect(await previewOf(LEVEL, "robot")).toEqual({ area: { x: 4, y: 2, ...cell } });
  expect(await previewOf(BUILDING, "move")).toEqual({
    area: { x: 4, y: 2, ...cell },
    origin: { x: 1, y: 1, ...cell },
  });
});

test("what the solution never uses is found after each edit, while the level can be won", async () => {
  const tab = await editing(LEVEL, "box");
  const summary = async () => {
    await tab.platform.settle();
    return tab.editor.unused.summary.value;
  };
  expect(await summary()).toBe("The best solution found never enters 6 hatched cells.");
  tab.editor.paint(at(5, 2), at(5, 2));
  expect(tab.editor.unused.found.value).toBeUndefined();
  expect(await summary()).toBe(
    "The best solution found never moves 1 marked load or enters 5 hatched cells.",
  );
  tab.editor.pick("wall");
  tab.editor.paint(at(1, 2), at(5, 2));
  expect(await summary()).toBe("The best solution found uses every load and every cell.");
  tab.editor.paint(at(2, 1), at(2, 1));
  expect(await summary()).toBeUndefined();
  await tab.editor.undo();
  expect(await summary()).toBeDefined();
  tab.editor.setOpen(false);
  expect(await summary()).toBeUndefined();
});

test("a test starts from the start each time, and Undo edit passes over its moves", async () => {
  const tab = await editing(LEVEL, "wall");
  tab.editor.paint(at(5, 2), at(5, 2));
  for (let round = 0; round < 2; round++) {
    tab.editor.test();
    expect([tab.editor.isTesting.value, tab.board.position]).toEqual([true, 0]);
    tab.drive("v>");
    tab.editor.setOpen(true);
    expect(tab.editor.isTesting.value).toBe(false);
  }
  await tab.editor.undo();
  expect(tab.text).toBe(LEVEL);
});
