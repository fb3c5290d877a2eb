// Every screen, at each size and in each theme: nothing cut off, overlapping or inaccessible.
// The screenshots are left in test-results, to be looked at.

import axe from "axe-core";
import { clean, expect, read, test } from "./fixtures.js";

const SCREENS = {
  level: async () => {},
  won: (yard) => yard.drive(">>>^>vv"),
  editor: (yard) => yard.button("Edit").click(),
  async gallery(yard) {
    await yard.button("Done").click();
    await yard.button("Gallery").click();
  },
  help: (yard) => yard.button("Help").click(),
  async warehouse(yard) {
    await yard.paste(clean("warehouse-full-1"));
    await yard.button("Part 2").click();
    await yard.scrub(12345);
    await yard.drive("<");
  },
  share: (yard) => yard.button("Share").click(),
  async sand(yard) {
    await yard.button("Sand").click();
    await yard.press("End");
  },
  async elevator(yard) {
    await yard.button("Elevator").click();
    await yard.expectStep(0, 17);
    await yard.scrub(3);
  },
  async debug(yard) {
    await yard.paste(read("cases/traces/input.txt"));
    await yard.button("Debug").click();
    await yard.paste(read("cases/traces/bare.txt"), yard.page.locator("#trace"));
    await expect(yard.page.getByRole("img", { name: /^Yours/ })).toBeVisible();
  },
  error: (yard) => yard.paste(read("cases/bad/warehouse-lone-left.txt")),
};

/** Names whatever sticks out of its place, has more text than room, or lies over a neighbour. */
function findFlaws() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const leaves =
    "button, input, select, textarea, output, h1 img, h2, .stat, #blurb, .commentary > *, canvas#board";
  const shown = [...scope.querySelectorAll(leaves)].filter(
    (it) => it.checkVisibility() && it.offsetWidth > 1,
  );
  const name = (element) => element.id || element.textContent;
  const contains = (outer, inner) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  return shown.flatMap((element, index) => {
    const box = element.getBoundingClientRect();
    const strip = element.closest(".stage > *, .top")?.getBoundingClientRect();
    const isOutside =
      strip && (!contains(strip, box) || box.top < strip.top - 1 || box.bottom > strip.bottom + 1);
    const isCut =
      isOutside || !contains({ left: 0, right: document.documentElement.clientWidth }, box);
    const covers = (other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const isOverlay = element.id === "board" && other.closest(".yard");
      const isScrolled = element.closest(".content") !== other.closest(".content");
      const overlap = Math.min(
        Math.min(right, box.right) - Math.max(left, box.left),
        Math.min(bottom, box.bottom) - Math.max(top, box.top),
      );
      return overlap > 1 && !isOverlay && !isScrolled && !element.contains(other);
    };
    const covered = shown.slice(index + 1).filter(covers);
    return [
      ...(isCut ? [`${name(element)} is cut off`] : []),
      ...covered.map((it) => `${name(element)} overlaps ${name(it)}`),
    ];
  });
}

for (const [width, height] of [
  [1280, 720],
  [375, 667],
  [844, 390],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${width}x${height} ${colorScheme}`, () => {
      const isPhone = width < 1280;
      test.use({
        viewport: { width, height },
        colorScheme,
        hasTouch: isPhone,
        isMobile: isPhone,
        reducedMotion: "reduce",
      });

      test("every screen is whole and accessible", async ({ yard, page }, info) => {
        await page.evaluate(axe.source);
        for (const [name, show] of Object.entries(SCREENS)) {
          await show(yard);
          if (name !== "error") await page.evaluate(() => scrollTo(0, 0));
          await page.screenshot({ path: info.outputPath(`${name}.png`) });
          expect.soft(await page.evaluate(findFlaws), name).toEqual([]);
          const { violations } = await page.evaluate(() => axe.run({ preload: false }));
          expect
            .soft(
              violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
              name,
            )
            .toEqual([]);
          if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
        }
      });
    });
  }
}
