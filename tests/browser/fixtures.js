// The built site, served under a sub-path, and the page as a user handles it.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../bin/serve.js";

export { expect };
export const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
export const read = (name) => readFileSync(pathOf(name), "utf8");
export const clean = (name) => read(`cases/clean/${name}.txt`);
export const ROOM = "#######\n#.....#\n#.@O..#\n#.....#\n#######\n";
export const ROOM_SIZE = [7, 5];
const KEYS = { "<": "ArrowLeft", ">": "ArrowRight", "^": "ArrowUp", v: "ArrowDown" };

export class Yard {
  constructor(page) {
    this.page = page;
    this.input = page.getByRole("textbox", { name: "Puzzle input" });
    this.part1 = page.getByLabel("Part 1");
    this.part2 = page.getByLabel("Part 2");
    this.score = page.getByLabel("Score");
    this.timeline = page.getByLabel("Timeline");
    this.board = page.getByLabel("Board");
    this.alert = page.getByRole("alert");
    this.caption = page.locator(".caption");
    this.day = page.locator(".day");
    this.goal = page.locator(".goal");
    this.debug = page.getByRole("region", { name: "Debug my solver" });
    this.trace = page.getByLabel("What your program printed");
    this.name = page.getByRole("textbox", { name: "Document name" });
    this.title = page.locator(".titles h2");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async visit(url) {
    await this.page.goto(url);
    await expect(this.board).toBeVisible();
    return this;
  }

  /** The first use of a tool waits for its code. */
  async settled() {
    await expect(this.page.locator("main[aria-busy=true]")).toHaveCount(0);
  }

  async paste(text, box = this.input) {
    await this.startPaste(text, box);
    await this.settled();
  }

  async startPaste(text, box = this.input) {
    await this.page.bringToFront();
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await box.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Pastes into the text box where `key` puts the cursor. */
  async pasteAt(key, text) {
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    for (const press of [key, "v"]) await this.input.press(`ControlOrMeta+${press}`);
  }

  /** From the catalog, by its title. */
  async choosePuzzle(title) {
    await this.button("Puzzles").click();
    await this.button(new RegExp(`^${title} \\d{4} day`)).click();
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  /** The cards of one's own documents, the latest first. It leaves the gallery open. */
  async ownCards() {
    await this.button("Gallery").click();
    return this.page.locator("h3:text('Your documents') + .cards .card");
  }

  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return readFileSync(await download.path());
  }

  async pick(name, content) {
    // By path, since Playwright is slow to send a large buffer.
    const path = base.info().outputPath(name);
    writeFileSync(path, content);
    await this.page.locator(".input [type=file]").setInputFiles(path);
    await this.settled();
  }

  async press(...keys) {
    await this.settled();
    await this.board.focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  drive(moves) {
    return this.press(...[...moves].map((move) => KEYS[move]));
  }

  scrub(step) {
    return this.timeline.fill(String(step));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async expectAnswers(first, second) {
    await expect(this.part1).toHaveText(String(first));
    await expect(this.part2).toHaveText(String(second));
  }

  async expectStep(position, length) {
    await expect(this.timeline).toHaveValue(String(position));
    if (length !== undefined) await expect(this.timeline).toHaveAttribute("max", String(length));
  }

  /** A level's count, which has no timeline. */
  async expectMoves(count) {
    await expect(this.goal).toContainText(`Moves ${count} `);
  }

  /** Opens Share, presses `choice` in it if there is one, and returns the link. */
  async share(choice) {
    await this.button("Share").click();
    if (choice) await this.button(choice).click();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  /** The middle of a cell of a fitted board that is `columns` by `rows`, with `margin` around. */
  async cell([x, y], [columns, rows, margin = 0]) {
    await this.settled();
    await this.board.scrollIntoViewIfNeeded();
    const box = await this.board.boundingBox();
    const room = box.width - (box.width > 500 ? 80 : 8);
    const size = Math.min(
      room / (columns + 2 * margin),
      (box.height - 8) / (rows + 2 * margin),
      96,
    );
    return [
      box.x + box.width / 2 + (x + 0.5 - columns / 2) * size,
      box.y + box.height / 2 + (y + 0.5 - rows / 2) * size,
    ];
  }

  async tap(cell, size) {
    const place = await this.cell(cell, size);
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  /** Each finger is a list of places that it passes through. */
  touch(...fingers) {
    return this.touchAndHold(fingers, 0);
  }

  async touchAndHold(fingers, milliseconds) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const { session } = this;
    for (const at of fingers[0].keys()) {
      const touchPoints = fingers.map((finger, id) => ({ x: finger[at][0], y: finger[at][1], id }));
      await session.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    if (milliseconds > 0) await this.page.waitForTimeout(milliseconds);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** A finger that lifts at once swipes, so `hold` says how many milliseconds it waits first. */
  async drag(from, to, hold = 0) {
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0))
      return this.touchAndHold([[from, to]], hold);
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
  }

  async picture() {
    await this.settled();
    return this.board.evaluate(async (canvas) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return canvas.toDataURL();
    });
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await serve({ base: "/some/fork/" });
      await use(url);
      close();
    },
    { scope: "worker" },
  ],

  yard: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(await new Yard(page).visit(site));
    expect(errors).toEqual([]);
  },

  /** Opens a link as somebody else would: with nothing stored. */
  stranger: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(async (link) => new Yard(await context.newPage()).visit(link));
    await context.close();
  },
});
