// Keys, taps and Back go where the user meant them to.

import { clean, expect, ROOM, test } from "./fixtures.js";

const [FULL, CAVE] = [clean("warehouse-full-1"), clean("sand-two-paths")];

test("a step can be typed, and a bad one changes nothing @touch", async ({ yard, page }) => {
  const step = page.getByRole("textbox", { name: "Step" });
  await yard.paste(FULL);
  for (const [typed, position] of [
    ["12,345", 12345],
    ["soon", 12345],
    ["99999999999", 20000],
    ["0", 0],
  ]) {
    await step.fill(typed);
    await step.press("Enter");
    await yard.expectStep(position, 20000);
    await expect(step).toHaveValue(position.toLocaleString("en"));
    await expect(yard.board).toBeFocused();
  }
  await step.press("Enter");
  await page.keyboard.press(".");
  await yard.expectStep(1, 20000);
});

test("a double tap presses nothing that appears beneath it @phone", async ({
  yard,
  page,
  hasTouch,
}) => {
  const session = await page.context().newCDPSession(page);
  // The taps bear their own times, so a slow machine does not part them.
  const doubleTap = async (button, between) => {
    const box = await button.boundingBox();
    const [x, y, timestamp] = [box.x + box.width / 2, box.y + box.height / 2, Date.now() / 1000];
    for (const clickCount of [1, 2]) {
      const at = { timestamp: timestamp + clickCount / 10 };
      const mouse = { ...at, x, y, clickCount, button: "left" };
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { ...at, type, touchPoints });
      const click = (type) => session.send("Input.dispatchMouseEvent", { ...mouse, type });
      await (hasTouch ? touch("touchStart", [{ x, y }]) : click("mousePressed"));
      await (hasTouch ? touch("touchEnd", []) : click("mouseReleased"));
      if (clickCount === 1) await between();
    }
    await yard.picture();
  };
  await yard.drive(">>");
  await doubleTap(yard.button("Undo"), () => yard.expectMoves(1));
  await yard.expectMoves(0);

  const dialog = page.getByRole("dialog");
  await doubleTap(yard.button("Share"), () => expect(dialog).toBeVisible());
  await expect(dialog).toBeVisible();
  await page.keyboard.press("Escape");

  await yard.paste(ROOM);
  await yard.paste(CAVE);
  await yard.button("Gallery").click();
  const remove = yard.button(/^Delete Your/);
  await doubleTap(remove.first(), () => expect(remove).toHaveCount(1));
  await expect(remove).toHaveCount(1);
});

test("the keys and Share, with one input after another", async ({ yard, page }) => {
  await test.step("after a paste the keys play, and the hint says so only while they do", async () => {
    const keys = page.locator(".keys");
    await yard.paste(CAVE);
    await expect(keys).toContainText("Space pours");
    await yard.input.focus();
    await expect(keys).toContainText("Keys go into the text box");
    await page.keyboard.press("Escape");
    await expect(keys).toContainText("Space pours");
    await yard.paste(ROOM);
    await page.keyboard.press("d");
    await yard.expectStep(1, 1);
    await expect(yard.input).toHaveValue(ROOM);
  });

  await test.step("arrows after a mouse scrub step along the timeline, and cut nothing", async () => {
    await yard.paste(FULL);
    await yard.expectStep(0, 20000);
    await yard.timeline.click();
    await yard.picture();
    const position = Number(await yard.timeline.inputValue());
    await page.keyboard.press("ArrowRight");
    await yard.expectStep(position + 1, 20000);
  });

  await test.step("Share copies every move at step 0, and says when it copied nothing", async () => {
    const share = page.getByRole("dialog");
    await yard.paste(`${ROOM}\n>>^\n`);
    await yard.button("Share").click();
    await yard.button("Copy map and moves").click();
    await expect(share).toContainText("Copied the map and 3 moves.");
    expect(await yard.clipboard()).toBe(`${ROOM}\n>>^\n`);
    await page.keyboard.press("Escape");

    await yard.paste("-20000,10000 -> 20000,10000\n");
    await yard.button("Share").click();
    await expect(share).toContainText("Copied.");
    const link = await yard.clipboard();
    await yard.button("Copy board as text").click();
    await expect(share).toContainText("over the limit");
    await expect(share).not.toContainText("Copied");
    expect(await yard.clipboard()).toBe(link);
  });
});

test("a paste shows its board and its answers together @touch", async ({ yard, page }) => {
  for (const size of [
    { width: 375, height: 667 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    await yard.paste(FULL);
    await yard.expectAnswers(1426558, 1470311);
    for (const part of [yard.part1, yard.part2, yard.board])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("the tap that closes Share neither walks nor paints @phone", async ({ yard, page }) => {
  // On a short phone, Share covers all the floor.
  await page.setViewportSize({ ...page.viewportSize(), height: 1200 });
  let level;
  for (const isEditing of [false, true]) {
    if (isEditing) await yard.button("Edit").click();
    await yard.settled();
    level = await yard.input.inputValue();
    await yard.button("Share").click();
    await yard.tap([5, 5], [9, 7]);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(yard.input).toHaveValue(level);
    if (!isEditing) await yard.expectMoves(0);
  }
  // On the same cell, it would be the second half of a double tap.
  await yard.tap([3, 5], [9, 7]);
  await expect(yard.input).not.toHaveValue(level);
});

test("Back closes a dialog and leaves the document, and otherwise goes to the one before", async ({
  yard,
  page,
}) => {
  await yard.paste(ROOM);
  await yard.paste(CAVE);
  for (const dialog of ["Gallery", "Share", "Help"]) {
    await yard.button(dialog).click();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(yard.input).toHaveValue(CAVE);
  }
  await yard.button("Gallery").click();
  await yard.button(/^Hourglass/).click();
  await expect(yard.title).toHaveText("Hourglass");
  await page.goBack();
  await expect(yard.input).toHaveValue(CAVE);
  await yard.share();
  await page.goBack();
  await expect(yard.input).toHaveValue(ROOM);
});
