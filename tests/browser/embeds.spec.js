// Boards in somebody else's page: iframes from Share, and the component.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { SITE, serve } from "../../bin/serve.js";
import { test as base, clean, expect, ROOM, read, Yard } from "./fixtures.js";

const CAVE = clean("sand-two-paths");
const RUN = `${ROOM}\n>>^<<vv\n`;
const LEVEL = `${ROOM}\ntargets: 5,2\n`;
const BUILDING = read("../crate/puzzles/elevator/examples/three-pairs.txt");
const GAP = '<div style="height:3000px"></div>';

const test = base.extend({
  /** Opens `body` as a page on another origin, in a browser that has never seen the site. */
  article: async ({ browser }, use, info) => {
    const folder = info.outputPath("article");
    mkdirSync(folder);
    cpSync(join(SITE, "player"), join(folder, "player"), { recursive: true });
    const server = await serve({ folder });
    const context = await browser.newContext({ serviceWorkers: "allow" });
    const errors = [];
    await use(async (body, media = {}) => {
      writeFileSync(join(folder, "index.html"), `<!doctype html><title>Article</title>${body}`);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.emulateMedia(media);
      await page.goto(server.url);
      return page;
    });
    await context.close();
    server.close();
    expect(errors).toEqual([]);
  },
});

async function codeFor(yard, text, choose = async () => {}) {
  await yard.paste(text);
  await yard.button("Share").click();
  await yard.page.getByText("Options").click();
  await choose();
  const code = await yard.page.getByRole("textbox", { name: "Embed code" }).inputValue();
  await yard.page.keyboard.press("Escape");
  return code.replace('width="640" height="420"', 'width="280" height="200"');
}

const embedsIn = (page, count) =>
  Array.from({ length: count }, (_, at) => new Yard(page.frameLocator("iframe").nth(at)));

const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

test("three embeds on another origin play independently, and store nothing", async ({
  yard,
  page,
  article,
}) => {
  const codes = [
    await codeFor(yard, CAVE, async () => {
      await page.getByLabel("Loop").uncheck();
      await page.getByLabel("From grain").fill("10");
      await page.getByLabel("To grain").fill("30");
      await page.getByLabel("Pace").selectOption("100");
    }),
    await codeFor(yard, RUN, () => page.getByLabel("Autoplay").uncheck()),
    await codeFor(yard, LEVEL),
  ];
  const host = await article(codes.join("") + GAP);
  const [cave, run, level] = embedsIn(host, 3);
  await cave.expectStep(30, 30);
  await expect(cave.button("Play")).toBeVisible();
  await run.expectStep(0, 7);

  // Keys go only to the one that has the focus, and drive only where the reader may play.
  await host.keyboard.press("ArrowRight");
  await level.board.click();
  for (const key of ["ArrowRight", "ArrowRight"]) await host.keyboard.press(key);
  await expect(level.page.locator(".message")).toHaveText("Solved in 2 moves");
  await level.button("Restart").click();
  await expect(level.page.locator(".count")).toHaveText("0 moves");
  await run.expectStep(0, 7);
  await run.board.press("ArrowDown");
  await run.expectStep(1, 7);
  await cave.board.press("Home");
  await cave.expectStep(10, 30);

  await run.button("Play").click();
  await run.expectStep(7, 7);
  await expect(run.timeline).not.toHaveValue("7");
  await cave.expectStep(10, 30);

  const inner = host.frames()[1];
  const traces = await inner.evaluate(async () => [
    localStorage.length + sessionStorage.length,
    ...(
      await Promise.all([
        indexedDB.databases(),
        caches.keys(),
        navigator.serviceWorker.getRegistrations(),
      ])
    ).flat(),
  ]);
  expect(traces).toEqual([0]);
  const link = cave.page.getByRole("link", { name: "Open in Gridyard" });
  await expect(link).toBeInViewport({ ratio: 1 });
  await inner.evaluate(axe.source);
  expect(await inner.evaluate(async () => (await axe.run({ preload: false })).violations)).toEqual(
    [],
  );
  const [tab] = await Promise.all([host.context().waitForEvent("page"), link.click()]);
  await expect(new Yard(tab).input).toHaveValue(CAVE);
});

test("an embed leaves scrolling to the article, and rests while it is not seen", async ({
  yard,
  page,
  article,
}) => {
  const code = await codeFor(yard, clean("sand-full-1"), () =>
    page.getByLabel("Pace").selectOption("30"),
  );
  const host = await article(`<p>Above</p>${code}${GAP}`);
  const [embed] = embedsIn(host, 1);
  await expect(embed.timeline).not.toHaveValue("0");
  const scrolled = () => host.evaluate(() => scrollY);
  await expect(embed.board).toHaveCSS("touch-action", "auto");
  await embed.board.click();
  await expect(embed.board).toHaveCSS("touch-action", "none");
  await frames(host, 5);
  await host.mouse.wheel(0, -100);
  await host.mouse.wheel(0, 300);
  await frames(host, 15);
  expect(await scrolled()).toBe(0);

  await host.getByText("Above").click();
  await embed.board.hover();
  await frames(host, 5);
  await host.mouse.wheel(0, 1500);
  await expect.poll(scrolled).toBeGreaterThan(1000);
  await frames(host, 15);
  const step = await embed.timeline.inputValue();
  await frames(host, 30);
  await expect(embed.timeline).toHaveValue(step);
  await host.evaluate(() => scrollTo(0, 0));
  await expect(embed.timeline).not.toHaveValue(step);

  const calm = await article(code, { reducedMotion: "reduce" });
  const [still] = embedsIn(calm, 1);
  await expect(still.button("Play")).toBeVisible();
  await frames(calm, 15);
  await still.expectStep(0);
});

test("the component takes a text or a link, and keeps its styles apart", async ({
  yard,
  article,
}) => {
  await yard.paste(CAVE);
  const link = await yard.share();
  const host = await article(`
    <style>body { font-size: 40px; text-transform: uppercase } canvas, a { display: none !important }</style>
    <script type="module" src="player/gridyard-player.js"></script>
    <button>Ours</button>
    <gridyard-player id="run" speed="100" style="height:200px" text="${RUN}"></gridyard-player>
    <gridyard-player id="cave" theme="dark" style="height:200px" link="${link}"></gridyard-player>
    <script>
      heard = [];
      for (const type of ["step", "error"]) run.addEventListener(type, (it) => heard.push(it.detail ?? it.message));
    </script>`);
  const [run, cave] = ["#run", "#cave"].map((id) => new Yard(host.locator(id)));
  const lastHeard = () => host.evaluate(() => heard.at(-1));
  await host.evaluate(() => run.seek(2));
  await expect.poll(lastHeard).toMatchObject({ step: 2, length: 7, score: 205, won: false });
  await host.evaluate(() => run.play());
  await run.expectStep(7, 7);
  expect(await host.evaluate(() => [run.paused, run.step, cave.step, cave.length])).toEqual([
    true,
    7,
    0,
    49,
  ]);
  await expect(cave.board).toBeVisible();
  await expect(cave.page.getByRole("link")).toHaveCSS("font-size", "13px");
  await expect(cave.page.getByRole("link")).toHaveCSS("text-transform", "none");
  await expect(cave.page.locator(".frame")).toHaveCSS("background-color", "rgb(18, 21, 26)");
  await expect(host.getByText("Ours")).toHaveCSS("border-radius", "0px");

  await host.evaluate(() => Object.assign(run, { text: "#####\n#..O#\n#####\n\n<\n" }));
  await expect(run.alert).toContainText("robot");
  expect(await lastHeard()).toContain("robot");

  // This one's steps come from a search in a worker, and what is asked of it waits for them.
  await host.evaluate((text) => {
    run.text = text;
    run.seek(3);
  }, BUILDING);
  await run.expectStep(3);
  await host.evaluate(() => run.setAttribute("speed", "fast"));
  await expect(run.alert).toContainText("The option speed cannot be fast.");
});

test("Share", async ({ yard, page }) => {
  await test.step("the site can be installed, and Share uses the system's sheet", async () => {
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.display]).toEqual([
      [],
      new URL(".", page.url()).href,
      "kStandalone",
    ]);
    for (const { url } of manifest.icons)
      expect((await page.request.get(url)).ok(), url).toBe(true);

    await page.evaluate(() =>
      Object.assign(navigator, {
        canShare: () => true,
        share: async (data) => Object.assign(window, { sent: data }),
      }),
    );
    await yard.button("Share").click();
    await yard.button("Send…").click();
    const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
    expect(await page.evaluate(() => sent)).toEqual({ url });
  });

  await test.step("the embed code has the title that was just typed", async () => {
    await yard.page.keyboard.press("Escape");
    await yard.paste(`title: Old\n${ROOM}\ntargets: 5,2\n`);
    await yard.button("Share").click();
    await page.getByRole("textbox", { name: "Title" }).fill("New");
    await expect(page.getByLabel("Embed code")).toHaveValue(/ title="New on Gridyard"/);
  });
});

test("a board that opens at another step than its link's is fitted all the same", async ({
  yard,
  article,
}) => {
  const plain = await codeFor(yard, RUN, () => yard.page.getByLabel("Autoplay").uncheck());
  const host = await article(plain + plain.replace("embed.html?", "$&from=7&"), {
    reducedMotion: "reduce",
  });
  const [sought, opened] = embedsIn(host, 2);
  await sought.scrub(7);
  await opened.expectStep(7, 7);
  await expect.poll(async () => (await opened.picture()) === (await sought.picture())).toBe(true);
});
