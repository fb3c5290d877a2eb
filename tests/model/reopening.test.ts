// What arrives a second time: a link, a file, or a later export of a library.

import { expect, test } from "vitest";
import { writeFile } from "../../www/model/documents/file.ts";
import { watch } from "../../www/model/play/watch.ts";
import { exportLibrary } from "../../www/model/storage/library-file.ts";
import { fragmentFor, momentToShare, programSuffix } from "../../www/model/workspace/sharing.ts";
import { Browser, openTab, type Tab } from "./support/browser.ts";
import { CAVE, damaged, ROOM } from "./support/inputs.ts";
import { present } from "./support/present.ts";

const fileOf = (text: string) => new File([text], "input.txt");
const exported = async (tab: Tab) =>
  fileOf((await exportLibrary(tab.store, tab.workspace.listWork())).pieces.join(""));

async function momentAfter(moves: string) {
  const sender = await openTab();
  sender.paste(ROOM);
  sender.drive(moves);
  return momentToShare(sender.board, "moment");
}

const linkAfter = async (moves: string) => present(fragmentFor((await momentAfter(moves)).doc));

test("a link followed again shows its moment in the same document, and Undo returns", async () => {
  const [browser, link] = [new Browser(), await linkAfter(">>")];
  const first = await browser.openTab(link);
  first.drive("^<");
  await first.settle();
  const second = await browser.openTab(link);
  expect([second.document.id, second.step]).toEqual([first.document.id, "2/2"]);
  second.undo();
  expect(second.step).toBe("4/4");
  await second.workspace.openLink(link);
  expect([second.workspace.listWork().length, second.step]).toEqual([1, "2/2"]);
});

test("other moves make another document, and so does a link whose text was since edited", async () => {
  const link = await linkAfter(">>");
  const tab = await new Browser().openTab(link);
  await tab.workspace.openLink(await linkAfter("^^"));
  expect(tab.workspace.listWork()).toHaveLength(2);
  await tab.workspace.openLink(link);
  tab.intake.type(ROOM.replace("O.", ".O"));
  await tab.workspace.openLink(link);
  expect([tab.workspace.listWork().length, tab.text]).toEqual([3, ROOM]);
});

test("a link's program is kept once, however often the link is followed", async () => {
  const link =
    (await linkAfter(">")) + programSuffix({ source: "print(1)", helpers: [] }, "warehouse");
  const tab = await new Browser().openTab(link);
  await tab.workspace.openLink(link);
  expect(tab.workspace.listWork()).toHaveLength(1);
  expect(tab.document.attachmentsOf("program")).toHaveLength(1);
});

test("a file opened again is the same document, unless that was deleted", async () => {
  const tab = await openTab();
  const texts = [CAVE, damaged(ROOM), writeFile(await momentAfter(">>"))];
  const openAll = async () => {
    const ids = [];
    for (const text of texts) {
      await tab.intake.openFile(fileOf(text));
      ids.push(tab.document.id);
    }
    return ids;
  };
  const ids = await openAll();
  expect(new Set(ids).size).toBe(3);
  expect(await openAll()).toEqual(ids);
  await tab.workspace.delete(present(ids[0]));
  expect((await openAll()).map((id) => ids.includes(id))).toEqual([false, true, true]);
});

test("a newer export updates the open document, and an older one leaves it", async () => {
  const [source, target] = [await openTab(), await openTab()];
  const id = source.paste(ROOM);
  source.drive(">");
  const older = await exported(source);
  await target.intake.openFile(older);
  source.drive(">^");
  source.debugging.typeTrace("a print");
  const newer = await exported(source);
  // A look at it is later than the export, but is no work.
  await target.workspace.openCard(id);
  expect(target.step).toBe("1/1");

  await target.intake.openFile(newer);
  expect([target.step, target.debugging.trace.value]).toEqual(["3/3", "a print"]);
  const reloaded = await target.reload();
  expect(reloaded.step).toBe("3/3");
  reloaded.drive("<");
  for (const file of [older, newer]) await reloaded.intake.openFile(file);
  expect(reloaded.step).toBe("4/4");
});

test("an import shows its progress, can be cancelled, and is finished by another", async () => {
  const [source, target] = [await openTab(), await openTab()];
  for (const depth of [2, 3, 4, 5]) source.paste(`497,${depth} -> 503,${depth}\n`);
  const file = await exported(source);
  const { library } = target.intake;
  const shares: (number | undefined)[] = [];
  const stopWatching = watch(library.progress, (progress) => {
    if (progress) shares.push(progress.share);
    if (progress?.share === 0.5) library.cancel();
  });
  await target.intake.openFile(file);
  stopWatching();
  expect([shares, library.progress.value]).toEqual([[undefined, 0.25, 0.5], undefined]);
  expect(target.player.notices.shown.value[0]?.text).toMatch(/^Cancelled after 2 documents/);
  expect(await target.histories()).toHaveLength(2);
  await target.intake.openFile(file);
  expect(await target.histories()).toHaveLength(4);
});
