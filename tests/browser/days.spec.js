// The days that have no code of their own in the page.

import { readdirSync } from "node:fs";
import { pathOf, read } from "./fixtures.js";
import { expect, test } from "./tester.js";

const DAYS = [
  {
    id: "rope",
    text: "R 9\nU 9\nL 7\n",
    answers: [23, 5],
    steps: 25,
    end: "The tail is pulled to 3,-9",
    wrong: ["22", "The start is not counted"],
  },
  {
    id: "garden",
    text: read("../crate/puzzles/garden/examples/moats.txt"),
    answers: [7044, 964],
    steps: 6,
    end: "The K region at 5,5 has 1 plot",
    wrong: ["4004", "The fences round holes are missed"],
  },
];

for (const { id, text, answers, steps, end, wrong } of DAYS) {
  test(`the ${id} is replayed, shared, edited and explained @touch`, async ({ yard, stranger }) => {
    await yard.paste(text.replaceAll("\n", "\r\n"));
    await yard.expectAnswers(...answers);
    await yard.expectStep(0, steps);
    await expect(yard.page.locator(".pad, .controls")).toHaveCount(0);
    const start = await yard.picture();
    await yard.press("End");
    await expect(yard.score).toHaveText(String(answers[0]));
    await expect.poll(() => yard.picture()).not.toBe(start);
    const other = await stranger(await yard.share());
    await expect(other.caption).toContainText(end);

    await other.button("Debug").click();
    await other.button("Explain my answer").click();
    await other.debug.getByRole("textbox").fill(wrong[0]);
    await other.page.keyboard.press("Enter");
    await expect(other.debug).toContainText(wrong[1]);

    await yard.page.keyboard.press("Escape");
    await yard.button("Edit").click();
    await yard.press("ArrowLeft", "Enter");
    await expect(yard.part1).not.toHaveText(String(answers[0]));
    await yard.press("z");
    await yard.expectAnswers(...answers);
  });
}

test("every day of the catalog opens with both answers, and replays to another picture", async ({
  yard,
}) => {
  await yard.button("Puzzles").click();
  const cards = yard.page.getByRole("dialog").getByRole("button", { name: /^\w+ \d{4} day/ });
  await expect(cards).toHaveCount(readdirSync(pathOf("../crate/puzzles")).length);
  const titles = (await cards.allInnerTexts()).map((text) => text.match(/\w+/)[0]);
  await yard.page.keyboard.press("Escape");
  // The warehouse opens as the game, which has no answers.
  for (const title of titles.filter((it) => it !== "Warehouse")) {
    await yard.choosePuzzle(title);
    await expect(yard.day).toContainText(title);
    for (const answer of [yard.part1, yard.part2]) await expect(answer).toHaveText(/^\d+(,\d+)?$/);
    await expect(yard.timeline).not.toHaveAttribute("max", "0");
    const start = await yard.picture();
    await yard.press("End");
    await expect(yard.caption).toHaveText(/\w\.$/);
    await expect.poll(() => yard.picture(), title).not.toBe(start);
  }
});

test("a cube's box is scrolled past its spaces, and its score and steps are named", async ({
  yard,
}) => {
  await yard.paste(read("../crate/puzzles/cube/trap.txt"));
  await expect(yard.page.locator(".stat label")).toHaveText("Password");
  await expect(yard.score).toHaveAccessibleName("Score");
  await expect(yard.page.locator(".nearby")).toContainText("LR turns");
  expect(await yard.input.evaluate((box) => box.scrollLeft)).toBeGreaterThan(200);
});

test("the burrow is played with taps, drags, keys and hints, for its par @phone", async ({
  yard,
}) => {
  await yard.paste(read("../crate/puzzles/burrow/examples/neighbours.txt"));
  await expect(yard.goal).toHaveText(/Par 460.*Still needed 460/);
  const tap = (x, y) => yard.tap([x, y], [13, 5, 0.2]);
  await tap(5, 2);
  await tap(7, 1);
  await expect(yard.alert).toContainText("may not stop in front of a room");
  await tap(4, 1);
  await expect(yard.score).toHaveText("200");
  await expect(yard.goal).toHaveText(/Still needed 440/);
  await yard.press("z");
  await expect(yard.score).toHaveText("0");
  const middleOf = (x, y) => yard.cell([x, y], [13, 5, 0.2]);
  await yard.drag(await middleOf(5, 2), await middleOf(2, 1));
  await expect(yard.score).toHaveText("400");
  await yard.press("z", "i");
  await expect(yard.page.locator(".advice")).toContainText("Take the C at 5,2 to 6,1.");
  await tap(5, 2);
  await yard.press("Enter");
  for (const score of ["220", "420", "460"]) {
    await yard.press("ArrowRight", "Enter", "ArrowRight", "Enter");
    await expect(yard.score).toHaveText(score);
  }
  await expect(yard.page.locator(".win")).toContainText("A score of 460 in 4 moves: that is par");
});
