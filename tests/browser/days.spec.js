// The days that have no code of their own in the page.

import { read } from "./fixtures.js";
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
  test(`the ${id} is replayed, shared, edited and explained @phone`, async ({ yard, stranger }) => {
    await yard.paste(text.replaceAll("\n", "\r\n"));
    await yard.expectAnswers(...answers);
    await yard.expectStep(0, steps);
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
