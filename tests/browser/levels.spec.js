import { expect, test } from "./fixtures.js";

const LEVEL_SIZE = [9, 7];
const SOLUTION = ">>>^>vv";

test("level 1 is won by keyboard, keeps its best, and leads on", async ({ yard, page }) => {
  await expect(yard.title).toHaveText("1. First push");
  await expect(page.locator(".keys")).toContainText("WASD");
  await yard.drive(`<>${SOLUTION}`);
  await expect(page.locator(".win")).toContainText("9 moves. Par is 7.");
  await expect(page.locator(".announcer")).toContainText("Solved in 9 moves");
  await yard.press("r");
  await yard.drive(SOLUTION);
  await expect(page.locator(".win")).toContainText("Perfect");
  await page.keyboard.press("Enter");
  await expect(yard.title).toHaveText(/^2\. /);
  await expect(yard.board).toBeFocused();
  await page.reload();
  await yard.button("Gallery").click();
  await expect(yard.button(/First push.*Best 7, par 7/)).toBeVisible();
});

test("level 1 is won by touch: swipes, a tap to walk, and the D-pad @touch", async ({
  yard,
  page,
}) => {
  const [x, y] = await yard.cell([4, 3], LEVEL_SIZE);
  for (let push = 0; push < 3; push++)
    await yard.touch([
      [x, y],
      [x + 60, y],
    ]);
  await yard.tap([6, 1], LEVEL_SIZE);
  await yard.expectMoves(5);
  await yard.button("Down").tap();
  await yard.button("Down").tap();
  await expect(page.locator(".win")).toContainText("7 moves");
  await expect(yard.goal).toContainText("Best 7");
});

test("a hint gives the next move, and a lost level offers a rewind unasked", async ({
  yard,
  page,
}) => {
  await yard.button("Hint").click();
  await expect(page.locator(".advice")).toContainText(
    "Go right. The best way from here takes 7 moves.",
  );
  await yard.drive(">>>>^<");
  await expect(page.locator(".lost")).toContainText("can no longer be won");
  await yard.button("Rewind 3 moves").click();
  await yard.expectMoves(3);
  await yard.drive(">");
  await expect(yard.button("Rewind 1 move")).toBeVisible();
  await yard.press("Backspace");
  await yard.expectMoves(3);
  await expect(yard.timeline).toHaveCount(0);
  await yard.button("Solve").click();
  await expect(page.locator(".win")).toContainText("7 moves");
  await page.reload();
  await expect(page.locator(".win")).toContainText("Solved for you");
  await yard.press("z", "ArrowDown");
  await expect(page.locator(".win")).toContainText("Solved for you");
  await expect(yard.goal).not.toContainText("Best");
});

test("a level built in the editor is won from its link @phone", async ({
  yard,
  page,
  stranger,
}) => {
  await yard.button("Edit").click();
  await yard.button("New").click();
  await page.getByLabel("Height").fill("5");
  await page.getByLabel("Height").blur();
  const size = [9, 5];
  const paint = async (tool, cell) => {
    await yard.button(tool).click();
    await yard.tap(cell, size);
  };
  await paint("Target", [6, 2]);
  await expect(yard.goal).toHaveText("Par impossible");
  await paint("Container", [3, 2]);
  await paint("Bulldozer", [1, 2]);
  await yard.button("Wall").click();
  await yard.drag(await yard.cell([2, 3], size), await yard.cell([7, 3], size));
  await paint("Box", [7, 1]);
  await yard.button("Undo edit").click();
  await expect(yard.input).toHaveValue(
    "#########\n#.......#\n#@.[]...#\n#.#######\n#########\n\ntargets: 6,2\n",
  );
  await expect(yard.goal).toHaveText("Par 3");
  await yard.button("Done").click();
  await yard.drive(">>>");

  const solved = await stranger(await yard.share("This moment"));
  await solved.expectStep(3, 3);
  const challenged = await stranger(await yard.share());
  await challenged.expectMoves(0);
  await expect(challenged.timeline).toHaveCount(0);
  await challenged.drive(">>>");
  await expect(challenged.page.locator(".win")).toContainText("that is par");
});

test("the editor of each puzzle, and the gallery", async ({ yard }) => {
  await test.step("the editor works by keyboard, and follows the text box", async () => {
    await yard.paste("#####\n#@..#\n#####\n");
    await yard.button("Edit").click();
    await yard.button("Box").click();
    await yard.press(
      "ArrowDown",
      "ArrowDown",
      "ArrowRight",
      "ArrowRight",
      "Shift+ArrowRight",
      "Enter",
    );
    await expect(yard.input).toHaveValue("#####\n#@OO#\n#####\n");
    await yard.input.press("ControlOrMeta+End");
    // No shorter piece of this line is valid, so it is one undo step however fast it is typed.
    await yard.input.pressSequentially("targets: 3,1", { delay: 20 });
    await expect(yard.goal).toHaveText("Par 0");
    await yard.press("z");
    await expect(yard.input).toHaveValue("#####\n#@OO#\n#####\n");
  });

  await test.step("rock is drawn, and items are moved between floors", async () => {
    await yard.button("Done").click();
    await yard.paste("497,8 -> 503,8\n");
    await yard.button("Edit").click();
    await yard.drag(await yard.cell([1, 4], [7, 9, 2]), await yard.cell([5, 4], [7, 9, 2]));
    await expect(yard.input).toHaveValue("497,8 -> 503,8\n498,4 -> 502,4\n");
    await yard.paste("F1 E tinG tinM\n");
    await yard.drag(await yard.cell([1, 7], [8, 8, 0.35]), await yard.cell([1, 5], [8, 8, 0.35]));
    await yard.button("Add pair").click();
    await yard.tap([4, 2], [8, 8, 0.35]);
    await expect(yard.input).toHaveValue(
      /second floor contains a tin-compatible.*\n.*an argon generator and/,
    );
  });

  await test.step("the gallery opens its pieces, and the board saves as a PNG", async () => {
    await yard.button("Done").click();
    await yard.button("Gallery").click();
    await yard.button(/^Hourglass/).click();
    await expect(yard.day).toHaveText("Sand 2022 day 14");
    await yard.button("Share").click();
    const png = await yard.download("Save as PNG");
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    expect(png.length).toBeGreaterThan(10_000);
  });
});

test("the editor never writes over a text that has an error, and New can be undone", async ({
  yard,
}) => {
  await yard.button("Edit").click();
  await expect(yard.input).toHaveValue(/^title: First push/);
  const level = await yard.input.inputValue();
  await yard.button("New").click();
  await yard.button("Undo edit").click();
  await expect(yard.input).toHaveValue(level);
  await yard.paste("####\n#@?#\n####\n");
  await yard.tap([4, 2], LEVEL_SIZE);
  await expect(yard.alert.first()).toContainText("The text box has an error");
  await expect(yard.input).toHaveValue("####\n#@?#\n####\n");
});
