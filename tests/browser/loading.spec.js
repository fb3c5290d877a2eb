// What a visit downloads, and what happens while the rest is on its way, or never comes.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encodeLink, initSync } from "../../www/pkg/gridyard.js";
import { clean, expect, pathOf, ROOM, test, Yard } from "./fixtures.js";

initSync({ module: readFileSync(pathOf("../www/pkg/gridyard_bg.wasm")) });

/** Gzipped bytes. */
const FIRST_LOAD_BUDGET = 135_000;
const CAVE = clean("sand-two-paths");
const LEVEL = `${ROOM}\ntargets: 4,2\n`;
const INPUTS_MODULE = "**/inputs_bg-*.wasm";

const linkTo = (text) =>
  encodeLink({ text, puzzle: "warehouse", part: 1, branch: null, position: 0 });

function recordDownloads(context) {
  const responses = [];
  context.on("response", (response) => responses.push(response));
  return {
    modules: () => responses.flatMap((it) => /(\w+)_bg-[^/]*\.wasm$/.exec(it.url())?.[1] ?? []),
    async bytes() {
      const bodies = await Promise.all(responses.map((it) => it.body()));
      return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    },
  };
}

/** Returns what lets the module through. */
async function holdInputsModule(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(INPUTS_MODULE, (route) => released.then(() => route.continue()));
  return release;
}

test("a first visit plays within its budget", async ({ page, context, site }) => {
  const downloads = recordDownloads(context);
  const yard = await new Yard(page).visit(site);
  await yard.drive("v");
  await yard.expectMoves(1);
  await page.waitForLoadState("networkidle");
  expect(downloads.modules()).toEqual(["levels"]);
  expect(await downloads.bytes()).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

test("a level's link is won, and resumed, even if the tools never come", async ({ page, site }) => {
  await page.route(INPUTS_MODULE, () => {});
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

test("solving leaves the debugging module alone", async ({ page, context, site }) => {
  const downloads = recordDownloads(context);
  const yard = await new Yard(page).visit(site);
  await yard.paste(CAVE);
  await yard.expectAnswers(49, 129);
  expect(downloads.modules()).toEqual(["levels", "inputs"]);
});

test("what is pasted and pressed before the tools come is done in its order", async ({
  yard,
  page,
}) => {
  const release = await holdInputsModule(page);
  await yard.startPaste(CAVE);
  await yard.button("Share").click();
  await expect(page.locator(".waiting")).toContainText("to read your input");
  release();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
  await page.keyboard.press("Escape");
  await yard.expectAnswers(49, 129);
});

test("what is typed before the tools come is one document", async ({ yard, page }) => {
  const release = await holdInputsModule(page);
  await yard.input.pressSequentially("499,3 -> ");
  release();
  await expect(yard.alert).toBeVisible();
  await yard.input.pressSequentially("501,3");
  await expect(yard.input).toHaveValue("499,3 -> 501,3");
  await yard.expectAnswers(1, 21);
  await expect(await yard.ownCards()).toHaveCount(1);
});

test("every paste outlasts tools that fail to load, and play goes on", async ({ yard, page }) => {
  await page.route(INPUTS_MODULE, (route) => route.abort());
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

test("tools that come late keep a paste, and do not interrupt play", async ({ yard, page }) => {
  const release = await holdInputsModule(page);
  await yard.startPaste(CAVE);
  await yard.button("Guard").click();
  await yard.button(/^Level 2/).click();
  await expect(yard.title).toHaveText("2. No pulling");
  await yard.button("History").dblclick();
  release();
  await expect(yard.button("History")).toHaveAttribute("aria-expanded", "true");
  await expect(yard.title).toHaveText("2. No pulling");
  await yard.button("Back to your cave").click();
  await yard.expectAnswers(49, 129);
});

test("leaving asks first while a paste waits that storage cannot hold", async ({ yard, page }) => {
  await holdInputsModule(page);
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
  const release = await holdInputsModule(page);
  await yard.input.focus();
  await yard.button("Solve").click();
  release();
  await expect(page.locator(".win")).toBeVisible();
});
