// Memory over a hundred tests of a faulty program, each after an edit, as when hunting a bug.
// It uses Puppeteer, because Playwright gives no way to ask a worker about its heap.

import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve } from "../bin/serve.js";
import { CHROMIUM_FLAGS, findBrowser } from "../scripts/browsers.js";
import { rounded } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("puppeteer-core").CDPSession} Session */

const TESTS = 100;
const MEASURED_AFTER = [1, 25, 50, 75, TESTS];
const COMMENT_SIGNS = { Python: "#", JavaScript: "//" };
const FAILING_INPUT = ".findings textarea";

export async function runner() {
  const site = await serve({});
  const browser = await puppeteer.launch({
    executablePath: findBrowser("chromium"),
    // Chromium's own sandbox does not start for root.
    args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    defaultViewport: { width: 1280, height: 720 },
  });
  for (const [language, sign] of Object.entries(COMMENT_SIGNS)) {
    const context = await browser.createBrowserContext();
    const tab = await context.newPage();
    tab.setDefaultTimeout(120_000);
    await tab.goto(site.url);
    for (const name of ["Debug", "Test my program", `${language} example`]) await press(tab, name);
    const memory = new Map();
    for (let tests = 1; tests <= TESTS; tests++) {
      if (tests > 1) await editAndRun(tab, `${sign} ${tests}\n`);
      await tab.waitForFunction((it) => document.querySelector(it) !== null, {}, FAILING_INPUT);
      if (MEASURED_AFTER.includes(tests)) memory.set(`after ${tests}`, await memoryOf(tab));
    }
    console.log(`Tests of a ${language} program`);
    console.table(Object.fromEntries(memory));
    await context.close();
  }
  await browser.close();
  site.close();
}

/** @param {Page} tab @param {string} name */
const press = (tab, name) => tab.locator(`::-p-aria(${name}[role="button"])`).click();

/** @param {Page} tab @param {string} line */
async function editAndRun(tab, line) {
  await tab.focus(".program >>> .cm-content");
  await tab.keyboard.sendCharacter(line);
  const report = await tab.$(FAILING_INPUT);
  await press(tab, "Run test");
  await tab.waitForFunction((it) => !it?.isConnected, {}, report);
  await report?.dispose();
}

/** @param {Page} tab */
async function memoryOf(tab) {
  // A worker that was stopped takes a moment to go.
  await setTimeout(3_000);
  const sandboxed = tab.workers().filter((worker) => worker.url().startsWith("data:"));
  const heaps = await Promise.all(sandboxed.map(({ client }) => heapOf(client)));
  const session = await tab.createCDPSession();
  const pageHeap = await heapOf(session);
  await session.detach();
  return {
    "sandboxed workers": heaps.length,
    "their JS heap, MiB": rounded(heaps.reduce((sum, heap) => sum + heap, 0)),
    "the page's JS heap, MiB": rounded(pageHeap),
    "all renderers, resident MiB": rounded(await residentMemoryOf(tab.browser())),
  };
}

/** In MiB, after collecting the garbage. @param {Session} session */
async function heapOf(session) {
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
}

/**
 * In MiB. Unlike a heap, it includes Python's wasm memory and whatever a stopped worker left.
 * @param {import("puppeteer-core").Browser} browser
 */
async function residentMemoryOf(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const lines = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return lines.split("\n").reduce((sum, kibibytes) => sum + Number(kibibytes), 0) / 2 ** 10;
}
