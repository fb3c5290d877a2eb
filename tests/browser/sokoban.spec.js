// Sokoban collections, from the file to a solution on the clipboard.

import { expect, test } from "./fixtures.js";

const CORNER = " #####\n##@  #\n# $$ #\n# .. #\n######\n";
const COLLECTION = `; Small rooms
; Copyright: Renée

; Corner
${CORNER}
; Broken
####
#$.#
####

; Hall
6#|#@$-.#|6#
`;

test("collections", async ({ yard, page }) => {
  await test.step("a collection opens, a level is won, and its solution copies out and back in", async () => {
    await yard.pick("rooms.sok", Buffer.from(COLLECTION));
    const pack = page.getByRole("dialog", { name: "Small rooms" });
    await expect(pack).toContainText("By Renée");
    await expect(pack.getByRole("alert")).toContainText(
      "Level 2 (Broken), line 12: The level has no",
    );
    await pack.getByRole("button", { name: /^1\. Corner/ }).click();
    await expect(page.locator(".rule")).toContainText("Classic");

    // The second box stops the first, so the third move is a bump.
    await yard.drive(">>v<^<v^<v");
    await expect(yard.goal).toContainText("Moves 9 Pushes 2 Par 4");
    await expect(page.locator(".win")).toContainText("Solved!");
    await yard.button("Share").click();
    await yard.button("Copy level as XSB").click();
    expect(await yard.clipboard()).toBe(`${CORNER}Title: Corner\nAuthor: Renée\n`);
    await yard.button("Copy solution as LURD").click();
    expect(await yard.clipboard()).toBe("rrdulDulD");
    await page.keyboard.press("Escape");

    await yard.paste("DurD");
    await expect(page.locator(".notice")).toContainText("wins in 4 moves and 2 pushes");
    await expect(page.locator(".win")).toContainText("Solved in a replay");
    await expect(yard.goal).toContainText("Best 9");

    await yard.button("Edit").click();
    await yard.button("Classic rule").click();
    await yard.button("Done").click();
    await expect(page.locator(".rule")).toContainText("Chains");
  });

  await test.step("2,000 levels open, with only those in view in the page", async () => {
    const levels = Array.from({ length: 2_000 }, (_, index) => `; Room ${index + 1}\n${CORNER}`);
    await yard.paste(levels.join("\n"));
    const pack = page.getByRole("dialog");
    await expect(pack).toContainText("0 of 2,000 levels won");
    await pack.locator(".content").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(pack.getByRole("button", { name: /^2000\. Room 2000/ })).toBeVisible();
    expect(await pack.locator(".level-card").count()).toBeLessThan(100);
  });
});

test("on a hard level a corner offers Rewind, and a hint can be cancelled", async ({
  yard,
  page,
}) => {
  const rows = Array.from({ length: 9 }, () => `${"..".repeat(20)}\n..${".O".repeat(18)}..\n`);
  const targets = Array.from(
    { length: 163 },
    (_, at) => `${1 + (at % 38)},${21 + 2 * Math.floor(at / 38)}`,
  );
  const floor = `${".".repeat(40)}\n`.repeat(13);
  await yard.paste(
    `rules: chains\n.O@${".".repeat(37)}\n${rows.join("")}${floor}\ntargets: ${targets.with(0, "5,0").join(" ")}\n`,
  );
  await yard.drive("<");
  await yard.button("Rewind 1 move").click();
  await yard.button("Hint").click();
  const search = page.locator(".notice:not(.unasked)");
  await expect(search.getByRole("progressbar")).toBeVisible();
  await search.getByRole("button", { name: "Cancel" }).click();
  await expect(search).toHaveCount(0);
});
