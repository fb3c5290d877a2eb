// Playwright cannot drive a stock Firefox, so Puppeteer does.

import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/browsers.js";
import { clean, expect, test } from "./fixtures.js";

test("paste and play in Firefox", async ({ site }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    extraPrefsFirefox: { "dom.events.testing.asyncClipboard": true },
  });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(site);
    const expectValue = (selector, value) =>
      expect.poll(() => page.$eval(selector, (it) => it.value)).toBe(value);
    await expectValue("#score", "203");

    await page.focus("#input");
    await page.evaluate((text) => navigator.clipboard.writeText(text), clean("warehouse-full-1"));
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    for (const key of "av") await page.keyboard.press(key);
    await page.keyboard.up(modifier);
    await expectValue("#part2", "1470311");

    await page.select("#speed", "10000");
    await page.click("#play");
    await expectValue("#score", "1426558");
    await expectValue("#timeline", "20000");
    await page.keyboard.press("ArrowLeft");
    await expectValue("#timeline", "20001");
    const colours = await page.$eval("#board", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(20);
  } finally {
    await browser.close();
  }
});
