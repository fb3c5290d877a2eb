// Saving, failing to save, deleting, and moving everything to another browser.

import { expect, test, vi } from "vitest";
import { firstLevel } from "../../www/model/documents/catalog.ts";
import { Texts } from "../../www/model/documents/texts.ts";
import { exportLibrary } from "../../www/model/storage/library-file.ts";
import { importLibrary } from "../../www/model/storage/library-merge.ts";
import { Browser, openTab, type Tab, textsIn } from "./support/browser.ts";
import { CAVE, damaged, FULL_A, FULL_B, LEVEL_1_SOLUTION, ROOM } from "./support/inputs.ts";

const exported = async (tab: Tab) =>
  (await exportLibrary(tab.store, tab.workspace.listWork())).pieces.join("");
const allTexts = async (tab: Tab) => (await tab.histories()).map(textsIn);

test("there is no cap on the number of documents", async () => {
  const tab = await openTab();
  tab.paste(FULL_A);
  for (let depth = 2; depth < 202; depth++) tab.paste(`497,${depth} -> 503,${depth}\n`);
  await tab.settle();
  const texts = await allTexts(await tab.reload());
  expect([texts.length, texts.at(-1)]).toEqual([201, [FULL_A]]);
});

test("an edit stores what it changed, and any two texts come back exactly", () => {
  const texts = new Texts("id");
  const first = texts.write(FULL_A);
  expect(texts.write(damaged(FULL_A), first)).toMatchObject({ base: first.base, middle: "?" });
  expect(texts.write(FULL_B, first).base).not.toBe(first.base);
  const samples = ["", "a", "aa", "aba", "😀", "😁", "a\r\n", ROOM];
  for (const base of samples)
    for (const text of samples) expect(texts.read(texts.write(text, texts.write(base)))).toBe(text);
});

test("work done as a tab closes is saved by the next, which then clears the journal", async () => {
  const browser = new Browser();
  const closing = await browser.openTab();
  closing.paste(ROOM);
  closing.drive(">>");
  expect(closing.close()).toBe(true);
  const next = await browser.openTab();
  expect([next.text, next.step]).toEqual([ROOM, "2/2"]);
  await next.settle();
  expect(browser.local.length).toBe(0);
});

test.for(["full", "forbidden"] as const)(
  "work that %s storage refuses is reported until it is saved",
  async (fault) => {
    const browser = new Browser();
    const tab = await browser.openTab();
    browser.fault = fault;
    browser.local.isFull = true;
    await tab.settle();
    expect(tab.store.unsaved.value, "a level that was only looked at").toEqual([]);
    const ids = [tab.paste(FULL_A), tab.paste(damaged(ROOM))];
    await tab.settle();
    expect(tab.store.unsaved.value).toEqual(ids.map((id) => [id, fault]));
    expect(tab.workspace.suspend()).toBe(false);
    const { documents } = JSON.parse(await exported(tab));
    expect(documents).toMatchObject([{ texts: [damaged(ROOM)] }, { texts: [FULL_A] }]);

    browser.fault = undefined;
    await expect.poll(() => tab.store.unsaved.value, { timeout: 60_000 }).toEqual([]);
    expect(await allTexts(await tab.reload())).toEqual([[damaged(ROOM)], [FULL_A]]);
  },
);

test("a deleted document can be restored whole, until it is removed for good", async () => {
  let tab = await openTab();
  tab.paste(CAVE);
  const id = tab.paste(ROOM);
  tab.drive(">");
  await tab.workspace.delete(id);
  expect(tab.text).toBe(CAVE);
  tab = await tab.reload();
  expect(await allTexts(tab)).toEqual([[CAVE]]);
  tab.store.setDeleted(id, false);
  await tab.workspace.resume(id);
  expect(tab.step).toBe("1/1");
  await tab.workspace.delete(id);
  await tab.store.purge(id);
  expect([tab.store.listing(id), await tab.store.database.readContents(id)]).toEqual([
    undefined,
    [],
  ]);
});

test("only deleted documents are removed after 30 days", async () => {
  let tab = await openTab();
  const id = tab.paste(ROOM);
  tab.paste(CAVE);
  await tab.workspace.delete(id);
  await tab.settle();
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 31 * 86_400_000);
  tab = await tab.reload();
  clock.mockRestore();
  await expect.poll(() => tab.store.listing(id), { timeout: 60_000 }).toBeUndefined();
  expect(await allTexts(tab)).toEqual([[CAVE]]);
});

test("work on a document that another tab removed for good brings it back", async () => {
  const browser = new Browser();
  const working = await browser.openTab();
  const id = working.paste(ROOM);
  await working.settle();
  const tidying = await browser.openTab();
  await tidying.workspace.delete(id);
  await tidying.store.purge(id);
  working.drive(">");
  await working.settle();
  await tidying.store.refresh();
  await tidying.workspace.resume(id);
  expect([tidying.text, tidying.step]).toEqual([ROOM, "1/1"]);
});

test("an export opens in another browser with its names, histories, undo and bests", async () => {
  const source = await openTab();
  source.drive(LEVEL_1_SOLUTION);
  const id = source.paste(FULL_A);
  source.document.rename("Mine");
  source.intake.type(`${FULL_A}<`);
  source.paste(damaged(ROOM));
  const file = await exported(source);

  const target = await openTab();
  target.paste(CAVE);
  expect((await importLibrary(target.store, file)).known).toBe(0);
  const { known, documents } = await importLibrary(target.store, file);
  expect(known).toBe(documents);
  expect(await allTexts(target)).toEqual([[CAVE], ...(await allTexts(source))]);
  expect(target.store.bests()).toEqual([{ id: firstLevel().id, moves: 7 }]);
  await target.workspace.resume(id);
  target.undo();
  expect([target.document.title.value, target.text]).toEqual(["Mine", FULL_A]);
});

test("an older export undoes no later work, and brings back what was deleted", async () => {
  const tab = await openTab();
  const deleted = tab.paste(CAVE);
  tab.paste(ROOM);
  tab.drive(">");
  const file = await exported(tab);
  tab.drive(">");
  await tab.workspace.delete(deleted);
  await importLibrary(tab.store, file);
  const reloaded = await tab.reload();
  expect([reloaded.step, reloaded.workspace.listWork().length]).toEqual(["2/2", 2]);
});

test.for([
  ["cut off", (file: string) => file.slice(0, -20), "damaged"],
  ["missing a text", (file: string) => file.replace('"text":0', '"text":7'), "damaged"],
  [
    "from a later release",
    (file: string) => file.replace('"version":1', '"version":2'),
    "newer Gridyard",
  ],
] as const)("an export that is %s is refused, and changes nothing", async ([, spoil, words]) => {
  const source = await openTab();
  source.paste(CAVE);
  source.paste(ROOM);
  const target = await openTab();
  await expect(importLibrary(target.store, spoil(await exported(source)))).rejects.toThrow(words);
  expect(await allTexts(target)).toEqual([]);
});
