// Retakes the screenshots in docs/images, and the site's link preview and icon, from dist.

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

await page.goto(site.url);
await press("Gallery");
await press(/Mixed freight/);
await page.getByRole("heading", { name: /Mixed freight/ }).waitFor();
await press("Solve");
await page.getByRole("button", { name: "Pause" }).waitFor();
await page.getByLabel("Timeline").fill("9");
await page.mouse.move(0, 0);
await page.screenshot({ path: join(root, "docs/images/playground.png") });
await page.setViewportSize({ width: 1200, height: 630 });
await page.screenshot({ path: join(root, "www/public/preview.png") });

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

const icon = await browser.newPage({ viewport: { width: 180, height: 180 } });
await icon.setContent(
  `<body style="margin:0;background:#2b313b">${readFileSync(join(root, "www/public/icon.svg"))}`,
);
await icon.screenshot({ path: join(root, "www/public/icon.png") });
await browser.close();
site.close();
