// What a paste does, with the real clipboard, caret and keys.

import { clean, Yard } from "./fixtures.js";
import { expect, INPUTS, test } from "./tester.js";

const CAVE = clean("sand-two-paths");
const FULL_CAVE = clean("sand-full-2");

async function pasteHere(page, text) {
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a paste that could mean two things", async ({ yard, tester, page }) => {
  await test.step("two caves with a blank line between them are asked about", async () => {
    await yard.paste(`${CAVE}\n${CAVE}`);
    await yard.button("It is one cave").click();
    await yard.expectAnswers(49, 129);
  });

  await test.step("on Debug's findings, an input is a new document and a program goes to the editor", async () => {
    await tester.open("warehouse");
    await tester.findings.getByRole("heading").click();
    await pasteHere(page, `example = """${INPUTS.sand}"""\nprint(len(example))\n`);
    await expect(tester.editor).toContainText("print(len(example))");
    await expect(yard.input).toHaveValue(INPUTS.warehouse);

    const other = INPUTS.warehouse.replace("^>>v<", "<<");
    await tester.findings.getByRole("heading").click();
    await pasteHere(page, other);
    await expect(yard.input).toHaveValue(other);
    await expect(tester.editor).toContainText("print(len(example))");
  });
});

test("pasting on a phone @touch", async ({ yard, page }) => {
  await test.step("a solution from a phone keyboard's clipboard plays on the level", async () => {
    await yard.input.tap();
    await page.keyboard.insertText("rrrurdd");
    await expect(page.locator(".win")).toBeVisible();
    await expect(yard.title).toHaveText("1. First push");
  });

  await test.step("a cut-off cave is mended at the caret, or by pasting it again", async () => {
    await yard.paste(FULL_CAVE.slice(0, 3874));
    await pasteHere(page, FULL_CAVE);
    await yard.expectAnswers(767, 28329);

    await yard.paste(FULL_CAVE.slice(0, 3874));
    await page.keyboard.type(FULL_CAVE.slice(3874, 3875));
    await pasteHere(page, FULL_CAVE.slice(3875));
    await yard.expectAnswers(767, 28329);

    const [first, second] = CAVE.split("\n");
    await yard.paste(`${first}\n[Message clipped]`);
    await pasteHere(page, second);
    await yard.button("Add it to this text").click();
    await yard.expectAnswers(49, 129);
  });
});

test("a paste before the page's script has come is kept", async ({ page, site }) => {
  await page.route("**/index-*.js", (route) => route.abort());
  await page.goto(site);
  await pasteHere(page, CAVE);
  await page.unrouteAll();
  await page.reload();
  await new Yard(page).expectAnswers(49, 129);
});

test("every paste on the first screen outlasts its tab", async ({ page, context, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("Your work is kept");
  for (const text of [CAVE, FULL_CAVE]) await pasteHere(page, text);
  await expect(new Yard(page).input).toHaveValue(FULL_CAVE);
  await page.close();

  const yard = await new Yard(await context.newPage()).visit(site);
  await yard.expectAnswers(767, 28329);
  await yard.page.goBack();
  await yard.expectAnswers(49, 129);
});
