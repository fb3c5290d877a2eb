// Nothing is lost: autosave, links, history and files.

import { readFileSync } from "node:fs";
import { warehouse } from "../../crate/puzzles/warehouse/bench.js";
import { clean, expect, pathOf, read, test, Yard } from "./fixtures.js";

const MAP = "#######\n#.....#\n#.@O..#\n#######\n";
const CAVE = clean("sand-two-paths");
const LINKS = JSON.parse(read("fixtures/links.json"));

test("a reload resumes, and each puzzle opens on its latest document", async ({ yard, page }) => {
  await yard.paste(MAP);
  await yard.drive(">>");
  await yard.paste(CAVE);
  await yard.scrub(20);
  await page.reload();
  await yard.expectStep(20, 49);
  await yard.choosePuzzle("Elevator");
  await expect(yard.title).toHaveText("Three pairs");
  await yard.choosePuzzle("Warehouse");
  await yard.expectStep(2, 2);
  await expect(yard.input).toHaveValue(MAP);
});

test("a link loads in an open tab; Back works; one's own work is a click away", async ({
  yard,
  page,
  site,
}) => {
  await yard.paste(MAP);
  await yard.drive(">");
  await page.evaluate((link) => location.assign(link), LINKS[2].link);
  await yard.expectStep(100, 129);
  await yard.scrub(90);
  await page.goBack();
  await expect(yard.score).toHaveText("204");
  await page.goForward();
  await yard.expectStep(90, 129);
  await page.goto("about:blank");
  await yard.visit(site + LINKS[1].link);
  await yard.button("Back to your warehouse").click();
  await expect(yard.score).toHaveText("204");
});

test("typing over an input, or emptying the box first, leaves it whole behind Back", async ({
  yard,
  page,
}) => {
  await yard.paste(MAP);
  await yard.input.press("ControlOrMeta+a");
  await yard.input.pressSequentially("497,2 -> 503,2", { delay: 20 });
  await yard.expectAnswers(4, 4);
  await yard.input.clear();
  await expect(yard.alert).toContainText("empty");
  await yard.paste(CAVE);
  await yard.expectAnswers(49, 129);
  await page.goBack();
  await expect(yard.input).toHaveValue("497,2 -> 503,2");
  await yard.choosePuzzle("Warehouse");
  await expect(yard.input).toHaveValue(MAP);
});

test("a paste joins a text that lacks it, and otherwise replaces it", async ({ yard, page }) => {
  await yard.paste(MAP.slice(0, 11));
  await yard.pasteAt("End", `${MAP.slice(11)}\n>>v<\n`);
  await yard.expectAnswers(205, 207);
  await yard.pasteAt("Home", read("cases/bad/warehouse-unknown-move.txt"));
  await expect(yard.alert).toContainText("Line 5, column 4");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(yard.input).toHaveValue(read("cases/bad/warehouse-unknown-move.txt"));
  await yard.button("Revert").click();
  await expect(yard.input).toHaveValue(`${MAP}\n>>v<\n`);
});

test("two tabs on one document each keep their own moves", async ({
  yard,
  page,
  context,
  site,
}) => {
  await yard.paste(MAP);
  await page.reload();
  const other = await new Yard(await context.newPage()).visit(site);
  await expect(other.input).toHaveValue(MAP);
  await other.drive("^<");
  await other.page.reload();
  await yard.drive(">");
  await page.reload();
  await other.page.reload();
  await expect(yard.caption).toContainText("Pushed 1 box right");
  await expect(other.caption).toHaveText("Drove left to 1,1.");
});

test("a link that cannot be opened is explained, on a working page", async ({ page, site }) => {
  const { link } = LINKS[0];
  let moves = 0;
  for (const [fragment, words] of [
    [link.slice(0, -9), "cut off"],
    [`${link.slice(0, 40)}xyz${link.slice(43)}`, "damaged"],
    ["#1._____w__AQAAAAAAAAA", "32 MiB"],
    [link.replace("#1", "#3"), "newer Gridyard"],
  ]) {
    await page.goto("about:blank");
    const yard = await new Yard(page).visit(site + fragment);
    await expect(yard.alert).toContainText(words);
    await yard.drive(">");
    await yard.expectMoves(++moves);
  }
});

test("a document too long for a link goes as a file, and comes back whole", async ({
  yard,
  page,
  site,
  stranger,
}) => {
  await yard.paste(warehouse(1, 200, 300_000));
  await expect(page.locator(".input-help")).toContainText("Only a piece");
  await yard.scrub(250_000);
  await yard.drive("<^");
  await yard.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  const file = await yard.download("Download file");
  const other = await stranger(site);
  await other.pick("warehouse.gridyard.json", file);
  await other.expectStep(250_002, 250_002);
  await expect(other.score).toHaveText(await yard.score.textContent());
});

test("a frozen autosave opens whole, and a newer one is left alone", async ({ page, site }) => {
  const newer = ["gridyard.doc.newer", '{"format":"gridyard","version":3}'];
  const stored = [...Object.entries(JSON.parse(read("fixtures/storage-v1.json"))), newer];
  await page.addInitScript(
    (entries) => entries.map((entry) => localStorage.setItem(...entry)),
    stored,
  );
  const yard = await new Yard(page).visit(site);
  await yard.expectStep(55, 60);
  await yard.expectAnswers("hidden", "hidden");
  await yard.choosePuzzle("Sand");
  await expect(yard.score).toHaveText("100");
  await expect(yard.input).toHaveValue("497,5 -> 49");
  await yard.paste(MAP);
  await yard.button("Gallery").click();
  await expect(yard.button(/First push.*Best 9/)).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), newer[0])).toBe(newer[1]);
});

test("long texts and files", async ({ yard, page }) => {
  await test.step("an error in the last line of a paste is scrolled into view", async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await yard.paste(`${warehouse(1).slice(0, 5000)}x`);
    const hiddenBelow = (box) => box.scrollHeight - box.scrollTop - box.clientHeight;
    await expect(yard.alert).toBeVisible();
    await expect.poll(() => yard.input.evaluate(hiddenBelow)).toBeLessThan(2);
  });

  await test.step("files are read in any encoding, by picker or drop, or refused by name", async () => {
    await yard.pick("input.txt", readFileSync(pathOf("cases/pasted/sand-utf-16.txt")));
    await yard.expectAnswers(160, 2000);
    await expect(page.locator(".notes")).toContainText("Read the file as UTF-16.");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "input.txt"));
      return transfer;
    }, CAVE);
    await yard.board.dispatchEvent("drop", { dataTransfer });
    await yard.expectAnswers(49, 129);
    await yard.pick("huge.txt", Buffer.alloc((32 << 20) + 1, "#"));
    await expect(yard.alert).toContainText("32 MiB");
    await yard.pick("next.gridyard.json", '{"format":"gridyard","version":3}');
    await expect(yard.alert).toContainText("newer Gridyard");
    await yard.pick("cut.gridyard.json", read("fixtures/sand-v1.gridyard.json").slice(0, -9));
    await expect(yard.alert).toContainText("damaged");
    await yard.expectAnswers(49, 129);
  });

  await test.step("frozen files of every version open whole", async () => {
    for (const [index, name] of ["warehouse", "level", "sand", "elevator"].entries()) {
      const { document, score } = LINKS[index];
      await yard.pick(name, read(`fixtures/${name}-v1.gridyard.json`));
      await expect(yard.input).toHaveValue(document.text.replaceAll("\r", ""));
      await yard.expectStep(document.position);
      if (name !== "level") await expect(yard.score).toHaveText(String(score));
    }
  });
});
