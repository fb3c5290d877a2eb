import { expect, read, test } from "./fixtures.js";

/** An obstacle at 0,3 closes the guard's round. */
const ROUND = ".#...\n....#\n.....\n.^...\n...#.\n";
const ROUND_SIZE = [5, 5, 1];
const SHIFT = read("../crate/puzzles/guard/examples/night-shift.txt");

test("paste a map, replay the walk and share a loop @touch", async ({ yard, stranger }) => {
  await yard.paste(SHIFT.replaceAll("\n", "\r\n"));
  await yard.expectAnswers(181, 36);
  await yard.expectStep(0, 247);
  const start = await yard.picture();
  await yard.press("ArrowRight");
  await expect(yard.caption).toContainText("the guard turns at 11,9 to face right");
  await yard.press("End");
  await expect(yard.score).toHaveText("181");
  await expect(yard.caption).toContainText("leaves the map");
  expect(await yard.picture()).not.toBe(start);

  await yard.button("Part 2").click();
  await yard.expectStep(0, 36);
  await yard.scrub(14);
  const other = await stranger(await yard.share());
  await other.expectStep(14, 36);
  await expect(other.caption).toHaveText(
    "An obstacle at 2,8 keeps the guard in a loop of 102 steps.",
  );
});

test("a tap tries an obstacle in part 2 alone, and survives a reload @phone", async ({
  yard,
  page,
}) => {
  await yard.paste(ROUND);
  await yard.expectAnswers(9, 1);
  await yard.tap([0, 3], ROUND_SIZE);
  await yard.expectStep(0, 13);
  await yard.button("Part 2").click();
  await yard.tap([1, 2], ROUND_SIZE);
  await expect(yard.caption).toContainText("With an obstacle at 1,2 the guard leaves");
  await yard.tap([1, 3], ROUND_SIZE);
  await expect(page.getByText("is where the guard starts").first()).toBeVisible();
  await yard.tap([0, 3], ROUND_SIZE);
  await expect(yard.score).toHaveText("1");
  await page.reload();
  await expect(yard.caption).toHaveText(
    "An obstacle at 0,3 keeps the guard in a loop of 12 steps.",
  );
});

test("the editor and Compare know the guard", async ({ yard, page }) => {
  await test.step("an edit that closes the loop leaves no answers, and says why", async () => {
    await yard.paste(ROUND);
    await yard.expectAnswers(9, 1);
    await yard.button("Edit").click();
    await yard.tap([0, 3], ROUND_SIZE);
    await expect(yard.input).toHaveValue(ROUND.replace(".^", "#^"));
    await expect(page.getByText("the guard never leaves").first()).toBeVisible();
  });

  await test.step("a printed list has its extra obstacle named and shown", async () => {
    await yard.button("Done").click();
    await yard.paste(ROUND);
    await yard.expectAnswers(9, 1);
    await yard.button("Debug").click();
    await yard.paste("loop at 0,3\nloop at 2,1\nPart 2: 2\n", yard.trace);
    await expect(yard.debug).toContainText("1 extra obstacle: 2,1.");
    await yard.button("See it on the board").click();
    await expect(yard.caption).toContainText("With an obstacle at 2,1 the guard leaves");
  });
});
