import { expect, test } from "vitest";
import { helperOf } from "../../www/model/play/board.ts";
import { openTab, type Tab } from "./support/browser.ts";
import { BUILDING, CAVE, FIRST_RIDE, FULL_A, ROOM } from "./support/inputs.ts";
import { random } from "./support/random.ts";

test("undoing past a restart keeps the moves made after it, through a reload", async () => {
  let tab = await openTab();
  tab.paste(ROOM);
  tab.drive(">>>");
  tab.session.restart();
  tab.drive("^<v>^<v>");
  tab.undo(8);
  expect(tab.step).toBe("0/8");
  tab.undo();
  expect(tab.step).toBe("3/3");
  tab = await tab.reload();
  tab.redo();
  expect(tab.step).toBe("0/8");
  tab.redo(8);
  expect([tab.step, tab.board.branch?.actions]).toEqual(["8/8", "^<v>^<v>"]);
});

test("Undo reaches across an edit to the play before it, and to the pasted text", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  tab.drive(">>");
  tab.editor.setOpen(true);
  tab.editor.paint({ x: 1, y: 1 }, { x: 1, y: 1 });
  tab.editor.setOpen(false);
  const edited = tab.text;
  tab.undo();
  expect([tab.text, tab.step]).toEqual([ROOM, "2/2"]);
  tab.redo();
  expect([tab.text, tab.step]).toEqual([edited, "0/0"]);
  expect(edited).not.toBe(ROOM);
});

test("undoing a stray move brings the pasted moves back", async () => {
  const tab = await openTab();
  tab.paste(FULL_A);
  tab.session.seek(500);
  tab.drive("<");
  tab.undo(2);
  expect(tab.step).toBe("499/20000");
  tab.redo(2);
  expect(tab.step).toBe("501/501");
});

test("restoring a version can be undone", async () => {
  const tab = await openTab();
  tab.paste(ROOM);
  const first = tab.document.history.version.value.id;
  tab.intake.type(`${ROOM}\n<<`);
  tab.drive("^");
  tab.session.restoreVersion(first);
  expect(tab.text).toBe(ROOM);
  tab.undo();
  expect([tab.text, tab.step]).toEqual([`${ROOM}\n<<`, "1/1"]);
});

test("each part of a building keeps its own rides", async () => {
  let tab = await openTab();
  tab.paste(BUILDING);
  await tab.settle();
  tab.player.act(FIRST_RIDE);
  tab.session.switchPart(2);
  await tab.settle();
  tab.session.seek(20);
  tab = await tab.reload();
  await tab.settle();
  expect(tab.step).toBe("20/35");
  tab.session.switchPart(1);
  expect([tab.step, tab.board.branch?.actions]).toEqual(["1/1", FIRST_RIDE]);
  tab.session.switchPart(2);
  tab.session.seek(0);
  tab.player.solve();
  await tab.settle();
  const second = tab.board.branch;
  tab.session.switchPart(1);
  expect(tab.board.branch?.actions).toBe(FIRST_RIDE);
  tab.player.act("down gold generator, gold microchip\n");
  tab.session.switchPart(2);
  expect([tab.board.branch, tab.board.frame.won]).toEqual([second, true]);
});

test("a ride by hand that the engine finished is whole after a reload in the other part", async () => {
  let tab = await openTab();
  tab.paste(BUILDING);
  tab.player.act(FIRST_RIDE);
  tab.player.solve();
  await tab.settle();
  expect(tab.step).toBe("11/11");
  tab.session.switchPart(2);
  tab = await tab.reload();
  await tab.settle();
  expect(tab.step).toBe("0/35");
  tab.session.switchPart(1);
  expect([tab.board.frame.won, helperOf(tab.board)]).toEqual([true, "engine"]);
  tab.session.seek(1);
  expect(tab.board.frame.caption).toContain("the gold generator and the gold microchip");
});

test("a step beyond the shorter part waits for the longer one", async () => {
  const tab = await openTab();
  tab.paste(CAVE);
  tab.session.switchPart(2);
  tab.session.seek(100);
  tab.session.switchPart(1);
  expect(tab.step).toBe("49/49");
  tab.session.switchPart(2);
  expect(tab.step).toBe("100/129");
});

const look = (tab: Tab) => [
  tab.text,
  tab.session.board.value?.openPart.simulation.toText(),
  tab.session.board.value?.position,
];

test.for([1, 2, 3, 4, 5, 6, 7, 8])("Redo retraces any run of Undo (seed %i)", async (seed) => {
  const { pick, below } = random(seed);
  const tab = await openTab();
  tab.paste(`${ROOM}\n>><^\n`);
  const changes = [
    () => tab.drive(pick([..."<>^v"]).repeat(1 + below(3))),
    () => tab.session.restart(),
    () => tab.session.restoreSteps(),
    () => tab.undo(below(4)),
    () => tab.intake.type(tab.text + pick([..."<>?"])),
    () => tab.session.restoreVersion(pick([...tab.document.history.versions.value.keys()])),
  ];
  for (let round = 0; round < 60; round++) {
    pick(changes)();
    const seen = [];
    while (tab.session.canUndo.value && seen.length < 15) {
      seen.push(look(tab));
      tab.undo();
    }
    for (const expected of seen.reverse()) {
      tab.redo();
      expect(look(tab), `round ${round}`).toEqual(expected);
    }
  }
});
