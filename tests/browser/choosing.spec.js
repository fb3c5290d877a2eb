// The catalog, a day's address, and the line for solvers.

import { expect, test } from "./fixtures.js";

const POINTS = "499,3\n500,3\n501,3\n";

test("a day is found by keyboard, has an address, and Back leaves it", async ({ yard, page }) => {
  const [start, firstTitle] = [page.url(), await yard.title.textContent()];
  await yard.button("Puzzles").click();
  await yard.button("Copy the address of Sand").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
  const address = await yard.clipboard();
  expect(address).toBe(`${start}?puzzle=2022-14`);

  await page.getByRole("searchbox").fill("2022 day 14");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(yard.day).toHaveText("Sand 2022 day 14");
  await expect(page).toHaveURL(address);
  await yard.choosePuzzle("Guard");
  await page.goBack();
  await expect(yard.day).toHaveText("Sand 2022 day 14");
  await expect(page).toHaveURL(address);
  await page.goBack();
  await expect(yard.title).toHaveText(firstTitle);
  await expect(page).toHaveURL(start);

  await yard.paste(POINTS);
  await expect(yard.alert).toContainText("Which day is this?");
  await yard.button("Sand, 2022 day 14").click();
  await expect(yard.part1).toHaveText("1");

  await yard.visit(address);
  await page.reload();
  await yard.paste(`${POINTS}502,3\n503,3\n498,3\n`);
  await expect(yard.part1).toHaveText("4");
});

test("the first screen leads a solver to the test of their program", async ({ yard }) => {
  await yard.button(/Find the bug in your code/).click();
  await expect(yard.button("Run test")).toBeVisible();
});
