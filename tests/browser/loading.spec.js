// What a visit downloads, and what happens while the rest is on its way, or never comes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../../bin/serve.js";
import { encodeLink, initSync, solve } from "../../www/pkg/gridyard.js";
import { clean, expect, pathOf, ROOM, test, Yard } from "./fixtures.js";

initSync({ module: readFileSync(pathOf("../www/pkg/gridyard_bg.wasm")) });

/** Gzipped bytes. */
const BUDGETS = { firstMove: 170_000, answers: 300_000 };
const WAREHOUSE = clean("warehouse-full-1");
const CAVE = clean("sand-two-paths");
const LEVEL = `${ROOM}\ntargets: 4,2\n`;
const WHOLE_ENGINE = "**/gridyard_bg-*.wasm";

const linkTo = (text) =>
  encodeLink({ text, puzzle: "warehouse", part: 1, branch: null, position: 0 });

/** Sizes are read from the site's files, since the browser does not always keep a worker's responses. */
function recordDownloads(context, site) {
  const files = [];
  context.on("request", (request) => files.push(request.url().slice(site.length) || "index.html"));
  const sizeOf = (file) => gzipSync(readFileSync(join(SITE, file))).length;
  return {
    modules: () => files.flatMap((file) => /(\w+)_bg-[^/]*\.wasm$/.exec(file)?.[1] ?? []),
    bytes: () => files.reduce((sum, file) => sum + sizeOf(file), 0),
  };
}

/** Returns what lets the module through. */
async function hold(page, module) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(module, (route) => released.then(() => route.continue()));
  return release;
}

test("a first visit plays within its budget, and is solved without the whole engine", async ({
  page,
  context,
  site,
}) => {
  const downloads = recordDownloads(context, site);
  const yard = await new Yard(page).visit(site);
  await yard.drive("v");
  await yard.expectMoves(1);
  await page.waitForLoadState("networkidle");
  expect(downloads.modules()).toEqual(["starter"]);
  expect(downloads.bytes()).toBeLessThanOrEqual(BUDGETS.firstMove);

  await yard.button("Solve").click();
  await expect(page.locator(".win")).toBeVisible();
  expect(downloads.modules()).toEqual(["starter", "search"]);
});

for (const [form, text] of Object.entries({
  "as it is downloaded": WAREHOUSE,
  "with CRLF and no last newline": WAREHOUSE.trimEnd().replaceAll("\n", "\r\n"),
})) {
  test(`a warehouse ${form} is answered within its budget`, async ({ page, context, site }) => {
    const downloads = recordDownloads(context, site);
    const yard = await new Yard(page).visit(site);
    await yard.paste(text);
    const { part1, part2 } = solve(WAREHOUSE);
    await yard.expectAnswers(part1, part2);
    expect(downloads.modules()).toEqual(["starter"]);
    expect(downloads.bytes()).toBeLessThanOrEqual(BUDGETS.answers);
  });
}

test("a level's link is won, and resumed, even if the tools never come", async ({ page, site }) => {
  await page.route(WHOLE_ENGINE, () => {});
  const yard = await new Yard(page).visit(site + linkTo(LEVEL));
  await yard.drive("^v");
  await page.reload();
  await yard.expectMoves(2);
  await yard.drive(">");
  await expect(page.locator(".win")).toBeVisible();
});

test("a link to a level in wrappings waits for the module that can read it", async ({
  page,
  site,
}) => {
  const yard = await new Yard(page).visit(site + linkTo(`Try this:\n\`\`\`\n${LEVEL}\`\`\`\n`));
  await yard.drive(">");
  await expect(page.locator(".win")).toBeVisible();
});

test("a warehouse with another puzzle's input gets no answer from the starter", async ({
  yard,
}) => {
  await yard.paste(`${WAREHOUSE}\n${CAVE}`);
  await expect(yard.alert).toContainText("several inputs");
});

test("a worker that has used the starter goes on with the whole engine", async ({ yard }) => {
  await yard.paste(`${ROOM}\n>>\n`);
  await yard.expectAnswers(205, 207);
  await yard.paste(CAVE);
  await yard.expectAnswers(49, 129);
});

test("what is pasted and pressed before the tools come is done in its order", async ({
  yard,
  page,
}) => {
  const release = await hold(page, WHOLE_ENGINE);
  await yard.startPaste(CAVE);
  await yard.button("Share").click();
  await expect(page.locator(".waiting")).toContainText("to read your input");
  release();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
  await page.keyboard.press("Escape");
  await yard.expectAnswers(49, 129);
});

test("what is typed before the tools come is one document", async ({ yard, page }) => {
  const release = await hold(page, WHOLE_ENGINE);
  await yard.input.pressSequentially("499,3 -> ");
  release();
  await expect(yard.alert).toBeVisible();
  await yard.input.pressSequentially("501,3");
  await expect(yard.input).toHaveValue("499,3 -> 501,3");
  await yard.expectAnswers(1, 21);
  await expect(await yard.ownCards()).toHaveCount(1);
});

test("every paste outlasts tools that fail to load, and play goes on", async ({ yard, page }) => {
  await page.route(WHOLE_ENGINE, (route) => route.abort());
  for (const text of [CAVE, ROOM, ">>\n"]) await yard.startPaste(text);
  await expect(yard.alert).toContainText("could not be loaded");
  await yard.drive("v");
  await yard.expectMoves(1);
  await page.unrouteAll();
  await yard.button("Reload").click();
  await yard.expectAnswers(205, 207);
  await page.goBack();
  await yard.expectAnswers(49, 129);
});

test("a paste whose tools failed to load is opened when a later try succeeds", async ({
  yard,
  page,
}) => {
  await page.route(WHOLE_ENGINE, (route) => route.abort());
  await yard.startPaste(CAVE);
  await expect(yard.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  const release = await hold(page, WHOLE_ENGINE);
  await yard.button("History").dblclick();
  release();
  await expect(yard.button("History")).toHaveAttribute("aria-expanded", "true");
  await yard.expectAnswers(49, 129);
});

test("leaving asks first while a paste waits that storage cannot hold", async ({ yard, page }) => {
  await hold(page, WHOLE_ENGINE);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asks()).toBe(false);
  await yard.startPaste(CAVE);
  await expect.poll(asks).toBe(true);
});

test("a hint that is on its way outlasts the arrival of the tools", async ({ yard, page }) => {
  const release = await hold(page, "**/search_bg-*.wasm");
  await yard.button("Solve").click();
  await yard.button("History").click();
  await yard.settled();
  release();
  await expect(page.locator(".win")).toBeVisible();
});
