// A paste is a document, and edits and play are versions in it.

import { clean, expect, ROOM, ROOM_SIZE, test, Yard } from "./fixtures.js";

const [FULL_A, FULL_B] = [clean("warehouse-full-1"), clean("warehouse-full-2")];

test("twenty rounds of play and typing are one document, with the first text in History", async ({
  yard,
  page,
}) => {
  await yard.paste(FULL_A);
  await yard.paste(`${ROOM}\n`);
  for (let round = 0; round < 20; round++) {
    await yard.drive("^");
    await yard.input.press("ControlOrMeta+End");
    await yard.input.press("<");
  }
  await page.reload();
  await yard.expectStep(0, 20);
  await yard.button("History").click();
  await yard.button(/^As first pasted/).click();
  await expect(yard.input).toHaveValue(`${ROOM}\n`);
  await yard.button("Undo").click();
  await yard.expectStep(0, 20);
  await expect(await yard.ownCards()).toHaveCount(2);
});

test("a damaged paste shows and shares nothing of the document before", async ({ yard, page }) => {
  const broken = FULL_B.replace(".", "?");
  await yard.paste(FULL_A);
  await yard.expectAnswers(1426558, 1470311);
  await yard.paste(broken);
  await yard.expectAnswers("–", "–");
  await yard.button("Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
  expect(String(await yard.download("Download text"))).toBe(broken);
  await page.keyboard.press("Escape");
  await yard.paste(FULL_B);
  await (await yard.ownCards()).last().click();
  await expect(yard.input).toHaveValue(FULL_A);
  await yard.button("Gallery").click();
  await yard.button(/Has an error/).click();
  await expect(yard.input).toHaveValue(broken);
});

test("Back in the editor shows the other input as typed, and a click lands on its cell", async ({
  yard,
  page,
}) => {
  await yard.paste(ROOM);
  await yard.button("Part 2").click();
  await yard.drive(">>");
  await yard.paste(FULL_A);
  await yard.button("Edit").click();
  await page.goBack();
  await expect(yard.score).toHaveText("203");
  await yard.tap([1, 1], ROOM_SIZE);
  await expect(yard.input).toHaveValue(ROOM.replace("#.....#", "##....#"));
});

test("typing and strokes are undone", async ({ yard, page }) => {
  await test.step("Ctrl+Z in the text box takes back typing and pasted pieces", async () => {
    await yard.paste(ROOM);
    await yard.pasteAt("End", "<<^^\n>>vv\n<<^^\n");
    await yard.expectStep(0, 12);
    await yard.input.pressSequentially(">>");
    await yard.expectStep(0, 14);
    await yard.input.press("ControlOrMeta+z");
    await yard.expectStep(0, 12);
    await yard.input.press("ControlOrMeta+z");
    await expect(yard.input).toHaveValue(ROOM);
    await yard.input.press("ControlOrMeta+Shift+z");
    await yard.expectStep(0, 12);
  });

  await test.step("the editor keeps the part and step, and a stroke can be undone after Done", async () => {
    const text = `My input:\n${ROOM}\n>>^<\n`;
    await yard.paste(text);
    await yard.button("Part 2").click();
    await yard.scrub(3);
    await yard.button("Edit").click();
    await yard.button("Done").click();
    await yard.expectStep(3, 4);
    await expect(yard.button("Part 2")).toHaveAttribute("aria-pressed", "true");
    await yard.button("Edit").click();
    await yard.tap([5, 3], ROOM_SIZE);
    await expect(yard.input).toHaveValue(/#\.\.\.\.##/);
    await yard.button("Done").click();
    await page.reload();
    await yard.button("Undo").click();
    await expect(yard.input).toHaveValue(text);
    await yard.expectStep(3, 4);
  });
});

test("two tabs keep their own steps, and a new one opens at the busy tab's", async ({
  yard,
  page,
  context,
  site,
}) => {
  await yard.paste(FULL_A);
  await yard.scrub(100);
  await page.reload();
  const busy = await new Yard(await context.newPage()).visit(site);
  await busy.expectStep(100);
  await busy.scrub(5000);
  await busy.page.reload();
  await page.reload();
  await yard.expectStep(100);
  await busy.expectStep(5000);
  await Promise.all([page.close(), busy.page.close()]);
  await (await new Yard(await context.newPage()).visit(site)).expectStep(5000);
});
