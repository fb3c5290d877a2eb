// What a paste does, with the real clipboard, caret and keys.

import { expect, INPUTS, test } from "./tester.js";

async function pasteHere(page, text) {
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("on Debug's findings, an input is a new document and a program goes to the editor", async ({
  tester,
  yard,
  page,
}) => {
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
