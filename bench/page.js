// The built site in headless Chromium, on full-size inputs and then on the largest.

import { chromium } from "@playwright/test";
import { serve } from "../bin/serve.js";
import { building, elevator } from "../crate/puzzles/elevator/bench.js";
import { sand } from "../crate/puzzles/sand/bench.js";
import { warehouse } from "../crate/puzzles/warehouse/bench.js";
import { CHROMIUM_FLAGS, findBrowser } from "../scripts/browsers.js";
import { median, rounded } from "./measure.js";
import { exposeMemory, installProbes } from "./probes.js";

/** @typedef {import("@playwright/test").Page} Page */

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LARGE_PASTES = 5;

export async function page() {
  const site = await serve({});
  const browser = await chromium.launch({
    executablePath: findBrowser("chromium"),
    args: CHROMIUM_FLAGS,
  });
  const open = async () => {
    const tab = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: "block",
    });
    await tab.route("**/worker-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${exposeMemory})();${await response.text()}` });
    });
    await tab.goto(site.url);
    // The title makes the page load the whole engine.
    await tab.getByLabel("Puzzle input").fill(`Warming up\n\n${warehouse(0, 10, 10)}`);
    await tab.getByLabel("Part 1").filter({ hasText: /\d/ }).waitFor();
    return { tab, probes: await tab.evaluateHandle(installProbes) };
  };

  const full = new Map();
  for (const [name, make] of Object.entries({ warehouse, sand, elevator })) {
    const { tab, probes } = await open();
    const pastes = [];
    for (const seed of SEEDS)
      pastes.push(await probes.evaluate((it, text) => it.paste(text), make(seed)));
    await tab.getByRole("button", { name: "Part 2" }).click();
    const seeks = await probes.evaluate((it) => it.seek(200));
    const rates = [];
    for (const speed of [1, 10, 100, 1000, 10_000])
      rates.push(await probes.evaluate((it, s) => it.play(s), speed));
    full.set(name, {
      "paste to answers, ms": rounded(median(pastes.map(({ total }) => total))),
      "slowest paste": rounded(Math.max(...pastes.map(({ total }) => total))),
      "slowest of 200 seeks, ms": rounded(Math.max(...seeks)),
      "frames a second at 1 to 10,000 steps": rates.map(Math.round).join(" "),
    });
    await tab.close();
  }
  console.log(`Chromium ${browser.version()}, full-size inputs`);
  console.table(Object.fromEntries(full));

  const largest = new Map();
  for (const [name, text] of Object.entries({
    "warehouse 2,000 x 2,000, 10 million moves": warehouse(1, 2000, 10_000_000),
    "sand, depth 10,000": sand(1, 10_000),
    "elevator, 50 pairs": building(Array(50).fill([0, 0])),
  })) {
    const pastes = [];
    for (let round = 1; round < LARGE_PASTES; round++) {
      const { tab, probes } = await open();
      pastes.push(await probes.evaluate((it, text) => it.paste(text, 500), text));
      await tab.close();
    }
    const { tab, probes } = await open();
    pastes.push(await probes.evaluate((it, text) => it.paste(text, 500), text));
    const seeks = await probes.evaluate((it) => it.seek(40));
    largest.set(name, {
      "paste to answers, ms": rounded(median(pastes.map(({ total }) => total))),
      "longest stall, ms": rounded(median(pastes.map(({ stall }) => stall))),
      "slowest seek slice, ms": rounded(Math.max(...seeks)),
      "frames a second": Math.round(await probes.evaluate((it) => it.play(1000))),
    });
    await tab.close();
  }
  console.table(Object.fromEntries(largest));

  const { tab, probes } = await open();
  const texts = SEEDS.flatMap((seed) => [warehouse(seed), sand(seed), elevator(seed)]);
  const memory = new Map();
  for (const total of [250, 500, 750, 1000, 1250]) {
    await probes.evaluate(async (it, texts) => {
      for (let paste = 0; paste < 250; paste++) await it.paste(texts[paste % texts.length] ?? "");
    }, texts);
    memory.set(`after ${total} pastes`, await memoryOf(tab));
  }
  console.table(Object.fromEntries(memory));
  await browser.close();
  site.close();
}

/** @param {Page} tab */
async function memoryOf(tab) {
  const session = await tab.context().newCDPSession(tab);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const { result } = await session.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId ?? "",
  });
  const wasm = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId ?? "",
    functionDeclaration:
      "function () { return this.reduce((sum, it) => sum + it.buffer.byteLength, 0) }",
  });
  await session.detach();
  return {
    "JS heap, MiB": rounded(usedSize / 2 ** 20),
    "wasm, MiB": rounded(wasm.result.value / 2 ** 20),
    "worker's wasm, MiB": rounded(
      Number(await tab.workers().at(-1)?.evaluate("wasmBytes()")) / 2 ** 20,
    ),
    "DOM nodes": nodes,
  };
}
