// Pastes that are not one input: several, a trace, or a link that chat has mangled.

import { expect, test } from "vitest";
import { Offers } from "../../www/model/workspace/offers.ts";
import { encodeLink } from "../../www/pkg/gridyard.js";
import { Browser, openTab, textsIn } from "./support/browser.ts";
import { CAVE, FULL_A, read } from "./support/inputs.ts";

const TWO_CAVES = read("cases/bad/sand-two-headings.txt");
const TRACE = read("cases/bad/warehouse-trace-as-input.txt");
const TRACED = "#######\n#..O..#\n#.@O..#\n#..O#.#\n#.....#\n#######\n\n>v\n";

test("each of several inputs opens as a document, and the whole text is kept", async () => {
  const tab = await openTab();
  const offers = new Offers(tab.workspace);
  tab.paste(TWO_CAVES);
  expect(tab.intake.problem.value?.message).toContain("several inputs");
  expect(offers.inputs.value.map(({ line }) => line)).toEqual([2, 6]);
  for (const input of offers.inputs.value.slice(1)) offers.open(input);
  expect([tab.intake.problem.value, offers.inputs.value]).toEqual([undefined, []]);
  const histories = await (await tab.reload()).histories();
  expect(histories.map(textsIn)).toEqual([["494,15 -> 507,15\n"], [TWO_CAVES]]);
});

test("a second cave or a mark of truncation that is typed into a cave is refused", async () => {
  const tab = await openTab();
  tab.paste(CAVE);
  tab.intake.type(`${CAVE}\n# real input\n494,15 -> 507,15\n`);
  expect(new Offers(tab.workspace).inputs.value).toHaveLength(2);
  tab.intake.type(`${CAVE}... (3 more lines)\n`);
  expect(tab.intake.problem.value?.message).toContain("cut off");
});

test("a link of release 1 whose text is now refused opens, also after a reload", async () => {
  const link = encodeLink({ text: TWO_CAVES, puzzle: "sand", part: 2, branch: null, position: 9 });
  const tab = await (await new Browser().openTab(link)).reload();
  expect([tab.text, tab.step]).toEqual([TWO_CAVES, "9/210"]);
  expect(tab.session.openPart.value?.info.notes[0]).toContain("several inputs");
});

test("a trace is offered to the latest input of its puzzle", async () => {
  const tab = await openTab();
  const offers = new Offers(tab.workspace);
  const input = tab.paste(TRACED);
  tab.paste(CAVE);
  tab.paste(TRACE);
  expect(tab.intake.problem.value?.message).toContain("trace");
  expect(await offers.leaveWithTrace()).toBe(TRACE);
  expect([tab.document.id, offers.traceTarget.value]).toEqual([input, undefined]);
});

test("a trace with no input to compare it with stays where it is", async () => {
  const tab = await openTab();
  tab.paste("...+...\n.......\n...o...\n.#####.\n");
  expect(tab.intake.problem.value?.message).toContain("trace");
  expect(await new Offers(tab.workspace).leaveWithTrace()).toBeUndefined();
});

test("a mangled link opens, and an input with a link in a comment stays an input", async () => {
  const tab = await openTab();
  const link = `https://example.org/${encodeLink({ text: FULL_A, part: 2, branch: null, position: 7 })}`;
  for (const pasted of [
    link.replaceAll("_", "\\_"),
    encodeURIComponent(link),
    link.replace(/.{72}/g, "$&\r\n> "),
    `Look at this (${link})!`,
  ]) {
    tab.paste(CAVE);
    tab.paste(pasted);
    await expect.poll(() => [tab.text, tab.board.position]).toEqual([FULL_A, 7]);
  }
  const commented = `// https://example.org/${encodeLink({ text: TRACED, part: 1, branch: null, position: 0 })}\n${CAVE}`;
  tab.paste(commented);
  expect([tab.text, tab.intake.problem.value]).toEqual([commented, undefined]);
});
