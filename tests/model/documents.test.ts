// When a document is made, when it gains a version, and what is on the board meanwhile.

import { expect, test } from "vitest";
import { publicTitle } from "../../www/model/workspace/sharing.ts";
import { Browser, openTab, textsIn } from "./support/browser.ts";
import {
  BUILDING,
  CAVE,
  damaged,
  FIRST_RIDE,
  FULL_A,
  FULL_B,
  ROOM,
  read,
} from "./support/inputs.ts";

const at = (text: string, offset: number) => ({
  before: text.slice(0, offset),
  after: text.slice(offset),
});

test("a cut-off copy is a document of its own, also once it is mended", async () => {
  const tab = await openTab();
  const cut = FULL_A.slice(0, 15_000);
  tab.paste(FULL_A);
  tab.paste(`${cut}?`);
  expect(tab.session.problem.value).toBeDefined();
  tab.intake.type(cut);
  expect(tab.session.problem.value).toBeUndefined();
  const histories = await (await tab.reload()).histories();
  expect(histories.map(textsIn)).toEqual([[`${cut}?`, cut], [FULL_A]]);
});

test.for(["typing", "drawing"])("rounds of play and %s stay in one document", async (way) => {
  const tab = await openTab();
  tab.paste(FULL_A);
  tab.paste(ROOM);
  for (let round = 0; round < 25; round++) {
    tab.drive(">");
    if (way === "typing") tab.intake.type(`${tab.text}<`);
    else {
      tab.editor.setOpen(true);
      tab.editor.pick(round % 2 ? "erase" : "wall");
      tab.editor.paint({ x: 1, y: 1 }, { x: 1, y: 1 });
      tab.editor.setOpen(false);
    }
  }
  const [room, full, ...others] = (await (await tab.reload()).histories()).map(textsIn);
  expect([room?.[0], room?.length, full, others]).toEqual([ROOM, 51, [FULL_A], []]);
});

test("rides typed into Compare stay in one document, and leave the play that was there", async () => {
  const tab = await openTab();
  tab.paste(FULL_A);
  tab.paste(BUILDING);
  tab.player.act(FIRST_RIDE);
  for (let round = 0; round < 25; round++) {
    const legal = "up gold generator\ndown gold generator\n".repeat(round + 1);
    tab.debugging.replaceTrace(`${legal}up gold microchip\n`);
    await tab.settle();
    expect(tab.board.position).toBe(2 * (round + 1));
  }
  expect(await tab.histories()).toHaveLength(2);
  tab.undo(25);
  expect(tab.board.branch?.actions).toBe(FIRST_RIDE);
});

test("a damaged paste has no board, no answers, and no part in another document", async () => {
  const tab = await openTab();
  const first = tab.paste(FULL_A);
  await tab.settle();
  const second = tab.paste(damaged(damaged(FULL_B)));
  expect([tab.session.board.value, tab.player.answers.shown.value]).toEqual([
    undefined,
    "no input",
  ]);
  tab.intake.type(damaged(FULL_B));
  tab.paste(damaged(ROOM));
  tab.paste(FULL_B);
  await tab.workspace.resume(first);
  expect([tab.text, tab.session.problem.value]).toEqual([FULL_A, undefined]);
  await tab.workspace.resume(second);
  expect(tab.text).toBe(damaged(FULL_B));
});

test("a typing error hides the answers, and mending it brings back the play", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  tab.drive(">>");
  await tab.settle();
  tab.intake.type(damaged(ROOM));
  expect(tab.player.answers.shown.value).toBe("no input");
  tab.intake.type(ROOM);
  expect(tab.step).toBe("2/2");
  expect(tab.player.answers.shown.value).toMatchObject({ part1: 203 });
});

test("a run of typing is one version, and taking some of it back starts another", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  for (const moves of ["\n", "\n>", "\n>>", "\n>", "\n"]) tab.intake.type(ROOM + moves);
  expect(textsIn(tab.document.history)).toEqual([ROOM, `${ROOM}\n>>`, `${ROOM}\n`]);
});

test("typing over everything starts a document, and an emptied box is none", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  tab.intake.type("4", true);
  tab.intake.type("497,2 -> 503,2");
  tab.intake.type("");
  expect((await tab.histories()).map(textsIn)).toEqual([["497,2 -> 503,2"], [ROOM]]);
});

test("the editor shows the input as typed, and closing it returns to the same part and step", async () => {
  const tab = await openTab();
  tab.paste(`${ROOM}\n>>^<\n`);
  tab.session.switchPart(2);
  tab.session.seek(2);
  tab.drive("v");
  tab.editor.setOpen(true);
  expect(tab.board.openPart.simulation.toText()).toBe(ROOM);
  tab.editor.setOpen(false);
  expect([tab.board.openPart.info.part, tab.step]).toEqual([2, "3/3"]);
});

test("the editor never shows a played or widened board", async () => {
  const tab = await openTab();
  const played = tab.paste(ROOM);
  tab.session.switchPart(2);
  tab.drive(">>");
  tab.paste(read("cases/traces/input.txt"));
  tab.editor.setOpen(true);
  tab.debugging.replaceTrace(read("cases/traces/labelled.txt"));
  await tab.settle();
  expect([tab.session.isEditing.value, tab.board.openPart.info.part, tab.board.position]).toEqual([
    false,
    2,
    51,
  ]);

  tab.editor.setOpen(true);
  await tab.workspace.resume(played);
  expect([tab.session.isEditing.value, tab.board.openPart.simulation.toText()]).toEqual([
    true,
    ROOM,
  ]);
});

test("New leaves the old document as it was, and Undo and Redo go between the two", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  tab.editor.setOpen(true);
  tab.editor.startBlank();
  const blank = tab.text;
  await tab.editor.undo();
  expect(tab.text).toBe(ROOM);
  await tab.editor.redo();
  expect((await tab.histories()).map(textsIn)).toEqual([[blank], [ROOM]]);
});

test.for([
  ["at the end of the map", at(ROOM, ROOM.length)],
  ["in the middle of the map", at(ROOM, 10)],
  ["outside the text box", undefined],
] as const)("moves pasted %s join it", async ([, selection]) => {
  const tab = await openTab();
  const id = tab.paste(ROOM);
  tab.intake.paste("<<^^\n>>vv\n<<^^\n>>vv\n", selection);
  expect([tab.document.id, tab.step]).toEqual([id, "0/16"]);
  expect(tab.text.startsWith(ROOM)).toBe(true);
});

test.for([
  ["a saved file", read("fixtures/sand-v1.gridyard.json")],
  ["a damaged file", read("fixtures/sand-v1.gridyard.json").slice(0, -9)],
  ["a link", JSON.parse(read("fixtures/links.json"))[2].link],
  ["another map", ROOM.replace("O", ".")],
  ["a damaged map", damaged(ROOM)],
  ["another puzzle", CAVE],
])("%s pasted into a map is a new document", async ([, pasted]) => {
  const tab = await openTab();
  tab.paste(ROOM);
  tab.intake.paste(pasted, at(ROOM, 10));
  const histories = await tab.histories();
  expect(histories.map(textsIn)).toEqual([[tab.text], [ROOM]]);
});

test("a saved file pasted into a map opens at its own step", async () => {
  const tab = await openTab();
  const room = tab.paste(ROOM);
  tab.intake.paste(read("fixtures/sand-v1.gridyard.json"), at(ROOM, 0));
  expect(tab.step).toBe("100/129");
  await tab.workspace.resume(room);
  expect(tab.text).toBe(ROOM);
});

test("a level is not listed until it is played, and its card then resumes it", async () => {
  const tab = await openTab();
  const level = tab.workspace.level.value;
  expect(tab.workspace.listWork()).toEqual([]);
  tab.drive(">>");
  tab.paste(ROOM);
  if (level) await tab.workspace.openLevel(level);
  expect([tab.document.title.value, tab.step]).toEqual(["1. First push", "2/2"]);
});

test("two tabs keep their own steps, and a third opens where the work was last", async () => {
  const browser = new Browser();
  let idle = await browser.openTab();
  idle.paste(FULL_A);
  idle.session.seek(100);
  await idle.settle();
  let busy = await browser.openTab();
  busy.session.seek(5000);
  await busy.settle();
  idle = await idle.reload();
  busy = await busy.reload();
  expect([idle.step, busy.step]).toEqual(["100/20000", "5000/20000"]);
  busy.close();
  idle.close();
  expect((await browser.openTab()).step).toBe("5000/20000");
});

test("a name given in one tab outlasts play in another, whose versions History then lists", async () => {
  const browser = new Browser();
  const first = await browser.openTab();
  first.paste(ROOM);
  await first.settle();
  const second = await browser.openTab();
  first.document.rename(" Day 15 ");
  await first.settle();
  second.drive("^");
  await second.settle();
  await first.document.refresh();
  expect(first.document.history.versions.value.size).toBe(2);
  expect((await second.reload()).document.title.value).toBe("Day 15");
});

test("a trace is kept with its document", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  tab.debugging.replaceTrace("first run");
  tab.debugging.replaceTrace("second run");
  expect((await tab.reload()).debugging.trace.value).toBe("second run");
});

test("no paste and no other tab overwrites a typed trace", async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  tab.paste(ROOM);
  await tab.settle();
  const other = await browser.openTab();
  for (const typed of ["up", "up gold"]) tab.debugging.typeTrace(typed);
  other.debugging.typeTrace("typed elsewhere");
  for (const pasted of ["pasted", "pasted again", "pasted"]) tab.debugging.replaceTrace(pasted);
  await other.settle();
  const { debugging } = await tab.reload();
  expect(debugging.trace.value).toBe("pasted");
  const earlier = debugging.earlierTraces.value.map(({ text }) => text);
  expect(earlier).toEqual(["pasted again", "typed elsewhere", "up gold"]);
});

test("Hide answers also hides the numbers next to an answer", async () => {
  const tab = await openTab();
  tab.paste(read("cases/clean/sand-full-1.txt"));
  await tab.settle();
  const { spoilers } = tab.workspace.player;
  tab.hidesAnswers.value = true;
  expect(spoilers.text("grain 968, 966 and 900")).toBe("grain ?, ? and 900");
});

test("with Hide answers, each explanation names its mistakes only when asked to", async () => {
  const tab = await openTab();
  const { debugging } = tab;
  tab.paste(ROOM);
  expect(debugging.withholdsMistakes.value).toBe(false);
  tab.hidesAnswers.value = true;
  for (const guess of ["204", "202"]) {
    debugging.ask({ guess });
    debugging.explain();
    await tab.settle();
    expect(debugging.withholdsMistakes.value).toBe(true);
    debugging.revealMistakes();
    expect(debugging.withholdsMistakes.value).toBe(false);
  }
});

test("Explain reads a number as a program prints it, and guesses at no other", async () => {
  const tab = await openTab();
  tab.paste(read("cases/clean/warehouse-full-1.txt"));
  const explained = async (guess: string) => {
    tab.debugging.ask({ guess, part: 2 });
    tab.debugging.explain();
    await tab.settle();
    return tab.debugging.explanation.value;
  };
  for (const guess of ["1470311.0", " 1,470,311.00 ", "+1470311", "1 470 311", "1_470_311"])
    expect(await explained(guess), guess).toMatchObject({ value: { verdict: "right" } });
  for (const guess of ["1470311.5", "1.000", "24,93", "1426558 1470311", ".0", "9".repeat(20)])
    expect(await explained(guess), guess).toHaveProperty("problem");
});

test("a clip or an embed is called by its name, or else by its level or puzzle", async () => {
  const tab = await openTab();
  const title = () => publicTitle(tab.document, tab.board.openPart);
  expect(title()).toBe("First push");
  tab.paste(read("cases/clean/sand-two-paths.txt"));
  expect([tab.document.title.value, title()]).toEqual(["Your cave", "Sand"]);
  tab.document.rename("day14.txt");
  expect(title()).toBe("day14");
  tab.paste(`title: Old\n${ROOM}\ntargets: 5,2\n`);
  expect(title()).toBe("Old");
  tab.document.rename("New");
  expect(title()).toBe("New");
});

test("the wrong cells of a guard's list are marked on the board", async () => {
  const tab = await openTab();
  tab.paste(".#...\n....#\n.....\n.^...\n...#.\n");
  tab.debugging.replaceTrace("loop at 0,3\nloop at 2,1\nPart 2: 2\n");
  await tab.settle();
  expect(tab.workspace.player.marks.value).toEqual([{ x: 2, y: 1 }]);
});

test("a long paste joins a map if it is moves, and not if it is an input", async () => {
  const tab = await openTab();
  const id = tab.paste(ROOM);
  const moves = `${"<>".repeat(500)}\n`.repeat(200);
  expect(tab.paste(`\`\`\`\n${moves}\`\`\`\n`)).toBe(id);
  expect(tab.step).toBe("0/200000");
  const other = tab.paste(ROOM);
  expect(tab.paste(`${ROOM}\n${moves}`)).not.toBe(other);
  expect(tab.step).toBe("0/200000");
});
