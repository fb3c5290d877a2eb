// A first visit on a slow phone: how long until the first move, and until the first answers.

import { chromium } from "@playwright/test";
import { serve } from "../bin/serve.js";
import { warehouse } from "../crate/puzzles/warehouse/bench.js";
import { CHROMIUM_FLAGS, findBrowser } from "../scripts/browsers.js";
import { freshEngine, median, rounded } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Lighthouse's slow 4G: milliseconds, and bytes a second. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200e3, uploadThroughput: 94e3 };
const CPU_SLOWDOWN = 4;
const VISITS = 5;
const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true };
const LEVEL = "######\n#@O..#\n#....#\n######\n\ntargets: 4,1\n";

/** @param {Page} tab */
async function move(tab) {
  await tab.waitForSelector("canvas");
  await tab.keyboard.press("ArrowDown");
  await tab.waitForFunction(() => /Moves 1 /.test(document.body.textContent ?? ""));
}

/** @param {Page} tab */
async function solve(tab) {
  await tab.waitForSelector("canvas");
  await tab.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, warehouse(1));
  await tab.waitForFunction(() =>
    /\d/.test(document.querySelector(".answer:last-child output")?.textContent ?? ""),
  );
}

/** Runs in the page. */
function costSoFar() {
  const loads = performance.getEntries().filter((it) => it instanceof PerformanceResourceTiming);
  return { time: performance.now(), bytes: loads.reduce((sum, it) => sum + it.encodedBodySize, 0) };
}

export async function visit() {
  const site = await serve({ isGzipped: true });
  const browser = await chromium.launch({
    executablePath: findBrowser("chromium"),
    args: CHROMIUM_FLAGS,
  });
  const { encodeLink } = (await freshEngine()).engine;
  const link = encodeLink({ text: LEVEL, puzzle: "warehouse", part: 1, branch: null, position: 0 });
  const goals = {
    "first move": { address: site.url, reach: move },
    "first move, from a link to a level": { address: site.url + link, reach: move },
    "both answers, pasting at once": { address: site.url, reach: solve },
  };

  const rows = new Map();
  for (const [name, { address, reach }] of Object.entries(goals)) {
    const visits = [];
    for (let round = 0; round < VISITS; round++) {
      // The throttle does not reach a service worker, which would fetch the site at full speed.
      const tab = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
      const session = await tab.context().newCDPSession(tab);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", NETWORK);
      await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      await tab.goto(address, { waitUntil: "commit" });
      await reach(tab);
      visits.push(await tab.evaluate(costSoFar));
      await tab.close();
    }
    rows.set(name, {
      ms: rounded(median(visits.map(({ time }) => time))),
      kB: rounded(median(visits.map(({ bytes }) => bytes)) / 1000),
    });
  }
  console.log(`A first visit on a slow phone, median of ${VISITS}`);
  console.table(Object.fromEntries(rows));
  await browser.close();
  site.close();
}
