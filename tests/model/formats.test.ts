// The frozen files in tests/fixtures open whole. They are never edited.

import { expect, test } from "vitest";
import { firstLevel } from "../../www/model/documents/catalog.ts";
import { helperOf } from "../../www/model/play/board.ts";
import { Browser, openTab, type Tab, textsIn } from "./support/browser.ts";
import { BUILDING, damaged, FIRST_RIDE, ROOM, read } from "./support/inputs.ts";

const RELEASE_1: Record<string, string> = JSON.parse(read("fixtures/storage-v1.json"));
const LINKS = JSON.parse(read("fixtures/links.json"));
const FILES = ["warehouse", "level", "sand", "elevator"];

function browserWith(items: Record<string, string>): Browser {
  const browser = new Browser();
  for (const [key, value] of Object.entries(items)) browser.local.setItem(key, value);
  return browser;
}

function momentIn({ board: { openPart, branch, position } }: Tab) {
  return { text: openPart.text, part: openPart.info.part, branch, position };
}

async function expectRelease1(tab: Tab): Promise<void> {
  for (const id of ["k3v9x0a1bc", "p0q8r7s6tu"]) {
    const {
      text,
      part,
      branch,
      position,
      draft = text,
    } = JSON.parse(RELEASE_1[`gridyard.doc.${id}`] ?? "");
    await tab.workspace.resume(id);
    expect([momentIn(tab), tab.text]).toEqual([{ text, part, branch, position }, draft]);
  }
  expect([tab.workspace.listWork().length, tab.store.bestFor(firstLevel().id)?.moves]).toEqual([
    2, 9,
  ]);
}

test.for(FILES)("the version 1 link and file of the %s", async (name) => {
  const { link, document, score } = LINKS[FILES.indexOf(name)];
  const tab = await new Browser().openTab(link);
  expect([momentIn(tab), tab.board.score]).toEqual([document, score]);
  tab.paste(read(`fixtures/${name}-v1.gridyard.json`));
  expect([momentIn(await tab.reload()), tab.document.origin.value]).toEqual([document, "own"]);
});

test("release 1's autosaves and bests move to the database, and what is not understood stays", async () => {
  const strange = {
    "gridyard.doc.newer": '{"format":"gridyard","version":9}',
    "gridyard.best.x": "?",
  };
  const browser = browserWith({ ...RELEASE_1, ...strange });
  const tab = await browser.openTab();
  expect(tab.step).toBe("55/60");
  await tab.migration;
  expect(Object.fromEntries(browser.local.items)).toEqual({
    ...strange,
    "gridyard.hide-answers": "yes",
  });
  await expectRelease1(await browser.openTab());
});

test.for(["full", "forbidden", "lossy"] as const)(
  "with %s storage, release 1's originals stay",
  async (fault) => {
    const browser = browserWith(RELEASE_1);
    browser.fault = fault;
    const tab = await browser.openTab();
    await tab.migration;
    expect(Object.fromEntries(browser.local.items)).toMatchObject(RELEASE_1);
    browser.fault = undefined;
    await expectRelease1(await tab.reload());
  },
);

test("what a release 1 tab saves later joins the same document", async () => {
  const key = "gridyard.doc.k3v9x0a1bc";
  const browser = browserWith(RELEASE_1);
  await (await browser.openTab()).migration;
  const old = JSON.parse(RELEASE_1[key] ?? "");
  browser.local.setItem(
    key,
    JSON.stringify({ ...old, text: ROOM, branch: null, savedAt: old.savedAt + 9 }),
  );
  const [latest] = await (await browser.openTab()).histories();
  expect(latest && textsIn(latest)).toEqual([old.text, ROOM]);
});

test("a version 2 file", async () => {
  const tab = await openTab();
  tab.paste(read("fixtures/level-v2.gridyard.json"));
  expect([tab.document.title.value, tab.step, helperOf(tab.board)]).toEqual([
    "Corridor",
    "2/2",
    "engine",
  ]);
});

/** Both fixtures were made from the same work. */
async function expectLibrary(tab: Tab): Promise<void> {
  const texts = (await tab.histories()).map((history) => [...new Set(textsIn(history))]);
  expect(texts.slice(0, 3)).toEqual([[damaged(ROOM)], [BUILDING], [ROOM, `${ROOM}\n>>^`]]);
  expect(tab.store.bestFor(firstLevel().id)?.moves).toBe(7);
  const [, building, room] = tab.workspace.listWork();
  await tab.workspace.resume(room?.id ?? "");
  expect([tab.document.title.value, tab.debugging.trace.value]).toEqual(["Grüne Halle", "Move >:"]);
  tab.undo();
  expect([tab.text, tab.board.branch?.actions]).toEqual([ROOM, "^<"]);
  await tab.workspace.resume(building?.id ?? "");
  tab.session.switchPart(1);
  expect(tab.board.branch?.actions).toBe(FIRST_RIDE);
}

test("a version 1 library file", async () => {
  const tab = await openTab();
  await tab.intake.openFile(
    new File([read("fixtures/library-v1.gridyard.json")], "all.gridyard.json"),
  );
  await expectLibrary(tab);
});

test("version 1 of the database's records, in the database and in a journal", async () => {
  const records = read("fixtures/database-v1.json");
  const browser = new Browser();
  await browser.connect(() => true).write(JSON.parse(records));
  await expectLibrary(await browser.openTab());
  await expectLibrary(await browserWith({ "gridyard.journal.tab.all": records }).openTab());
});

test("a file of a puzzle that this release lacks is refused by name", async () => {
  const tab = await openTab();
  const file = read("fixtures/level-v2.gridyard.json").replace('"warehouse"', '"orbits"');
  expect(await tab.intake.openFile(new File([file], "orbits.json"))).toMatchObject({
    message: "the puzzle `orbits` needs a newer Gridyard",
  });
});
