// Crashes, missing files, hostile text and no network.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE, serve } from "../../bin/serve.js";
import { clean, expect, test, Yard } from "./fixtures.js";

const CAVE = clean("sand-two-paths");

/** Makes the export named in `window.crashIn` trap, as a panic does, and spoil its instance. */
function injectPanics() {
  const real = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
  function get() {
    let isSpoilt = false;
    const guard =
      (name, call) =>
      (...values) => {
        isSpoilt ||= window.crashIn === name && window.crashes-- > 0;
        if (isSpoilt) throw new WebAssembly.RuntimeError("unreachable");
        return call(...values);
      };
    const entries = Object.entries(real.call(this));
    return Object.fromEntries(
      entries.map(([name, it]) => [name, typeof it === "function" ? guard(name, it) : it]),
    );
  }
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", { get });
}

test("after a panic the page says so, and goes on with the document intact", async ({
  page,
  site,
}) => {
  await page.addInitScript(injectPanics);
  const yard = await new Yard(page).visit(site);
  await yard.drive(">>");
  await page.evaluate(() => Object.assign(window, { crashIn: "simulation_step", crashes: 1 }));
  await yard.drive(">");
  await expect(yard.alert).toContainText("crashed and was restarted");
  await yard.expectMoves(2);
  await yard.drive(">^>vv");
  await expect(page.locator(".win")).toBeVisible();
});

test("a document that crashes the engine every time is set aside, not lost", async ({
  page,
  site,
}) => {
  await page.addInitScript(injectPanics);
  const yard = await new Yard(page).visit(site);
  await yard.paste(CAVE);
  await yard.expectStep(0, 49);
  await page.evaluate(() => Object.assign(window, { crashIn: "simulation_frame", crashes: 2 }));
  await yard.press("End");
  await expect(yard.alert).toContainText("set aside");
  await expect(yard.title).toHaveText("1. First push");
  await yard.button("Back to your cave").click();
  await yard.expectStep(49, 49);
});

test("a crash on a gallery picture restarts the engine, and play goes on", async ({
  page,
  site,
}) => {
  await page.addInitScript(injectPanics);
  const yard = await new Yard(page).visit(site);
  await yard.drive(">>");
  await page.evaluate(() => Object.assign(window, { crashIn: "simulation_open", crashes: 1 }));
  await yard.button("Gallery").click();
  await expect.poll(() => page.evaluate(() => window.crashes)).toBeLessThan(0);
  await page.keyboard.press("Escape");
  await yard.drive(">^>vv");
  await expect(page.locator(".win")).toContainText("Perfect");
  await expect(yard.alert).toHaveCount(0);
});

test("a paste made before the engine has loaded is kept, even through a reload", async ({
  page,
  site,
}) => {
  const yard = new Yard(page);
  await page.route("**/*.wasm", () => {});
  await page.goto(site);
  await yard.startPaste(CAVE);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await yard.expectAnswers(49, 129);
});

test("a module that fails to load is reported, and can be tried again", async ({ yard, page }) => {
  await yard.paste(CAVE);
  await yard.scrub(7);
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "gone" }));
  await page.reload();
  await expect(yard.alert).toContainText("could not be loaded");
  await expect(yard.input).toHaveValue(CAVE);
  await page.unrouteAll();
  await yard.button("Try again").click();
  await yard.expectStep(7, 49);
  await expect(yard.alert).toHaveCount(0);
});

test("a script that fails to load is reported too", async ({ page, site }) => {
  await page.route("**/index-*.js", (route) => route.abort());
  await page.goto(site);
  // The notice waits five seconds for a slow network.
  await page.evaluate(() => document.getAnimations().map((it) => it.finish()));
  await expect(page.getByText("Gridyard has not loaded")).toBeVisible();
});

test("a worker that fails to load is reported, and play goes on", async ({
  page,
  context,
  site,
}) => {
  await context.route("**/worker-*.js", (route) => route.fulfill({ status: 404 }));
  const yard = await new Yard(page).visit(site);
  await yard.paste(CAVE);
  await expect(yard.alert).toContainText("background solver could not be loaded");
  await yard.expectAnswers("not worked out", "not worked out");
  await yard.scrub(49);
  await expect(yard.score).toHaveText("49");
  await context.unrouteAll();
  await yard.button("Try again").click();
  await yard.expectAnswers(49, 129);
  await expect(yard.alert).toHaveCount(0);
});

test("user text is only ever text, and nothing leaves the site", async ({ yard, page, site }) => {
  const requests = [];
  page.on("request", (request) =>
    requests.push([request.method(), request.url().startsWith(site)].join()),
  );
  await page.reload();
  await yard.paste(`<img src=x onerror=alert(1)> hi\n${CAVE}`);
  await expect(page.locator(".notes")).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.locator("main img")).toHaveCount(0);
  await yard.share();
  expect(new Set(requests)).toEqual(new Set(["GET,true"]));

  // The same server under another name is another origin.
  const elsewhere = site.replace("127.0.0.1", "localhost");
  const violated = page.evaluate(async (url) => {
    const report = new Promise((seen) => addEventListener("securitypolicyviolation", seen));
    await fetch(url).catch(() => {});
    return (await report).effectiveDirective;
  }, elsewhere);
  expect(await violated).toBe("connect-src");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site picks up a new deploy on a later load, and works offline", async ({
    page,
  }, info) => {
    const folder = info.outputPath("site");
    cpSync(SITE, folder, { recursive: true });
    const change = (file, old, fresh) =>
      writeFileSync(
        join(folder, file),
        readFileSync(join(folder, file), "utf8").replace(old, fresh),
      );
    const server = await serve({ base: "/fork/", folder });
    const yard = await new Yard(page).visit(server.url);
    await page.evaluate(() => navigator.serviceWorker.ready);

    change("index.html", 'lang="en"', 'lang="en-GB"');
    change("service-worker.js", /"version":"\w+"/, '"version":"next"');
    await expect(async () => {
      await page.reload();
      await expect(page.locator("html")).toHaveAttribute("lang", "en-GB", { timeout: 1500 });
    }).toPass();

    server.close();
    await page.reload();
    await yard.paste(CAVE);
    await yard.expectAnswers(49, 129);
  });

  test("a cache that another site has emptied is filled again", async ({ page }) => {
    const server = await serve({ base: "/fork/" });
    const yard = await new Yard(page).visit(server.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const countCached = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    const whole = await countCached();
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await page.reload();
    await expect.poll(countCached).toBe(whole);

    server.close();
    await page.reload();
    await yard.paste(CAVE);
    await yard.expectAnswers(49, 129);
  });
});
