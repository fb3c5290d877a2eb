// Work outlasts the browser itself, in a profile on the disk.

import { clean, expect, ROOM, test, Yard } from "./fixtures.js";
import { program, Tester } from "./tester.js";

test("a browser that is closed and started again finds the work, and what a test found", async ({
  playwright,
  launchOptions,
  site,
}, info) => {
  const inBrowser = async (work) => {
    const profile = info.outputPath("profile");
    const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    try {
      const page = await context.newPage();
      await work(new Tester(await new Yard(page).visit(site)));
      // Quitting a browser unloads its tabs first. Closing the context alone would be a crash.
      await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    } finally {
      await context.close();
    }
  };
  const cave = clean("sand-two-paths");
  const source = program("warehouse-rows.js", "100 * y", "10 * y");
  const findingOf = ({ verdict, line, failing, page }) =>
    Promise.all([
      verdict.textContent(),
      line.textContent(),
      failing.inputValue(),
      page.locator(".cm-line.fault").textContent(),
    ]);
  let found;

  await inBrowser(async (tester) => {
    const { yard } = tester;
    await yard.paste(cave);
    await yard.name.fill("My cave");
    await yard.name.press("Enter");
    await yard.scrub(20);
    await yard.paste(ROOM);
    await tester.show();
    await tester.expectVerdict(source, /^Wrong answer/);
    found = await findingOf(tester);
    await yard.button("Close").click();
    await yard.drive(">>");
    await yard.expectStep(2, 2);
  });

  await inBrowser(async (tester) => {
    const { yard } = tester;
    await expect(yard.input).toHaveValue(ROOM);
    await yard.expectStep(2, 2);
    await tester.show();
    await expect(tester.verdict).toHaveText(/^Wrong answer/);
    expect(await findingOf(tester)).toEqual(found);
    await tester.editor.press("Enter");
    await expect(tester.verdict).toHaveText(/^Stale/);
    await yard.button("Close").click();
    await (await yard.ownCards()).filter({ hasText: "My cave" }).click();
    await expect(yard.input).toHaveValue(cave);
    await yard.expectStep(20, 49);
  });
});
