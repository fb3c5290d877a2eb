import { expect, ROOM, ROOM_SIZE, test } from "./fixtures.js";

const level = (...rows) => `#######\n${rows.join("\n")}\n#######\n\ntargets: 5,2\n`;
const LEVEL = `${ROOM}\ntargets: 5,2\n`;

test("a level is edited @phone", async ({ yard, page }) => {
  await test.step("a part is selected, dragged and mirrored, and the level is tested", async () => {
    await yard.paste(LEVEL);
    await yard.button("Edit").click();
    await expect(page.getByText("never enters 11 hatched cells")).toBeVisible();
    const hatched = await yard.picture();
    await yard.button("Mark unused").click();
    expect(await yard.picture()).not.toBe(hatched);

    const drag = async (from, to) =>
      yard.drag(await yard.cell(from, ROOM_SIZE), await yard.cell(to, ROOM_SIZE));
    await yard.button("Select").click();
    await drag([2, 2], [3, 2]);
    await drag([3, 2], [2, 1]);
    await expect(yard.input).toHaveValue(level("#@O...#", "#.....#", "#.....#"));
    await yard.button("Mirror left to right").click();
    await expect(yard.input).toHaveValue(level("#O@...#", "#.....#", "#.....#"));
    await yard.button("Undo edit").click();
    await yard.button("Undo edit").click();

    await yard.button("Test").click();
    await yard.drive(">>");
    await expect(page.locator(".win")).toContainText("2 moves");
    await yard.button("Back to editor").click();
    await expect(yard.button("Select")).toHaveAttribute("aria-pressed", "true");
    await expect(yard.input).toHaveValue(LEVEL);
  });

  await test.step("the largest size fits its field, and Ctrl+Z takes it back", async () => {
    await yard.button("Done").click();
    await yard.paste(ROOM);
    await yard.button("Edit").click();
    const width = page.getByLabel("Width");
    await width.fill("2000");
    await width.press("Tab");
    await expect(yard.input).toHaveValue(/^#{2000}\n/);
    await expect(page.getByLabel("Height")).toBeFocused();
    expect(await width.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(yard.input).toHaveValue(ROOM);
  });
});

test("the keyboard alone picks a tool, paints, selects, undoes and tests", async ({
  yard,
  page,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await yard.paste(LEVEL);
  await yard.button("Edit").press("Enter");
  await yard.button("Box").press("Enter");
  // The cursor stops at the corner, so one step each way from there is the first floor cell.
  await press("ArrowUp ArrowUp ArrowLeft ArrowLeft ArrowDown ArrowRight Enter");
  const painted = level("#O....#", "#.@O..#", "#.....#");
  await expect(yard.input).toHaveValue(painted);
  await press("ControlOrMeta+z");
  await expect(yard.input).toHaveValue(LEVEL);
  await press("ControlOrMeta+Shift+z 7 Shift+ArrowRight Enter m ArrowRight ArrowRight Enter");
  await expect(yard.input).toHaveValue(level("#...O.#", "#.@O..#", "#.....#"));
  await press("t ArrowRight");
  await expect(yard.button("Back to editor")).toBeVisible();
  await press("Escape");
  await expect(yard.button("Test")).toBeVisible();
});

test("a slanted drag of rock is previewed as the line that it will draw", async ({
  yard,
  page,
}) => {
  await yard.paste("497,8 -> 503,8\n");
  await yard.button("Edit").click();
  const pictureAt = async (cell) => {
    await page.mouse.move(...(await yard.cell(cell, [7, 9, 2])));
    return yard.picture();
  };
  await pictureAt([1, 4]);
  await page.mouse.down();
  const straight = await pictureAt([5, 4]);
  expect(await pictureAt([5, 6])).toBe(straight);
  expect(await pictureAt([2, 7])).not.toBe(straight);
});
