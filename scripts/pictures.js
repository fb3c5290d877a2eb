// Retakes the pictures and clips in docs/images, and the site's link preview and icons, from dist.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../bin/serve.js";
import { CHROMIUM_FLAGS, findBrowser } from "./browsers.js";
import { root } from "./tools.js";

const site = await serve({});
const browser = await chromium.launch({
  executablePath: findBrowser("chromium"),
  args: CHROMIUM_FLAGS,
});
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  reducedMotion: "reduce",
});
/** @param {string | RegExp} name */
const press = (name) => page.getByRole("button", { name }).click();

/** Saves the clip that a "Make a clip" on the page offers. @param {string} name */
async function saveClip(name) {
  await press("Make a clip");
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    press("Save GIF"),
  ]);
  await download.saveAs(join(root, "docs/images", name));
  await page.keyboard.press("Escape");
}

await page.goto(site.url);
await press("Gallery");
await press(/Mixed freight/);
await page.getByRole("heading", { name: /Mixed freight/ }).waitFor();
await press("Solve");
await page.getByRole("button", { name: "Pause" }).waitFor();
await page.getByLabel("Timeline").fill("9");
await page.mouse.move(0, 0);
await page.setViewportSize({ width: 1200, height: 630 });
await page.screenshot({ path: join(root, "www/public/preview.png") });
await press("Share");
await saveClip("playground.gif");

await page.setViewportSize({ width: 1280, height: 850 });
await page.locator(".input [type=file]").setInputFiles(join(root, "tests/cases/traces/input.txt"));
await page.getByRole("heading", { name: "input.txt" }).waitFor();
await press("Debug");
await page
  .locator(".debug [type=file]")
  .setInputFiles(join(root, "tests/cases/traces/labelled.txt"));
await page.getByRole("img", { name: /^Yours/ }).waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: join(root, "docs/images/debug.png") });
await saveClip("wrong-move.gif");

await page.setViewportSize({ width: 1280, height: 720 });
await press("Test my program");
await press("Python example");
await page.getByLabel("Verdict").getByText("Wrong answer").waitFor({ timeout: 120_000 });
await page.mouse.move(0, 0);
await page.screenshot({ path: join(root, "docs/images/program-test.png") });

// A phone may cut an installed icon down to a circle, so those have a margin.
for (const { name, side, margin } of [
  { name: "icon.png", side: 180, margin: 0 },
  { name: "icon-192.png", side: 192, margin: 20 },
  { name: "icon-512.png", side: 512, margin: 64 },
]) {
  const icon = await browser.newPage({ viewport: { width: side, height: side } });
  await icon.setContent(
    `<body style="margin:${margin}px;overflow:hidden;background:#2b313b">${readFileSync(join(root, "www/public/icon.svg"))}`,
  );
  await icon.screenshot({ path: join(root, "www/public", name) });
}
await browser.close();
site.close();
