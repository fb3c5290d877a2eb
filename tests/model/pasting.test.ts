// What a paste means: a whole input is a new document, steps play on the open board, and anything
// else goes in at the caret.

import { expect, onTestFinished, test, vi } from "vitest";
import { EarlyTexts } from "../../www/app/shell/early-text.ts";
import { placeOfError } from "../../www/model/documents/error-place.ts";
import { KeyValues } from "../../www/model/storage/key-values.ts";
import { Offers } from "../../www/model/workspace/offers.ts";
import { isInputNotProgram } from "../../www/model/workspace/pasted-text.ts";
import { encodeLink, Simulation } from "../../www/pkg/gridyard.js";
import { Browser, MemoryStorage, openTab, type Tab, textsIn } from "./support/browser.ts";
import {
  BUILDING,
  CAVE,
  damaged,
  FIRST_RIDE,
  FULL_A,
  LEVEL_1_SOLUTION,
  ROOM,
  read,
} from "./support/inputs.ts";

const SHELF = "494,15 -> 507,15\n";
const atEnd = (before: string) => ({ before, after: "" });
const noticeIn = (tab: Tab) => tab.player.notices.shown.value.map(({ text }) => text).join();

function pasteAtError(tab: Tab, text: string): void {
  const problem = tab.intake.problem.value;
  const place = problem && placeOfError(tab.text, problem);
  if (!place) throw new Error("the text has no error");
  tab.intake.paste(text, {
    before: tab.text.slice(0, place.start),
    after: tab.text.slice(place.end),
  });
}

const firstLines = (text: string, count: number) =>
  `${text.split("\n").slice(0, count).join("\n")}\n`;

test.for([
  ["cave", read("cases/clean/sand-full-2.txt"), (text: string) => text.slice(0, 3874)],
  ["warehouse", FULL_A, (text: string) => `${firstLines(text, 20)}…`],
] as const)("a whole %s after a cut-off one is a new document", async ([, whole, cut]) => {
  const tab = await openTab();
  tab.paste(cut(whole));
  pasteAtError(tab, whole);
  expect((await tab.histories()).map(textsIn)).toEqual([[whole], [cut(whole)]]);
});

test.for([
  ["warehouse", FULL_A, 20],
  ["guard's map", "..#.\n....\n.^..\n...#\n", 2],
  ["building", read("cases/clean/elevator-full-1.txt"), 1],
] as const)("the last lines of a %s join its first, with no question", async ([, whole, count]) => {
  const start = firstLines(whole, count);
  for (const mark of ["…", "[Message clipped]"]) {
    const tab = await openTab();
    const id = tab.paste(start + mark);
    pasteAtError(tab, whole.slice(start.length));
    expect([tab.document.id, tab.text]).toEqual([id, whole]);
  }
});

test("a cave that could be the rest of the open one is stored, and asked about", async () => {
  const tab = await openTab();
  const id = tab.paste(`${CAVE}…`);
  pasteAtError(tab, SHELF);
  expect([tab.text, tab.session.openPart.value]).toEqual([`${CAVE}…`, undefined]);
  expect((await tab.histories()).map(textsIn)).toEqual([[SHELF], [`${CAVE}…`]]);
  tab.intake.takePasteAs("atCaret");
  expect(tab.workspace.listWork().map((it) => it.id)).toEqual([id]);
  expect([tab.document.id, tab.session.openPart.value?.text]).toEqual([id, CAVE + SHELF]);

  tab.paste(`${CAVE}…`);
  pasteAtError(tab, SHELF);
  tab.intake.takePasteAs("input");
  expect([tab.text, tab.intake.question.value]).toEqual([SHELF, undefined]);
});

test("a paste that is asked about is in the gallery after a reload", async () => {
  const asked = await openTab();
  const id = asked.paste(`${CAVE}…`);
  pasteAtError(asked, SHELF);
  const tab = await asked.reload();
  expect(tab.document.id).toBe(id);
  await tab.workspace.openCard(tab.workspace.listWork().find((it) => it.id !== id)?.id ?? "");
  expect(tab.session.openPart.value?.text).toBe(SHELF);
});

test("a whole input of another puzzle is a new document, with no question", async () => {
  for (const other of [read("cases/clean/sand-full-1.txt"), BUILDING, "..#.\n.^..\n"]) {
    const tab = await openTab();
    tab.paste(firstLines(FULL_A, 20));
    pasteAtError(tab, other);
    expect([tab.text, tab.intake.question.value]).toEqual([other, undefined]);
  }
});

test("the rest of a warehouse is not another puzzle to its top wall", async () => {
  const tab = await openTab();
  const id = tab.paste("#####…");
  pasteAtError(tab, "\n#@O.#\n#####\n");
  expect([tab.document.id, tab.intake.question.value !== undefined]).toEqual([id, true]);
});

test.for(["\n\n", "\n", ""])("a map that ends in %j goes above all its moves", async (end) => {
  const [map = "", moves = ""] = FULL_A.split("\n\n");
  const tab = await openTab();
  tab.paste(CAVE);
  tab.paste(moves);
  pasteAtError(tab, map + end);
  tab.intake.takePasteAs("atCaret");
  expect(tab.session.openPart.value?.text).toBe(map + (end || "\n") + moves);
});

test.for([
  ["all the moves", 5000, FULL_A.indexOf("\n\n") + 2],
  ["a row", firstLines(FULL_A, 20).length, firstLines(FULL_A, 19).length],
] as const)("a piece that repeats %s is asked about", async ([, cut, from]) => {
  const tab = await openTab();
  tab.paste(`${FULL_A.slice(0, cut)}…`);
  pasteAtError(tab, FULL_A.slice(from));
  expect(tab.session.openPart.value).toBeUndefined();
  tab.intake.takePasteAs("once");
  expect(tab.text).toBe(FULL_A);
});

test("rows that fit above a map as well as below it are asked about", async () => {
  const [top, bottom] = ["..#.\n.^..\n....\n", "...#\n"];
  const tab = await openTab();
  tab.paste(bottom);
  pasteAtError(tab, top);
  expect(tab.intake.question.value?.joins).toEqual({ atCaret: bottom + top, above: top + bottom });
});

test("with no caret, the rest goes to the open error, and other text does not", async () => {
  const cut = await openTab();
  const id = cut.paste(`${FULL_A.slice(0, 5000)}…`);
  const tab = await cut.reload();
  expect(tab.paste("see you on Monday")).not.toBe(id);
  await tab.workspace.resume(id);
  expect([tab.paste(FULL_A.slice(5000)), tab.text]).toEqual([id, FULL_A]);
});

test("the question lapses when the text is typed in", async () => {
  const tab = await openTab();
  tab.paste(`${CAVE}…`);
  pasteAtError(tab, SHELF);
  expect(tab.intake.question.value).toBeDefined();
  tab.intake.type(`${CAVE}…!`);
  expect(tab.intake.question.value).toBeUndefined();
});

test("a cave pasted into a login page is a new document", async () => {
  const tab = await openTab();
  tab.paste(read("cases/bad/login-page.txt"));
  pasteAtError(tab, CAVE);
  expect(tab.text).toBe(CAVE);
});

test("a cave, even a cut-off one, is never joined to a sound cave", async () => {
  for (const pasted of [SHELF, `${SHELF}499,3 -> 5`, `?${SHELF}${SHELF}`]) {
    const tab = await openTab();
    tab.paste(CAVE);
    tab.intake.paste(pasted, atEnd(CAVE));
    expect((await tab.histories()).map(textsIn)).toEqual([[pasted], [CAVE]]);
  }
});

test("an input may arrive in three pieces, cut in the middle of lines", async () => {
  const tab = await openTab();
  const id = tab.paste(FULL_A.slice(0, 500));
  pasteAtError(tab, FULL_A.slice(500, 1000));
  pasteAtError(tab, FULL_A.slice(1000));
  expect([tab.document.id, tab.text]).toEqual([id, FULL_A]);
});

test("a word, or lines of notes, go in at the caret", async () => {
  for (const pasted of ["dull", "From Sam:\nmy second try,\nwhich fails\n"]) {
    const tab = await openTab();
    const id = tab.paste(`\n${ROOM}`);
    tab.intake.paste(pasted, { before: "", after: `\n${ROOM}` });
    expect([tab.document.id, tab.text]).toEqual([id, `${pasted}\n${ROOM}`]);
  }
});

test("a caret in a text that has since been replaced is none", async () => {
  const tab = await openTab();
  tab.paste(CAVE);
  tab.intake.paste("notes", atEnd(ROOM));
  expect(tab.text).toBe("notes");
});

test.for([
  LEVEL_1_SOLUTION,
  "→→→↑→↓↓",
  `\`\`\`\n${LEVEL_1_SOLUTION}\n\`\`\``,
  JSON.stringify([...LEVEL_1_SOLUTION]),
  "rrrurdd",
])("%j plays on the open level", async (steps) => {
  const tab = await openTab();
  const { id } = tab.document;
  tab.intake.paste(steps, atEnd(""));
  await tab.settle();
  expect([tab.document.id, tab.board.frame.won]).toEqual([id, true]);
  expect(noticeIn(tab)).toContain("wins in 7 moves");
});

test("moves in any notation are added to a warehouse's own, and can be taken back", async () => {
  const tab = await openTab();
  const id = tab.paste(ROOM);
  expect([tab.paste("rrU"), tab.text, noticeIn(tab)]).toEqual([id, `${ROOM}\n>>^\n`, ""]);
  expect([tab.paste("←←"), tab.text]).toEqual([id, `${ROOM}\n>>^\n<<\n`]);
  expect(noticeIn(tab)).toBe("Added 2 moves after the input's 3.");
  tab.player.notices.shown.value[0]?.action?.run();
  expect([tab.text, noticeIn(tab)]).toEqual([`${ROOM}\n>>^\n`, ""]);

  tab.intake.paste("<v", { before: `${ROOM}\n>`, after: "^\n" });
  expect(tab.text).toBe(`${ROOM}\n><v^\n`);
  tab.paste(JSON.stringify(`${ROOM}\n>`));
  tab.paste("<<<<");
  expect(tab.step).toBe("0/5");
});

test("rides play in the open building, unless one is against the rules", async () => {
  const tab = await openTab();
  const id = tab.paste(BUILDING);
  expect(tab.paste(FIRST_RIDE.replace("\n", "\r\n"))).toBe(id);
  await tab.settle();
  expect(tab.step).toBe("1/1");
  expect(tab.paste("down gold generator")).toBe(id);
  expect(noticeIn(tab)).toContain("cannot go down");
});

test("a paste that crashes the engine is stored", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  const crash = vi.spyOn(Simulation, "__openFresh").mockImplementation(() => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  onTestFinished(() => crash.mockRestore());
  expect(() => tab.paste(">>^^")).toThrow("unreachable");
  expect((await tab.histories()).map(textsIn)).toEqual([[">>^^"], [ROOM]]);
});

test("two caves with a blank line between them are offered as one, and as two", async () => {
  const tab = await openTab();
  const offers = new Offers(tab.workspace);
  const id = tab.paste(`${CAVE}\n${SHELF}`);
  expect(offers.inputs.value.map(({ text }) => text)).toEqual([CAVE, SHELF]);
  offers.takeAsOne();
  expect([tab.document.id, tab.session.openPart.value?.text]).toEqual([id, CAVE + SHELF]);
  tab.paste(read("cases/bad/warehouse-two-inputs.txt"));
  expect([offers.inputs.value.length, offers.mayBeOne.value]).toEqual([2, false]);
});

test("a link to a cave with a blank line in it opens whole", async () => {
  const doc = { text: `${CAVE}\n${SHELF}`, part: 1, branch: null, position: 0 };
  const tab = await (await new Browser().openTab(encodeLink({ ...doc, puzzle: "sand" }))).reload();
  expect([tab.session.openPart.value?.text, tab.intake.problem.value]).toEqual([
    doc.text,
    undefined,
  ]);
});

test("an input, even a damaged one, is told from a program that holds one", () => {
  const texts = [CAVE, damaged(ROOM), `text = """${CAVE}"""\nprint(text)`, "import sys"];
  expect(texts.map(isInputNotProgram)).toEqual([true, true, false, false]);
});

test("early texts outlast their tab, in their order, and are taken once", () => {
  const storage = new MemoryStorage();
  const [local, tab] = [storage, new MemoryStorage()].map((it) => new KeyValues(() => it));
  if (!local || !tab) throw new Error("no storage");
  tab.set("early-texts", JSON.stringify([{ text: "from release 2", isTyped: false }]));
  const closed = new EarlyTexts(local, new KeyValues(() => new MemoryStorage()));
  closed.keep(CAVE, "whole");
  closed.keep("4", "typed");
  closed.keep("49", "typed");
  expect(closed.assurance).toBe("Your work is kept.");
  const next = new EarlyTexts(local, tab);
  next.keep(ROOM, "whole");
  expect(next.take().map(({ text }) => text)).toEqual(["from release 2", CAVE, "49", ROOM]);
  expect(new EarlyTexts(local, tab).take()).toEqual([]);

  storage.isFull = true;
  next.keep(CAVE, "whole");
  expect(next.assurance).toContain("no room");
});

test("a rope's moves are a new document, though a level's solution has the same letters", async () => {
  const tab = await openTab();
  for (const moves of ["R 4\nU 4\n", "R 1\nL 1\n".repeat(1_000)]) {
    tab.paste(moves);
    expect([tab.text, tab.player.session.openPart.value?.puzzle.id]).toEqual([moves, "rope"]);
    tab.paste(ROOM);
  }
});

test("a burrow that is pasted over another is an input, and its moves are a solution", async () => {
  const burrow = (name: string) => read(`../crate/puzzles/burrow/examples/${name}.txt`);
  const tab = await openTab();
  tab.paste(burrow("moving-day"));
  const id = tab.paste(burrow("neighbours"));
  expect([tab.text, noticeIn(tab)]).toEqual([burrow("neighbours"), ""]);
  expect(tab.paste("5,2>6,1\n7,2>8,1\n")).toBe(id);
  expect(tab.step).toMatch(/\/2$/);
});
