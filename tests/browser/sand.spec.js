import { clean, expect, test } from "./fixtures.js";

test("paste, pour, scrub and share a full cave @touch", async ({ yard, page, stranger }) => {
  await yard.paste(clean("sand-full-1"));
  await yard.expectAnswers(967, 28323);
  await yard.expectStep(0, 967);
  await yard.button("Part 2").click();
  await page.getByLabel("Speed").selectOption("10000");
  await yard.button("Play").click();
  await expect(yard.score).toHaveText("28323");
  await expect(yard.caption).toContainText("The source is covered.");
  await yard.scrub(5000);
  await yard.press("ArrowLeft");
  const other = await stranger(await yard.share());
  await other.expectStep(4999, 28323);
  await expect(other.caption).toHaveText(await yard.caption.textContent());
});

test("the longest pour and a single grain", async ({ yard, page }) => {
  await test.step("a pour too long to scrub says so, and still has its answers", async () => {
    await yard.paste("-20000,10000 -> 20000,10000\n");
    await yard.expectAnswers(100000000, 100000000);
    await expect(yard.caption).toBeVisible();
    await expect(yard.caption).toContainText("too many to scrub");
  });

  await test.step("a grain is seen falling, has a number, and copies as text", async () => {
    await page.clock.install();
    await yard.paste("497,8 -> 503,8\n");
    await yard.expectAnswers(9, 88);
    await page.clock.pauseAt(Date.now() + 60_000);
    await yard.press("ArrowRight");
    const pictures = new Set();
    for (let glance = 0; glance < 4; glance++) {
      await page.clock.runFor(120);
      pictures.add(await yard.board.evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.size).toBe(4);
    await page.clock.resume();
    await yard.press("ArrowRight");
    await page.mouse.move(...(await yard.cell([2, 7], [7, 9, 2])));
    await expect(page.locator(".chip")).toHaveText("499,7 · grain 2");
    await yard.button("Share").click();
    await yard.button("Copy board as text").click();
    await expect
      .poll(() => yard.clipboard())
      .toBe(`...+...\n${".......\n".repeat(6)}..oo...\n#######\n`);
  });
});

test("grains stream while sand pours, and leave the air when it stops", async ({ yard, page }) => {
  await page.clock.install();
  await yard.paste("480,60 -> 520,60\n");
  await yard.expectStep(0, 400);
  await page.getByLabel("Speed").selectOption("100");
  await page.clock.pauseAt(Date.now() + 60_000);
  // The pile never gets as high as this band, and the dashes of the lost grain are blue.
  const sandAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return yard.board.evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, height / 4, width, height / 4);
      return data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 80).length;
    });
  };
  await yard.press("Space");
  expect(await sandAfter(500)).toBeGreaterThan(100);
  await yard.press("Space");
  expect(await sandAfter(500)).toBe(0);
});
