import { building } from "../../crate/puzzles/elevator/bench.js";
import { clean, expect, test } from "./fixtures.js";

/** Gold is all on floor 1; boron's generator is on floor 2 with its chip. */
const SMALL = building([
  [0, 0],
  [1, 1],
]);
const SIZE = [8, 8, 0.35];
/** Its bound is far from its answer, so the search runs to the end of its budget. */
const VAST = building(
  Array.from({ length: 50 }, (_, pair) => (pair % 2 ? [0, 7] : [pair % 7, pair % 7])),
  8,
);

test("paste, play, scrub and share a building @touch", async ({ yard, page, stranger }) => {
  await yard.paste(clean("elevator-full-1"));
  await yard.expectAnswers(49, 73);
  await yard.expectStep(0, 49);
  await yard.button("Part 2").click();
  await yard.expectStep(0, 73);
  await page.getByLabel("Speed").selectOption("100");
  await yard.button("Play").click();
  await expect(page.locator(".win")).toContainText("73 rides");
  await yard.scrub(30);
  await expect(yard.goal).toHaveText("Still needed 43");
  const other = await stranger(await yard.share());
  await other.expectStep(30, 73);
  await expect(other.goal).toHaveText("Still needed 43");
});

test("a ride by hand takes over, and one that fries a chip is refused @phone", async ({ yard }) => {
  await yard.paste(SMALL);
  await yard.expectStep(0, 11);
  await yard.tap([1, 7], SIZE);
  const chosen = await yard.picture();
  await yard.tap([0, 5], SIZE);
  await expect(yard.alert).toHaveText(
    "The boron generator would fry the gold microchip on floor 2.",
  );
  expect(await yard.picture()).not.toBe(chosen);
  await yard.expectStep(0, 11);
  await yard.tap([1, 6], SIZE);
  await yard.tap([0, 5], SIZE);
  await yard.expectStep(1, 1);
  await expect(yard.goal).toHaveText("Still needed 10");
  await yard.button("Undo").click();
  await expect(yard.goal).toHaveText("Still needed 11");
  await yard.button("Redo").click();
  await expect(yard.score).toHaveText("1");
});

test("searches in a building", async ({ yard, page }) => {
  await test.step("an unsafe start says which chip fries", async () => {
    await yard.paste(clean("elevator-part-2-starts-unsafe"));
    await yard.expectAnswers(11, "impossible");
    await expect(page.locator(".notes")).toContainText(
      "the elerium generator fries the gold microchip",
    );
  });

  await test.step("a long search shows progress, can be cancelled, and leaves the page working", async () => {
    await yard.paste(VAST);
    await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\./);
    await yard.button("Cancel").click();
    await yard.expectAnswers("cancelled", "cancelled");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await yard.paste(SMALL);
    await yard.expectAnswers(11, 35);
  });

  await test.step("the keyboard rides, Hint marks an optimal ride, and Solve finishes from there", async () => {
    await yard.paste(SMALL);
    await yard.press("ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowUp");
    await expect(yard.caption).toHaveText(
      "Took the gold generator and the gold microchip up to floor 2.",
    );
    await yard.press("i");
    await expect(page.locator(".advice")).toContainText(/Take the .* up\./);
    await yard.press("ArrowUp");
    await expect(yard.goal).toHaveText("Still needed 9");
    await page.getByLabel("Speed").selectOption("100");
    await yard.button("Solve").click();
    await yard.expectStep(11, 11);
  });
});
