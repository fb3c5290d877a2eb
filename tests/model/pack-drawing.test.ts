// A level that is opened from one's own pack belongs to that pack, and what else a pack's author does.

import { describe, expect, test } from "vitest";
import type { Pack } from "../../www/model/documents/levels.ts";
import { PackBuilder, textToSend } from "../../www/model/workspace/pack-builder.ts";
import { Browser, openTab, type Tab } from "./support/browser.ts";
import { CAVE } from "./support/inputs.ts";
import { present } from "./support/present.ts";

const corridor = (target: number) => `#######\n#@O...#\n#######\n\ntargets: ${target},1\n`;
const PACK = `pack: P\nauthor: Ann\n\ntitle: A\n${corridor(3)}\ntitle: B\n${corridor(4)}`;
const XSB = "#####\n#@$.#\n#####\n";

/** With nothing left on its way to the pack, or to storage. */
async function rest(tab: Tab): Promise<void> {
  for (let round = 0; round < 2; round++) {
    await tab.settle();
    await tab.editor.packDrawing.saved();
  }
  await tab.settle();
}

async function packOf(tab: Tab): Promise<Pack> {
  await rest(tab);
  await tab.store.refresh();
  const { packs } = tab.workspace;
  return present(await packs.load(present(packs.listings.value[0]).id));
}

/** Each level's title and width, such as `A7`. */
async function levelsIn(tab: Tab): Promise<string> {
  const { levels } = await packOf(tab);
  const widthOf = (text: string) => text.match(/^#+/m)?.[0].length;
  return levels.map(({ header }) => `${header.title ?? ""}${widthOf(header.text)}`).join(" ");
}

const builderIn = async (tab: Tab) =>
  present(await PackBuilder.open(tab.workspace, (await packOf(tab)).id));

/** With no number, a new level. */
async function edit(tab: Tab, number?: number): Promise<void> {
  const { id, levels } = await packOf(tab);
  await tab.editor.packDrawing.start(id, number ? levels[number - 1] : undefined);
}

async function author(browser = new Browser()): Promise<Tab> {
  const tab = await browser.openTab();
  await tab.workspace.openPack(PACK, "own");
  return tab;
}

function addTarget({ editor }: Tab): void {
  editor.pick("target");
  editor.paint({ x: 3, y: 1 }, { x: 3, y: 1 });
}

const cardsIn = ({ workspace }: Tab) =>
  workspace
    .listWork()
    .filter((it) => !workspace.packs.isBehindCard(it))
    .map(({ title }) => title);

const WAYS_OUT: Record<string, (tab: Tab) => unknown> = {
  Done: (tab) => tab.editor.packDrawing.finish(),
  Escape: (tab) => tab.editor.escape(),
  Edit: (tab) => tab.editor.setOpen(false),
  Test: (tab) => tab.editor.test(),
  "another document": (tab) => tab.paste(CAVE),
  "closing the tab": (tab) => tab.close(),
};

test.for(Object.keys(WAYS_OUT))("an edit is in the pack after leaving by %s", async (way) => {
  const browser = new Browser();
  const tab = await author(browser);
  await edit(tab, 2);
  tab.editor.resize(9, 3);
  await WAYS_OUT[way]?.(tab);
  if (way !== "closing the tab") await rest(tab);
  expect(await levelsIn(await browser.openTab())).toBe("A7 B9");
});

test("a level belongs to its pack after a reload, and when it was opened to be played", async () => {
  let tab = await author();
  tab.drive(">");
  tab.editor.setOpen(true);
  tab.editor.resize(8, 3);
  tab = await tab.reload();
  expect(await levelsIn(tab)).toBe("A8 B7");
  expect(tab.editor.packDrawing.place.value?.level?.title).toBe("1. A");
  tab.editor.setOpen(true);
  tab.editor.resize(9, 3);
  expect(await levelsIn(tab)).toBe("A9 B7");
  for (let time = 0; time < 5; time++) await tab.editor.undo();
  expect(await levelsIn(tab)).toBe("A7 B7");
});

test("somebody else's pack stays as it is", async () => {
  const tab = await openTab();
  await tab.workspace.openPack(PACK, "link");
  tab.editor.setOpen(true);
  tab.editor.resize(9, 3);
  expect([await levelsIn(tab), cardsIn(tab).sort()]).toEqual(["A7 B7", ["P", "P: 1. A"]]);
});

test("a new level joins with its first target, and Undo never leaves it", async () => {
  const tab = await author();
  await edit(tab);
  const { id } = tab.document;
  tab.editor.resize(8, 5);
  expect([await tab.editor.packDrawing.finish(), await levelsIn(tab)]).toEqual([
    undefined,
    "A7 B7",
  ]);
  for (let time = 0; time < 3; time++) await tab.editor.undo();
  expect([tab.document.id, tab.editor.canUndo.value]).toEqual([id, false]);
  addTarget(tab);
  tab.editor.resize(10, 5);
  expect(await levelsIn(tab)).toBe("A7 B7 10");
  await tab.editor.startBlank();
  expect(tab.editor.canUndo.value).toBe(false);
  addTarget(tab);
  expect(await levelsIn(tab)).toBe("A7 B7 10 9");
});

test("edits leave no card, and the pack's Undo takes back one sitting", async () => {
  const tab = await author();
  for (const widths of [[8, 9], [], [10, 11]]) {
    await edit(tab, 1);
    for (const width of widths) tab.editor.resize(width, 3);
    await tab.editor.packDrawing.finish();
  }
  await edit(tab);
  await tab.editor.packDrawing.finish();
  const builder = await builderIn(tab);
  expect([cardsIn(tab), builder.candidates.value, await levelsIn(tab)]).toEqual([
    ["P"],
    [],
    "A11 B7",
  ]);
  await builder.skipToEdit(-1);
  expect(await levelsIn(tab)).toBe("A9 B7");
});

test("a drawing follows its level through the builder's changes, and overwrites no other", async () => {
  const tab = await author();
  await edit(tab, 1);
  const builder = await builderIn(tab);
  await builder.describeLevel(0, { title: "C" });
  await builder.move(0, 1);
  tab.editor.resize(8, 3);
  expect(await levelsIn(tab)).toBe("B7 C8");
  tab.document.rename("D");
  expect(await levelsIn(tab)).toBe("B7 D8");
  await builder.move(1, 0);
  await builder.remove(0);
  expect(await levelsIn(tab)).toBe("B7");
  tab.editor.resize(9, 3);
  expect(await levelsIn(tab)).toBe("B7 D9");
});

test.for([XSB, corridor(5), "#####\n#@O.#\n#####\n\n>>\n"])(
  "a whole input pasted in the editor is a new document: %#",
  async (text) => {
    const tab = await author();
    await edit(tab, 1);
    const { id } = tab.document;
    expect(tab.paste(text)).not.toBe(id);
    tab.editor.setOpen(true);
    addTarget(tab);
    expect([await levelsIn(tab), tab.editor.packDrawing.place.value]).toEqual(["A7 B7", undefined]);
  },
);

test("an edit within the text box changes the pack's level", async () => {
  const tab = await author();
  await edit(tab, 1);
  tab.intake.type(tab.text.replace(/^#(.*)#$/gm, "#$1##"));
  expect(await levelsIn(tab)).toBe("A8 B7");
});

/** Another tab makes the first level 9 wide, in the document that `tab` has open or in another. */
async function widenElsewhere(browser: Browser, tab: Tab, where: string): Promise<void> {
  await rest(tab);
  const other = await browser.openTab();
  if (where === "another") {
    const { id, levels } = await packOf(other);
    const { doc, id: level } = present(levels[0]);
    other.workspace.createInPack(doc.text, { id, number: 1, level });
  }
  expect(other.document.id === tab.document.id).toBe(where === "the same");
  other.editor.setOpen(true);
  for (const width of [8, 9]) other.editor.resize(width, 3);
  await rest(other);
  other.close();
}

const widthOn = (tab: Tab) => tab.board.openPart.info.bounds.width;

describe.for(["the same", "another"])("after an edit in %s document in another tab", (where) => {
  test.for(["at once", "after a move and a reload"])("Edit starts from it %s", async (when) => {
    const browser = new Browser();
    let tab = await author(browser);
    await widenElsewhere(browser, tab, where);
    if (when !== "at once") {
      tab.drive(">");
      await rest(tab);
      tab = await tab.reload();
    }
    tab.editor.setOpen(true);
    await rest(tab);
    expect([widthOn(tab), tab.editor.packDrawing.isSaved.value]).toEqual([9, true]);
    tab.editor.resize(10, 3);
    expect([await levelsIn(tab), cardsIn(tab)]).toEqual(["A10 B7", ["P"]]);
  });

  test("strokes on the old board leave it in the pack, and the editor shows it", async () => {
    const browser = new Browser();
    const tab = await author(browser);
    tab.editor.setOpen(true);
    await widenElsewhere(browser, tab, where);
    for (const width of [11, 12]) tab.editor.resize(width, 3);
    expect(tab.editor.packDrawing.isSaved.value).toBe(false);
    expect([await levelsIn(tab), widthOn(tab)]).toEqual(["A9 B7", 9]);
    expect(tab.editor.packDrawing.isSaved.value).toBe(true);
    await tab.editor.undo();
    expect(widthOn(tab)).toBe(12);
  });

  test("a new title for the old board goes to the new one", async () => {
    const browser = new Browser();
    const tab = await author(browser);
    await widenElsewhere(browser, tab, where);
    tab.document.rename("C");
    expect([await levelsIn(tab), widthOn(tab)]).toEqual(["C9 B7", 9]);
  });
});

test("an open editor follows the pack's Undo in another tab", async () => {
  const browser = new Browser();
  const tab = await author(browser);
  await edit(tab, 1);
  tab.editor.resize(9, 3);
  await rest(tab);
  const other = await browser.openTab();
  await (await builderIn(other)).skipToEdit(-1);
  await rest(other);
  await tab.store.refresh();
  await expect.poll(() => widthOn(tab)).toBe(7);
  expect([await levelsIn(tab), tab.editor.packDrawing.isSaved.value]).toEqual(["A7 B7", true]);
});

test("two tabs draw on one level, and each takes up the other's strokes", async () => {
  const browser = new Browser();
  const tab = await author(browser);
  await edit(tab, 2);
  tab.editor.resize(8, 3);
  await rest(tab);
  const other = await browser.openTab();
  await edit(other, 2);
  other.editor.resize(9, 3);
  await rest(other);
  await tab.store.refresh();
  await expect.poll(() => widthOn(tab)).toBe(9);
  await expect.poll(() => tab.workspace.level.value?.title).toBe("2. B");
  tab.editor.resize(10, 3);
  await rest(tab);
  expect([await levelsIn(other), cardsIn(other)]).toEqual(["A7 B10", ["P"]]);
});

test("a level that is added twice at once is added once", async () => {
  const tab = await author();
  tab.paste(corridor(5));
  const builder = await builderIn(tab);
  const listing = present(builder.candidates.value[0]);
  await Promise.all([builder.addDocument(listing), builder.addDocument(listing)]);
  expect(await levelsIn(tab)).toBe("A7 B7 7");
});

test("a deleted pack takes its levels with it, and brings them back", async () => {
  let tab = await openTab();
  tab.paste(CAVE);
  await tab.workspace.openPack(PACK, "own");
  tab.drive(">");
  await edit(tab, 2);
  tab.editor.resize(9, 3);
  const [{ id }, drawing] = [await packOf(tab), tab.document.id];
  await tab.workspace.delete(id);
  expect([tab.text, tab.workspace.packs.find(id)]).toEqual([CAVE, undefined]);
  tab = await tab.reload();
  expect([cardsIn(tab), tab.workspace.previousId.value]).toEqual([
    ["Your cave"],
    expect.not.stringMatching(drawing),
  ]);
  tab.store.setDeleted(id, false);
  await edit(tab, 2);
  expect([tab.document.id, await levelsIn(tab)]).toEqual([drawing, "A7 B9"]);
});

test("a level that starts won does not keep its pack from being completed", async () => {
  const tab = await openTab();
  await tab.workspace.openPack(`pack: P\n\n${[2, 3, 2].map(corridor).join("\n")}`, "link");
  const { number, pack } = present(tab.workspace.level.value);
  tab.drive(">");
  await tab.settle();
  expect([number, tab.workspace.onward.value]).toEqual([2, "finale"]);
  expect(tab.workspace.packs.tally(pack.levels)).toMatchObject({ solved: 3, stars: 9 });
});

test.for([
  `Collection: P\n\nA\n${XSB}\nSolution\nR\n\nB\n${XSB}\nSnapshot\nlrlrlrlrlr\n`,
  `pack: P\n\ntitle: A\n${corridor(3).replace("targets", ">\ntargets")}\ntitle: B\n${corridor(4)}\n>>\n`,
])("what is sent has a pack's levels, and no saved solution: %#", async (text) => {
  const { workspace } = await openTab();
  const pack = present(await workspace.packs.keep(text, "own"));
  const sent = present(await workspace.packs.keep(textToSend(pack), "link"));
  const namesIn = ({ title, levels }: Pack) => [title, ...levels.map((it) => it.title + it.id)];
  expect([namesIn(sent), sent.levels.length]).toEqual([namesIn(pack), 2]);
  expect(sent.text).not.toMatch(/>|lrlr|Solution|^R$/m);
});

test("a collection over the limit is refused, but one that was saved still opens", async () => {
  let tab = await openTab();
  const text = `${XSB}\n`.repeat(10_001);
  tab.paste(text);
  expect(tab.intake.problem.value?.message).toContain("over the limit of 10,000 levels");
  const { id } = present(await tab.workspace.packs.keep(text, "own"));
  await tab.workspace.packs.keep(PACK, "own");
  await tab.settle();
  tab = await tab.reload();
  expect((await tab.workspace.packs.load(id))?.levels).toHaveLength(10_001);
});
