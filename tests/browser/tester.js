// "Test my program" as a user handles it.

import { test as base, expect, read } from "./fixtures.js";

export { expect };

export const INPUTS = {
  warehouse: "######\n#....#\n#.OO.#\n#.@O.#\n#....#\n######\n\n^>>v<\n",
  sand: "496,5 -> 496,8 -> 503,8 -> 503,6\n499,3 -> 502,3\n",
  guard: "..#...\n.....#\n......\n......\n..^...\n......\n",
  elevator: read("../crate/puzzles/elevator/examples/three-pairs.txt"),
};

/** A test runs a program up to a few hundred times, and may have to start Python first. */
export const PATIENT = { timeout: 120_000 };

/** One of tests/programs, with a fault put in if one is given. */
export function program(name, right, wrong) {
  const source = read(`programs/${name}`);
  if (right !== undefined) expect(source).toContain(right);
  return right === undefined ? source : source.replace(right, wrong);
}

export function lineOf(source, text) {
  expect(source).toContain(text);
  return String(source.slice(0, source.indexOf(text)).split("\n").length);
}

export class Tester {
  constructor(yard) {
    const { page } = yard;
    Object.assign(this, { yard, page });
    this.editor = page.getByRole("textbox", { name: "Program" });
    this.failing = page.getByRole("textbox", { name: "Failing input" });
    this.verdict = page.getByLabel("Verdict");
    this.own = page.getByLabel("Your input", { exact: true });
    this.move = page.getByLabel("Wrong move");
    this.line = page.getByLabel("Line", { exact: true });
    this.findings = page.locator(".findings");
  }

  async open(puzzle, part = 1) {
    await this.yard.paste(INPUTS[puzzle]);
    await this.yard.button(`Part ${part}`).click();
    await this.show();
  }

  async show() {
    if (await this.editor.isVisible()) return;
    await this.yard.button("Debug").click();
    await this.yard.button("Test my program").click();
    await expect(this.editor).toBeVisible();
  }

  async start(source) {
    if (source !== undefined) await this.yard.paste(source, this.editor);
    await this.yard.button("Run test").click();
  }

  async expectVerdict(source, verdict) {
    await this.start(source);
    await expect(this.verdict).not.toBeEmpty(PATIENT);
    await expect(this.verdict).toHaveText(verdict);
  }

  /** By name, as the picker gives them. */
  async add(files) {
    const picked = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    }));
    await this.page.locator(".program [type=file]").first().setInputFiles(picked);
  }
}

export const test = base.extend({
  tester: async ({ yard }, use, info) => {
    info.setTimeout(300_000);
    await use(new Tester(yard));
  },
});
