// Every screen, at each size and in each theme: nothing cut off, overlapping, too small or inaccessible.
// With SCREENSHOTS=1, a picture of each is left in test-results, to be looked at.

import axe from "axe-core";
import { clean, expect, ROOM, read, test } from "./fixtures.js";

const PACK = `pack: A pack with a long title, which no phone has room for
author: Ann

title: A level whose title is far too long as well
${ROOM}
targets: 5,2

title: No targets
${ROOM}`;

const SCREENS = {
  level: async () => {},
  async lost(yard) {
    await yard.drive(">>>>");
    await expect(yard.button("Rewind 1 move")).toBeVisible();
  },
  async won(yard) {
    await yard.press("Backspace");
    await yard.drive("^>vv");
  },
  async editor(yard) {
    await yard.button("Edit").click();
    await expect(yard.button("Done")).toBeVisible();
  },
  async gallery(yard) {
    await yard.button("Done").click();
    await yard.button("Gallery").click();
    await expect(yard.button("Continue")).toBeVisible();
  },
  async help(yard) {
    await yard.button("Help").click();
    await expect(yard.page.getByRole("dialog")).toContainText("not affiliated");
  },
  async pack(yard) {
    await yard.paste(PACK);
    await yard.button("Send pack").click();
    await expect(yard.page.getByRole("textbox", { name: "Link" })).toBeVisible();
  },
  async finale(yard) {
    await yard.drive(">>");
    await yard.button("Finish").click();
    await expect(yard.button("More levels")).toBeVisible();
  },
  async builder(yard) {
    await yard.button(/^A pack with a long title/).click();
    await yard.button("Edit a copy").click();
    await expect(yard.page.locator(".verdict")).toHaveText("Par 2");
  },
  async warehouse(yard) {
    await yard.paste(clean("warehouse-full-1"));
    await yard.button("Part 2").click();
    await yard.scrub(12345);
    await yard.drive("<");
  },
  async share(yard) {
    await yard.button("Share").click();
    await yard.page.getByText("Options").click();
  },
  async clip(yard) {
    await yard.button("Share").click();
    await yard.button("Make a clip").click();
    await expect(yard.button("Save GIF")).toBeVisible();
  },
  async puzzles(yard) {
    await yard.button("Puzzles").click();
    await expect(yard.button(/^Sand 2022/)).toBeVisible();
  },
  async sand(yard) {
    await yard.choosePuzzle("Sand");
    await yard.press("End");
  },
  async elevator(yard) {
    await yard.choosePuzzle("Elevator");
    await yard.expectStep(0, 17);
    await yard.scrub(3);
  },
  async guard(yard) {
    await yard.choosePuzzle("Guard");
    await expect(yard.title).toHaveText("Night shift");
    expect(await yard.board.evaluate(isDrawnUnderZoomButtons)).toBe(false);
  },
  async debug(yard) {
    await yard.paste(read("cases/traces/input.txt"));
    await yard.button("Debug").click();
    await yard.paste(read("cases/traces/bare.txt"), yard.trace);
    await expect(yard.page.getByRole("img", { name: /^Yours/ })).toBeVisible();
  },
  async tester(yard) {
    await yard.button("Test my program").click();
    await expect(yard.button("Run test")).toBeVisible();
  },
  async finding(yard) {
    await yard.button("TypeScript example").click();
    await expect(yard.button("To the fault")).toBeVisible({ timeout: 60_000 });
    await expect(yard.page.getByLabel("Verdict")).not.toBeEmpty({ timeout: 60_000 });
  },
  async history(yard) {
    await yard.button("Close").click();
    await yard.drive("<^");
    await yard.button("History").click();
  },
  async error(yard) {
    await yard.button("Close").click();
    await yard.paste(read("cases/bad/warehouse-lone-left.txt"));
  },
  async question(yard) {
    await yard.paste("499,3\n500,3\n501,3\n");
    await expect(yard.alert).toContainText("Which day");
  },
  async documents(yard) {
    await yard.button("Gallery").click();
    await yard
      .button(/^Delete Your warehouse/)
      .first()
      .click();
    await expect(yard.button("Undo").last()).toBeFocused();
  },
};

/** Half the height of the shortest upright phone, and the screens on which the board has it. */
const LEAST_BOARD = 568 / 2;
const BOARD_SCREENS = ["level", "lost", "won", "warehouse", "sand", "elevator", "guard"];

/** Names whatever sticks out of its place, has more text than room, or lies over a neighbour. */
function findFlaws() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const leaves =
    "button, input, select, textarea, output, h1 img, h2, .stat, .figures, .win, .message, .blurb, .commentary > *, .yard > canvas";
  const shown = [...scope.querySelectorAll(leaves)].filter(
    (it) => it.checkVisibility({ opacityProperty: true }) && it.offsetWidth > 1,
  );
  const panes = ".content, .findings, .lists";
  const name = (element) => element.ariaLabel || element.textContent;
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
      const isOverlay =
        (element.matches("canvas") && other.closest(".yard")) ||
        (element.matches(".trail") && other.matches("h2, .figures")) ||
        (element.matches(".card") && other.matches(".corner"));
      const isScrolled = element.closest(panes) !== other.closest(panes);
      const overlap = Math.min(
        Math.min(right, box.right) - Math.max(left, box.left),
        Math.min(bottom, box.bottom) - Math.max(top, box.top),
      );
      return overlap > 1 && !isOverlay && !isScrolled && !element.contains(other);
    };
    const covered = shown.slice(index + 1).filter(covers);
    const isCrammed = element.matches("button") && element.scrollWidth > element.clientWidth + 1;
    return [
      ...(isCrammed ? [`${name(element)} has more text than room`] : []),
      ...(isCut ? [`${name(element)} is cut off`] : []),
      ...covered.map((it) => `${name(element)} overlaps ${name(it)}`),
    ];
  });
}

async function isDrawnUnderZoomButtons(canvas) {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const [board, zoom] = [canvas, document.querySelector(".zoom")].map((it) =>
    it.getBoundingClientRect(),
  );
  if (zoom.width === 0) return false;
  const area = [zoom.x - board.x, zoom.y - board.y, zoom.width, zoom.height];
  const pixels = area.map((length) => (length * canvas.width) / board.width);
  return canvas
    .getContext("2d")
    .getImageData(...pixels)
    .data.some((value) => value > 0);
}

/** Names the text under 12 px, and the text controls under 16 px, on which iOS would zoom in. */
function findSmallText() {
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const isField = (element) => element.matches("textarea, select, [type=text], [type=search]");
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((it) => it.checkVisibility() && sizeOf(it) < (isField(it) ? 16 : hasText(it) ? 12 : 0))
    .map((it) => it.outerHTML);
}

/** Names the controls that give a finger under 44 px either way. A link in a sentence is text. */
function findSmallTargets() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const controls = "button, input, select, textarea, summary, a:not(p a, li a)";
  return [...scope.querySelectorAll(controls)]
    .filter((it) => it.checkVisibility())
    .flatMap((it) => {
      const target = it.matches("[type=checkbox]") ? it.closest("label") : it;
      const { offsetWidth: width, offsetHeight: height } = target;
      const name = target.ariaLabel || target.textContent || target.outerHTML;
      return Math.min(width, height) < 44 ? `${name}: ${width} x ${height}` : [];
    });
}

/** Only the failures are described and sent back, since the passes take most of the time. */
async function findViolations(runOnly) {
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], runOnly });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** A theme changes only colours, so no other rule of axe can tell two themes apart. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const SCROLLED_SCREENS = ["error", "question", "debug", "tester", "finding", "history"];

const nextFrames = () =>
  new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));

for (const [width, height, themes = ["light", "dark"]] of [
  [1280, 720],
  [375, 667],
  [320, 568, ["light"]],
  [844, 390],
]) {
  test.describe(`${width}x${height}`, () => {
    const isPhone = width < 1280;
    test.use({
      viewport: { width, height },
      hasTouch: isPhone,
      isMobile: isPhone,
      reducedMotion: "reduce",
    });

    async function expectWhole({ page, board }, name, label) {
      const finders = isPhone ? [findFlaws, findSmallText, findSmallTargets] : [findFlaws];
      for (const find of finders) expect.soft(await page.evaluate(find), label).toEqual([]);
      if (height > width && BOARD_SCREENS.includes(name))
        expect.soft((await board.boundingBox()).height, label).toBeGreaterThanOrEqual(LEAST_BOARD);
    }

    test("every screen is whole and accessible", async ({ yard, page }, info) => {
      test.slow();
      await page.evaluate(axe.source);
      const order = [...themes];
      for (const [name, show] of Object.entries(SCREENS)) {
        await show(yard);
        await yard.settled();
        if (!SCROLLED_SCREENS.includes(name)) await page.evaluate(() => scrollTo(0, 0));
        for (const colorScheme of order) {
          const label = `${name}-${colorScheme}`;
          await page.emulateMedia({ colorScheme });
          await page.evaluate(nextFrames);
          if (process.env.SCREENSHOTS)
            await page.screenshot({ path: info.outputPath(`${label}.png`) });
          await expectWhole(yard, name, label);
          const rules = colorScheme === order[0] ? undefined : COLOUR_RULES;
          expect.soft(await page.evaluate(findViolations, rules), label).toEqual([]);
        }
        // The next screen opens in the theme that this one ended in.
        order.reverse();
        if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
      }
    });
  });
}
