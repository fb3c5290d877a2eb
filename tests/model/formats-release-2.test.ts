// What release 2 wrote opens whole. The files in tests/fixtures/release-2 all come from one visit to
// the built page, and from the command line. They are never edited.

import { expect, onTestFinished, test, vi } from "vitest";
import { readOptions } from "../../www/embed/options.ts";
import { momentOf } from "../../www/embed/source.ts";
import { firstLevel } from "../../www/model/documents/catalog.ts";
import type { Pack } from "../../www/model/documents/levels.ts";
import { helperOf } from "../../www/model/play/board.ts";
import { SavedPrograms } from "../../www/model/testing/saved-programs.ts";
import { Browser, MemoryStorage, openTab, Tab } from "./support/browser.ts";
import { read } from "./support/inputs.ts";

interface Snapshot {
  savedAt: number;
  database: {
    name: string;
    version: number;
    stores: (Keyed & { indexes: Keyed[]; rows: object[] })[];
  };
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
}
type Keyed = { name: string; keyPath: string };

const frozen = (name: string) => read(`fixtures/release-2/${name}`);
const LINKS: Record<string, string> = JSON.parse(frozen("links.json"));
const EMBEDS: Record<string, string> = JSON.parse(frozen("embeds.json"));
const SNAPSHOT: Snapshot = JSON.parse(frozen("browser.json"));

const CLASSIC = "rules: classic\n######\n#@O..#\n#.O..#\n######\n\ntargets: 4,1\n";
const MOMENTS = {
  classic: {
    puzzle: "warehouse",
    text: `title: One at a time\nauthor: Renée\n${CLASSIC}`,
    part: 1,
    branch: { from: 0, actions: "v^>" },
    position: 3,
  },
  warehouse: {
    puzzle: "warehouse",
    text: "######\n#....#\n#.OO.#\n#.@O.#\n#....#\n######\n\n^>>v<\n",
    part: 1,
    branch: { from: 3, actions: "^" },
    position: 4,
  },
  sand: {
    puzzle: "sand",
    text: "496,5 -> 496,8 -> 503,8 -> 503,6\n499,3 -> 502,3\n",
    part: 1,
    branch: null,
    position: 7,
  },
  elevator: {
    puzzle: "elevator",
    text: "F4\nF3\nF2\nF1 E tinG tinM\n",
    part: 1,
    branch: { from: 0, actions: "up tin generator, tin microchip\n".repeat(3) },
    position: 2,
  },
  guard: {
    puzzle: "guard",
    text: ".#...\n....#\n.....\n.^...\n...#.\n",
    part: 2,
    branch: { from: 0, actions: "1,2 0,3 " },
    position: 2,
  },
};
const CHALLENGE = { ...MOMENTS.classic, branch: null, position: 0 };
const CORRIDORS = ["Corridors", "Ann", "Near chains", "Far chains"];
const SMALL_ROOMS = ["Small rooms", "Bo", "Corner classic", "Hall classic"];
const FAILING = "#####\n#...#\n#O..#\n#@..#\n#####\n\n^\n";
const PROGRAM = {
  source: `const { score } = require("./score.js");
console.log(score(require("fs").readFileSync(0, "utf8").split("\\n")));\n`,
  helpers: [{ path: "score.js", text: expect.stringMatching(/^exports\.score = .* a \+ b\);\n$/) }],
};

function momentIn({ board: { openPart, branch, position } }: Tab) {
  return {
    puzzle: openPart.puzzle.id,
    text: openPart.text,
    part: openPart.info.part,
    branch,
    position,
  };
}

function outlineOf(pack: Pack | undefined) {
  const levels = pack?.levels.map(({ header }) => `${header.title} ${header.rules}`) ?? [];
  return [pack?.title, pack?.record.author, ...levels];
}

async function packIn(tab: Tab) {
  await tab.settle();
  return tab.workspace.packs.find(tab.document.header.value.pack?.id);
}

test.for([
  ["classic challenge", CHALLENGE],
  ["classic moment", MOMENTS.classic],
  ["elevator", MOMENTS.elevator],
  ["guard", MOMENTS.guard],
  ["command line, guard", MOMENTS.guard],
] as const)("a link: %s", async ([name, moment]) => {
  expect(momentIn(await new Browser().openTab(LINKS[name]))).toEqual(moment);
});

test.for([
  ["pack", CORRIDORS],
  ["command line, pack", CORRIDORS],
  ["sokoban", SMALL_ROOMS],
] as const)("a link to several levels: %s", async ([name, outline]) => {
  expect(outlineOf(await packIn(await new Browser().openTab(LINKS[name])))).toEqual(outline);
});

test("a link with a program and its helper", async () => {
  const tab = await new Browser().openTab(LINKS.program);
  expect(tab.text).toBe(FAILING);
  expect(new SavedPrograms(tab.workspace).draft.value).toMatchObject({
    ...PROGRAM,
    isFromLink: true,
  });
});

const REPLAY = { autoplay: true, loop: true, playable: false, theme: "auto", hidesAnswers: false };

test.for([
  ["classic challenge", CHALLENGE, { ...REPLAY, autoplay: false, loop: false, playable: true }],
  ["sand", MOMENTS.sand, { ...REPLAY, speed: 5, theme: "dark", from: 2, to: 9 }],
  ["hidden answers", MOMENTS.warehouse, { ...REPLAY, hidesAnswers: true }],
] as const)("an embed: %s", ([name, moment, options]) => {
  const address = new URL(/src="(.*?)"/.exec(EMBEDS[name] ?? "")?.[1] ?? "");
  expect(read(`../${address.pathname.split("/").at(-1)}`)).toContain("embed/page.ts");
  expect(readOptions((option) => address.searchParams.get(option))).toEqual(options);
  expect(momentOf({ link: address.href, text: null, part: null }).doc).toEqual(moment);
});

test.for(Object.entries(MOMENTS))("a file: %s", async ([name, moment]) => {
  const tab = await openTab();
  await tab.intake.openFile(new File([frozen(`${name}.gridyard.json`)], "saved.json"));
  expect(momentIn(tab)).toEqual(moment);
  if (name === "warehouse") expect(tab.document.title.value).toBe("Day 15");
  if (name === "elevator") expect(helperOf(tab.board)).toBe("engine");
});

test("a pack's file", async () => {
  const tab = await openTab();
  await tab.intake.openFile(new File([frozen("pack.txt")], "corridors.txt"));
  expect(outlineOf(await packIn(tab))).toEqual(CORRIDORS);
});

function idOf({ store }: Tab, title: string): string {
  const listings = store.listings.value;
  const found = listings.find(({ header, visit }) => (header.name || visit.title) === title);
  return found?.id ?? expect.unreachable(`no document is called ${title}`);
}

/** All that the visit left, in its storage and in its export. */
async function expectWork(tab: Tab): Promise<void> {
  const { workspace } = tab;
  for (const [title, moment] of Object.entries({
    "One at a time": { ...MOMENTS.classic, text: CLASSIC },
    "Your cave": MOMENTS.sand,
    "Your building": MOMENTS.elevator,
    "Your map": MOMENTS.guard,
    "Day 15": MOMENTS.warehouse,
  })) {
    await workspace.resume(idOf(tab, title));
    await tab.settle();
    expect(momentIn(tab), title).toEqual(moment);
  }
  const programs = new SavedPrograms(workspace);
  expect(programs.draft.value).toMatchObject({ ...PROGRAM, failing: FAILING });
  expect(programs.earlier.value.map(({ draft }) => draft)).toMatchObject([
    { source: "console.log(0);\n", helpers: PROGRAM.helpers },
    { source: "console.log(0);\n", helpers: [] },
  ]);
  expect(tab.debugging.trace.value).toBe("2,2\n");
  tab.undo(2);
  expect(tab.step).toBe("2/5");

  expect(outlineOf(await workspace.packs.load(idOf(tab, "Small rooms")))).toEqual(SMALL_ROOMS);
  const pack = await workspace.packs.load(idOf(tab, "Corridors"));
  expect(outlineOf(pack)).toEqual(CORRIDORS);
  expect(pack?.levels.map((level) => workspace.packs.resultOf(level))).toEqual([
    { best: 1, par: 1, stars: 3 },
    { best: undefined, par: 3, stars: 0 },
  ]);
  await workspace.resume(idOf(tab, "Corridors: 2. Far"));
  expect([tab.board.branch?.actions, workspace.level.value?.number]).toEqual([">>", 2]);
  expect(tab.store.bestFor(firstLevel().id)?.moves).toBe(7);
}

test("a library file", async () => {
  const tab = await openTab();
  await tab.intake.openFile(new File([frozen("all.gridyard.json")], "all.gridyard.json"));
  await expectWork(tab);
});

/** Builds the database as the snapshot describes it, with none of today's code. */
function restoreDatabase({ factory }: Browser): Promise<void> {
  const opening = factory.open(SNAPSHOT.database.name, SNAPSHOT.database.version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of SNAPSHOT.database.stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const row of rows) store.put(row);
    }
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

test("a browser's database, journal and places", async () => {
  // A deleted document is kept for only so many days.
  vi.useFakeTimers({ toFake: ["Date"], now: SNAPSHOT.savedAt });
  onTestFinished(() => void vi.useRealTimers());
  const [browser, tabStorage] = [new Browser(), new MemoryStorage()];
  for (const item of Object.entries(SNAPSHOT.localStorage)) browser.local.setItem(...item);
  for (const item of Object.entries(SNAPSHOT.sessionStorage)) tabStorage.setItem(...item);
  await restoreDatabase(browser);

  const tab = await Tab.load(browser, tabStorage);
  expect([tab.document.title.value, tab.text]).toEqual(["Only in the journal", "500,2 -> 502,2\n"]);
  expect(tab.store.listing(idOf(tab, "Thrown away"))?.isDeleted).toBe(true);
  await expectWork(tab);
});
