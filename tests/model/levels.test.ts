// Playing a level, and packs: reading, playing, building and sending them.

import { expect, test } from "vitest";
import { catalog, chapterLevel, firstLevel } from "../../www/model/documents/catalog.ts";
import { writeFile } from "../../www/model/documents/file.ts";
import { readPack } from "../../www/model/documents/levels.ts";
import { helperOf, isReplay } from "../../www/model/play/board.ts";
import { starsFor } from "../../www/model/play/stars.ts";
import { exportLibrary } from "../../www/model/storage/library-file.ts";
import { RELEASE_1_FILES } from "../../www/model/storage/release-1-levels.ts";
import { PackBuilder } from "../../www/model/workspace/pack-builder.ts";
import { ParChecks } from "../../www/model/workspace/par-checks.ts";
import { fragmentFor, fragmentForPack, momentToShare } from "../../www/model/workspace/sharing.ts";
import { Browser, openTab, type Tab } from "./support/browser.ts";
import { LEVEL_1_SOLUTION } from "./support/inputs.ts";
import { present } from "./support/present.ts";

/** Its par is `pushes`. */
const corridor = (pushes: number) => `#######\n#@O...#\n#######\n\ntargets: ${2 + pushes},1\n`;
const PACK = `pack: Corridors\nauthor: Ann\n\n${[1, 2, 3]
  .map((pushes) => `title: Push ${pushes}\npar: ${pushes}\n${corridor(pushes)}`)
  .join("\n")}`;

const bestIn = (tab: Tab) => tab.store.bestFor(tab.board.openPart.level?.id ?? "")?.moves;

async function goOnward(tab: Tab): Promise<void> {
  const { workspace } = tab;
  await tab.settle();
  const onward = present(workspace.onward.value);
  if (onward !== "finale") await workspace.openLevel(onward);
}

test("a bump costs no move and keeps Redo, and play stops at a win", async () => {
  const tab = await openTab();
  tab.drive("^");
  expect([tab.step, tab.player.bump.value?.frame.caption]).toEqual([
    "0/0",
    expect.stringContaining("Blocked"),
  ]);
  tab.drive(">");
  tab.undo();
  tab.drive("^");
  expect(tab.step).toBe("0/1");
  tab.drive(`${LEVEL_1_SOLUTION}^<`);
  tab.player.walkTo({ x: 3, y: 1 });
  expect([tab.step, bestIn(tab)]).toEqual(["7/7", 7]);
});

test("an old link replays its bumps, and its moves after a win", async () => {
  const actions = `^^${LEVEL_1_SOLUTION}^`;
  const doc = { ...firstLevel().doc, branch: { from: 0, actions }, position: 0 };
  const tab = await new Browser().openTab(fragmentFor(doc));
  tab.player.playback.toggle();
  await tab.settle();
  expect([tab.step, isReplay(tab.board), bestIn(tab)]).toEqual(["10/10", true, undefined]);
});

test("a run that was pasted, or came in a file, earns nothing", async () => {
  const tab = await openTab();
  const branch = { from: 0, actions: ">>" };
  const doc = { puzzle: "warehouse", text: corridor(2), part: 1, branch, position: 0 } as const;
  for (const text of [
    corridor(2).replace("targets", ">>\ntargets"),
    writeFile({ doc, help: null }),
  ]) {
    tab.paste(text);
    tab.player.stepBy(2);
    tab.player.stepBy(-1);
    tab.drive(">");
    expect([tab.board.frame.won, helperOf(tab.board), bestIn(tab)]).toEqual([
      true,
      "elsewhere",
      undefined,
    ]);
  }
  tab.session.restart();
  tab.drive(">>");
  expect([isReplay(tab.board), bestIn(tab)]).toEqual([false, 2]);
});

test("a dragged load wins by the player's own hand, and one Undo takes the drag back", async () => {
  const tab = await openTab();
  const { player } = tab;
  expect(player.deliver({ x: 3, y: 2 }, { x: 1, y: 5 })).toBe(false);
  tab.drive(">");
  player.deliver({ x: 4, y: 2 }, { x: 6, y: 4 });
  await tab.settle();
  expect([tab.step, bestIn(tab)]).toEqual(["7/7", 7]);
  player.undo();
  expect(tab.step).toBe("1/7");
  player.redo();
  expect(tab.step).toBe("7/7");

  tab.paste(corridor(1));
  player.deliver({ x: 2, y: 1 }, { x: 5, y: 1 });
  await tab.settle();
  expect(tab.step, "the drag passes over the target").toBe("1/1");
});

test("a lost position is noticed unasked, however it is reached", async () => {
  let tab = await openTab();
  const lastWinnable = async () => {
    await tab.settle();
    return tab.player.lookout.lastWinnable.value;
  };
  tab.drive(">>>");
  expect(await lastWinnable()).toBeUndefined();
  tab.drive(">^<");
  expect(await lastWinnable()).toBe(3);
  tab.player.walkTo({ x: 3, y: 1 });
  expect(tab.player.lookout.lastWinnable.value, "with no new search").toBe(3);
  tab = await tab.reload();
  expect(await lastWinnable()).toBe(3);
  tab.player.rewind();
  expect([tab.step, await lastWinnable()]).toEqual(["3/8", undefined]);
  tab.redo();
  expect(await lastWinnable()).toBe(3);
});

test("stars go by par, and a win with no par earns one", () => {
  const stars = [undefined, 20, 21, 27, 28].map((moves) => starsFor(moves, 20));
  expect([stars, starsFor(5, undefined)]).toEqual([[0, 3, 2, 2, 1], 1]);
});

test("each level of release 1 is in a chapter, and keeps its best", async () => {
  const files = Object.entries(RELEASE_1_FILES);
  const browser = new Browser();
  for (const [, file] of files) browser.local.setItem(`gridyard.best.${file}`, "500");
  const tab = await browser.openTab();
  expect(files.filter(([id]) => chapterLevel(id))).toHaveLength(18);
  tab.drive(LEVEL_1_SOLUTION);
  expect(tab.workspace.packs.tally(catalog().levels)).toMatchObject({ solved: 18, stars: 20 });
});

test("a level is shared as a challenge with no moves, even those that were pasted", async () => {
  const tab = await openTab();
  tab.paste(`title: Two\nrules: classic\n${corridor(2).replace("targets", ">>\ntargets")}`);
  tab.drive(">>");
  expect(momentToShare(tab.board, "start").doc).toMatchObject({
    text: `title: Two\nrules: classic\n${corridor(2)}`,
    branch: null,
  });
});

test("a pack's link leads through its levels to a finale, across a reload", async () => {
  const author = await openTab();
  await author.workspace.openPack(PACK, "own");
  const link = fragmentForPack(present(author.workspace.level.value).pack.text);
  const browser = new Browser();
  let tab = await browser.openTab(link);
  expect(tab.workspace.level.value).toMatchObject({
    title: "1. Push 1",
    header: { author: "Ann" },
  });
  tab.drive(">");
  await goOnward(tab);
  tab.drive(">");
  tab = await tab.reload();
  tab.drive(">");
  await goOnward(tab);
  tab.drive(">");
  await tab.settle();

  tab = await browser.openTab(link);
  const { packs, level, onward } = tab.workspace;
  expect([tab.step, packs.listings.value.length], "it resumes, in the one pack").toEqual([
    "1/1",
    1,
  ]);
  tab.drive(">>");
  await tab.settle();
  expect(onward.value).toBe("finale");
  expect(packs.tally(present(level.value).pack.levels)).toMatchObject({ solved: 3, stars: 9 });
});

test("a false claim of par is overruled, and a twin or a bad level is no dead end", async () => {
  const tab = await openTab();
  const twin = `par: 9\n${corridor(2)}`;
  await tab.workspace.openPack(
    `pack: P\n\n${twin}\n${corridor(1).replace("O", "?")}\n${twin}`,
    "link",
  );
  const { pack } = present(tab.workspace.level.value);
  expect(pack.problems).toMatchObject([{ number: 2, problem: { line: 11 } }]);
  expect(tab.workspace.arrivedPack.value).toEqual({ id: pack.id });
  tab.drive("><>");
  await tab.workspace.openLevel(present(pack.levels[1]));
  expect([tab.workspace.level.value?.number, tab.workspace.onward.value]).toEqual([3, "finale"]);
  tab.drive(">");
  await tab.settle();
  expect(tab.workspace.packs.resultOf(present(pack.levels[0]))).toEqual({
    best: 4,
    par: 2,
    stars: 2,
  });
});

test("a pack is built, reordered and retitled, and every change can be undone after a reload", async () => {
  let tab = await openTab();
  let builder = present(await PackBuilder.open(tab.workspace, undefined, "Ann"));
  const titles = () => builder.pack.value.levels.map(({ title }) => title);
  for (const pushes of [1, 2, 3]) {
    tab.paste(corridor(pushes).replace("targets", ">\ntargets"));
    tab.document.rename(`Push ${pushes}`);
    await tab.settle();
    await builder.addDocument(present(builder.candidates.value[0]));
  }
  await builder.describe({ title: "Corridors" });
  expect([builder.pack.value.text, builder.candidates.value]).toEqual([PACK, []]);
  await builder.move(2, 0);
  await builder.describeLevel(1, { title: "First" });
  await builder.describe({ author: "Bo" });
  await builder.remove(2);

  const { id } = builder.pack.value;
  tab = await tab.reload();
  builder = present(await PackBuilder.open(tab.workspace, id));
  expect(titles()).toEqual(["1. Push 3", "2. First"]);
  expect(builder.pack.value.levels.map(({ header }) => header.author)).toEqual(["Bo", "Bo"]);
  for (let change = 0; change < 4; change++) await builder.skipToEdit(-1);
  expect(builder.pack.value.text).toBe(PACK);

  const { pieces } = await exportLibrary(tab.store, tab.workspace.listWork());
  const other = await openTab();
  await other.intake.openFile(new File(pieces, "all.gridyard.json"));
  expect((await other.workspace.packs.load(id))?.text).toBe(PACK);
});

test("what is typed in the builder just as its tab closes is kept", async () => {
  const tab = await openTab();
  const { id } = present(await tab.workspace.packs.keep(PACK, "own"));
  const builder = present(await PackBuilder.open(tab.workspace, id));
  builder.describe({ title: "Halls" });
  builder.describeLevel(0, { about: "One push." });
  const pack = await (await tab.reload()).workspace.packs.load(id);
  expect([pack?.title, pack?.levels[0]?.header.about]).toEqual(["Halls", "One push."]);
});

test("a title that numbers itself is not numbered twice", () => {
  const titles = ["1", "Level 2", "3. Three", "4 'Four'", "5 easy pieces", "7. Seven"];
  const text = `pack: P\n\n${titles.map((it) => `title: ${it}\n${corridor(1)}`).join("\n")}`;
  expect(readPack("", text)?.levels.map(({ title }) => title)).toEqual([
    "Level 1",
    "Level 2",
    "3. Three",
    "4. 'Four'",
    "5. 5 easy pieces",
    "6. 7. Seven",
  ]);
});

test("somebody else's pack, or one with a bad level, is edited as a copy", async () => {
  const { workspace } = await openTab();
  for (const [text, origin] of [
    [PACK, "link"],
    [PACK.replace("O", "?"), "own"],
  ] as const) {
    const { id } = present(await workspace.packs.keep(text, origin));
    await present(await PackBuilder.open(workspace, id)).remove(0);
    expect((await workspace.packs.load(id))?.text).toBe(text);
  }
});

test("the builder's checks find a level that is impossible or already won", async () => {
  const tab = await openTab();
  const text = `pack: P\n\n${[2, 0, -1].map(corridor).join("\n")}`;
  const { levels } = present(await tab.workspace.packs.keep(text, "own"));
  const checks = new ParChecks(tab.platform.spawnWorker);
  checks.want(levels);
  await expect.poll(() => levels.map((it) => checks.parOf(it))).toEqual([2, 0, "impossible"]);
});

async function builderIn({ workspace }: Tab): Promise<PackBuilder> {
  const { id } = present(await workspace.packs.keep(PACK, "own"));
  return present(await PackBuilder.open(workspace, id));
}

const titlesIn = ({ pack }: PackBuilder) => pack.value.levels.map(({ header }) => header.title);

test("a builder that was left open keeps another tab's changes, and every version", async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  const builder = await builderIn(tab);
  await tab.settle();
  const other = await browser.openTab();
  const otherBuilder = await builderIn(other);
  other.paste(`title: New\n${corridor(-1)}`);
  await otherBuilder.addDocument(present(otherBuilder.candidates.value[0]));
  await otherBuilder.move(3, 0);
  await other.settle();
  other.close();

  await Promise.all([builder.describe({ about: "Short." }), builder.remove(0)]);
  expect(titlesIn(builder)).toEqual(["New", "Push 2", "Push 3"]);
  const latest = builder.pack.value.text;
  for (let change = 0; change < 2; change++) await builder.skipToEdit(-1);
  expect(builder.pack.value.text).toBe(otherBuilder.pack.value.text);
  await builder.describe({ title: "Forked" });
  await builder.restore(present(builder.otherVersions.value[0]));
  expect(builder.pack.value.text).toBe(latest);
});

test.for(["left", "still open"])("a card opens where it says, in a level %s", async (state) => {
  const browser = new Browser();
  const tab = await browser.openTab();
  const { id } = tab.document;
  tab.drive(">");
  if (state === "left") await tab.workspace.openLevel(present(catalog().levels[1]));
  await tab.settle();
  const other = await browser.openTab();
  await other.workspace.openLevel(firstLevel());
  const cards = [() => tab.workspace.openLevel(firstLevel()), () => tab.workspace.openCard(id)];
  for (const [index, openCard] of cards.entries()) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    other.drive(">");
    await other.settle();
    await tab.store.refresh();
    await openCard();
    expect(tab.board.position).toBe(2 + index);
  }
});

test("outside the editor, Undo and Redo leave a level's drawing alone", async () => {
  const tab = await openTab();
  tab.paste(corridor(3));
  tab.editor.setOpen(true);
  for (const width of [8, 9]) tab.editor.resize(width, 3);
  await tab.editor.undo();
  const drawn = tab.text;
  tab.editor.test();
  tab.redo();
  tab.drive(">");
  tab.undo(3);
  expect([tab.text, tab.step, tab.session.canUndo.value]).toEqual([drawn, "0/1", false]);
  tab.editor.setOpen(true);
  await tab.editor.undo();
  expect(tab.text).toBe(corridor(3));
});
