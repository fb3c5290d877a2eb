// Sokoban in the page: collections, solutions in and out, the two rules, and hard levels.

import { expect, test } from "vitest";
import { helperOf, pushesOf } from "../../www/model/play/board.ts";
import { levelAsXsb, movesAsLurd } from "../../www/model/workspace/sokoban.ts";
import type { Plan } from "../../www/pkg/gridyard.js";
import { openTab, type Tab } from "./support/browser.ts";

const BOARD = " #####\n##@$.#\n#  * #\n######\n";

const noticeIn = (tab: Tab) => tab.player.notices.shown.value.map(({ text }) => text).join();

async function openBoard(): Promise<Tab> {
  const tab = await openTab();
  tab.paste(`${BOARD}Title: One\n`);
  await tab.settle();
  return tab;
}

test("one board opens as a classic level, and copies out as it came", async () => {
  const tab = await openBoard();
  expect([tab.board.openPart.level?.rules, tab.workspace.level.value]).toEqual([
    "classic",
    undefined,
  ]);
  expect(levelAsXsb(tab.text)).toMatchObject({ text: `${BOARD}Title: One\n` });
  expect(movesAsLurd(tab.board)).toHaveProperty("refusal");
  tab.drive("v^>");
  expect([pushesOf(tab.board), movesAsLurd(tab.board)]).toMatchObject([1, { text: "duR" }]);
});

test("a collection's own numbers are not shown twice", async () => {
  const tab = await openTab();
  tab.paste(["1", "Level 02", "3 'Dull'", "40"].map((it) => `; ${it}\n${BOARD}`).join("\n"));
  await tab.settle();
  const titles = tab.workspace.level.value?.pack.levels.map(({ title }) => title);
  expect(titles).toEqual(["Level 1", "Level 2", "3. 'Dull'", "4. 40"]);
});

test("a pasted solution is replayed from the start, and earns no best", async () => {
  const tab = await openBoard();
  const { id } = tab.document;
  tab.drive("v<");
  expect(tab.paste("dlruR\n")).toBe(id);
  await tab.settle();
  expect([tab.step, tab.board.frame.won, helperOf(tab.board)]).toEqual(["5/5", true, "elsewhere"]);
  expect(noticeIn(tab)).toBe("The solution wins in 5 moves and 1 push.");
  expect(tab.store.bestFor(tab.board.openPart.level?.id ?? "")).toBeUndefined();

  tab.paste("dlu");
  await tab.settle();
  expect([tab.step, noticeIn(tab)]).toEqual(["2/2", expect.stringContaining("move 3, up")]);
  tab.paste("503,4 -> 502,4");
  expect(noticeIn(tab)).toBe("");
});

test("the editor switches the rule, and Undo switches it back", async () => {
  const tab = await openTab();
  tab.paste("title: Two\n#######\n#@OO..#\n#######\n\ntargets: 4,1\n");
  tab.editor.setOpen(true);
  tab.editor.setRule("classic");
  await tab.settle();
  expect(tab.board.openPart.level).toMatchObject({ title: "Two", rules: "classic" });
  expect(tab.player.planner.par.value).toBe("impossible");
  await tab.editor.undo();
  await tab.settle();
  expect([tab.board.openPart.level?.rules, tab.player.planner.par.value]).toEqual(["chains", 1]);
});

test("hints lead to a win where par is out of reach, and never claim to be the fewest", async () => {
  const tab = await openTab();
  // As if the level were too hard for a proof, which would take the real search many seconds.
  tab.platform.alterReply = (reply) => {
    const plan = "value" in reply ? (reply.value as Plan) : undefined;
    if (plan?.status !== "solved") return reply;
    return { value: { ...plan, status: "gave-up", actions: [], unproved: plan.actions } };
  };
  tab.paste("#######\n#@   .#\n# $ $.#\n#     #\n#######\n");
  const claims: boolean[] = [];
  while (!tab.board.frame.won && claims.length < 1_000) {
    let way: string[] = [];
    tab.player.withWayOn((actions, _, isFewest) => {
      way = actions;
      claims.push(isFewest);
    });
    if (way.length === 0) await tab.settle();
    expect(way.length).toBeGreaterThan(0);
    tab.drive(way[0] ?? "");
  }
  expect([tab.board.frame.won, claims.includes(true)]).toEqual([true, false]);
  expect(tab.player.planner.par.value).toBe("unknown");
});

test("a solution may be quoted or end a sentence, and another stray character is named", async () => {
  const tab = await openBoard();
  const { id } = tab.document;
  for (const text of ["dlruR.", '"dlruR",', "```\ndlruR\n```"]) {
    expect(tab.paste(text)).toBe(id);
    await tab.settle();
    expect(noticeIn(tab)).toContain("wins in 5 moves");
  }
  expect(tab.paste("Solution: dlrlxruR")).toBe(id);
  expect(noticeIn(tab)).toContain("LURD solution, but character 5 is `x`");
  expect(tab.paste("dull old rubbish")).not.toBe(id);
});

test("a collection in an older encoding opens with a notice that names the cause", async () => {
  const tab = await openTab();
  const text = `Title: Two\nAuthor: Franti\x9aek\n\n${BOARD}\n${BOARD.replace("@$.", ".$@")}`;
  await tab.intake.openFile(new File([Buffer.from(text, "latin1")], "two.sok"));
  expect(tab.workspace.level.value?.pack.levels).toHaveLength(2);
  expect(noticeIn(tab)).toContain("Windows-1252: save it as UTF-8");

  const wide = await tab.intake.openFile(new File([Buffer.from(text, "utf16le")], "two.sok"));
  expect(wide?.message).toContain("UTF-16 with no byte order mark");
});
