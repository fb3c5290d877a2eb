// The levels as a game: a chapter to its end, and a pack from its author to a friend.

import { readFileSync } from "node:fs";
import { __readPack, initSync, Simulation } from "../../www/pkg/gridyard.js";
import { expect, pathOf, read, test } from "./fixtures.js";

initSync({ module: readFileSync(pathOf("../www/pkg/gridyard_bg.wasm")) });
const CHAPTER = __readPack(read("../gallery/chapters/1-first-day.txt"));
const LEVEL_SIZE = [9, 7];
const SWIPES = { "<": [-60, 0], ">": [60, 0], "^": [0, -60], v: [0, 60] };

const corridor = (target) => `#######\n#@O...#\n#######\n\ntargets: ${target},1\n`;

async function playChapter(yard, play, goOn) {
  const { page } = yard;
  for (const { title, text, par } of CHAPTER.levels) {
    await expect(yard.title).toContainText(title);
    await play(new Simulation(text, 1).plan(() => {}).actions.join(""));
    await expect(page.locator(".win")).toContainText(`Perfect!${par} moves`);
    const [card, board] = [
      await page.locator(".win").boundingBox(),
      await yard.board.boundingBox(),
    ];
    expect(card.y).toBeGreaterThanOrEqual(board.y + board.height);
    await goOn();
  }
  const stars = 3 * CHAPTER.levels.length;
  const finale = page.getByRole("dialog", { name: "Chapter complete!" });
  await expect(finale).toContainText(`${stars} / ${stars}`);
  await goOn();
  await expect(yard.title).toContainText(`${CHAPTER.levels.length + 1}. `);
}

test("a chapter is played to its end by keyboard", async ({ yard, page }) => {
  await expect(yard.input).toBeInViewport();
  await expect(yard.input).toBeEmpty();
  for (const absent of [yard.score, yard.part1, yard.timeline]) await expect(absent).toHaveCount(0);
  await playChapter(
    yard,
    (moves) => yard.drive(moves),
    () => page.keyboard.press("Enter"),
  );
});

test("a chapter is played to its end by touch @touch", async ({ yard, page }) => {
  await expect(yard.input).toBeInViewport({ ratio: 1 });
  const swipe = async (moves) => {
    // From the top edge of the canvas, where there is never a load to drag.
    const { x, y, width } = await yard.board.boundingBox();
    const [left, top] = [x + width / 2, y + 2];
    for (const [dx, dy] of [...moves].map((move) => SWIPES[move]))
      await yard.touch([
        [left, top],
        [left + dx, top + dy],
      ]);
  };
  await playChapter(yard, swipe, () =>
    page.locator(".win, .finale").last().locator(".primary").tap(),
  );
});

test("a hint fits its row, and a tap just after a win is ignored @touch", async ({
  yard,
  page,
}) => {
  await yard.button("Hint").tap();
  const hint = await page.locator(".advice").boundingBox();
  const [board, pad] = [await yard.board.boundingBox(), await page.locator(".pad").boundingBox()];
  expect(hint.y).toBeGreaterThanOrEqual(board.y + board.height);
  expect(hint.y + hint.height).toBeLessThanOrEqual(pad.y);

  await yard.drive(">>>^>v");
  await yard.expectMoves(6);
  const { x, y, width, height } = await yard.button("Down").boundingBox();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator(".win")).toContainText("Perfect!");
  await page.clock.resume();
  // Its middle is where Down was, and a tap there would be one more of those.
  await yard.button("Undo").tap({ position: { x: 10, y: 20 } });
  await yard.expectMoves(6);
});

test("a load is dragged, or tapped and then its place @phone", async ({ yard, page }) => {
  await yard.tap([3, 2], LEVEL_SIZE);
  await yard.tap([4, 3], LEVEL_SIZE);
  await expect(page.locator(".advice")).toHaveText("It cannot be pushed there.");
  await yard.tap([3, 2], LEVEL_SIZE);
  await yard.tap([5, 2], LEVEL_SIZE);
  await yard.expectMoves(2);
  await yard.drag(await yard.cell([5, 2], LEVEL_SIZE), await yard.cell([6, 4], LEVEL_SIZE), 300);
  await expect(page.locator(".win")).toContainText("Perfect!");
  await yard.button("Undo").click();
  await yard.expectMoves(2);

  await yard.button("Gallery").click();
  await yard.button(/^2\. No pulling/).click();
  await yard.button("Gallery").click();
  await yard.button(/^1\. First push.*Best 7.*Resume/).click();
  await yard.expectMoves(2);
});

test("a gamepad plays, and sound stays muted after a reload", async ({ yard, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...values) {
      window.tones++;
      start.apply(this, values);
    };
  });
  await yard.button("Mute").click();
  await page.reload();
  await yard.drive(">");
  await yard.expectMoves(1);
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await yard.button("Unmute").click();
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);

  const [A, B, UP, DOWN, RIGHT] = [0, 1, 12, 13, 15];
  await page.evaluate(
    (presses) => {
      const frames = presses.flatMap((button) => [button, undefined]);
      navigator.getGamepads = () => {
        if (frames.length === 0) return [null];
        const down = frames.shift();
        const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === down }));
        return [{ buttons, axes: [0.2, 0] }];
      };
      dispatchEvent(new Event("gamepadconnected"));
    },
    [DOWN, B, RIGHT, RIGHT, UP, RIGHT, DOWN, DOWN, A],
  );
  await expect(yard.title).toHaveText("2. No pulling");
  await expect(yard.button("Level 1 3 of 3 stars")).toBeVisible();
});

test("a pack of three is built, and won from its link by a stranger @touch", async ({
  yard,
  page,
  stranger,
}) => {
  for (const [target, name] of [
    [5, "Far"],
    [3, "Near"],
    [4, "Middle"],
  ]) {
    await yard.paste(corridor(target));
    await yard.name.fill(name);
  }
  await yard.button("Add to a pack").click();
  await yard.button("A new pack").click();
  await page.getByLabel("Pack title").fill("Three corridors");
  await page.getByLabel("Author").fill("Ann");
  await yard.button("Add Far").dblclick();
  await yard.button("Add Near").click();
  await yard.button("Move level 3 up").click();
  await expect(page.getByLabel("Title of level 2")).toHaveValue("Near");
  await yard.button("Move level 2 up").click();
  // What is typed in a row goes to the level that the row shows.
  await expect(page.getByLabel("Title of level 1")).toHaveValue("Near");
  await page.getByLabel("Goal of level 1").fill("One push is enough.");
  await page.reload();
  await yard.button("Gallery").click();
  await yard.button(/^Three corridors/).click();
  await yard.button("Send pack").click();

  const friend = await stranger(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(friend.page.locator(".level-heading")).toContainText(
    /Three corridors 1 of 3.*1\. Near.*by Ann.*One push is enough\./,
  );
  for (const [title, moves, onward] of [
    ["1. Near", ">", "Next level"],
    ["2. Middle", ">>", "Next level"],
    ["3. Far", ">>>", "Finish"],
  ]) {
    await expect(friend.title).toHaveText(title);
    await friend.drive(moves);
    await expect(friend.page.locator(".win")).toContainText("Perfect!");
    await friend.button(onward).click();
  }
  await expect(friend.page.getByRole("dialog", { name: "Pack complete!" })).toContainText("9 / 9");
});

test("the editor names a level's pack, and Escape leaves the edit in it @touch", async ({
  yard,
  page,
}) => {
  await yard.paste(`pack: Corridors\n\n${corridor(3)}\n${corridor(4)}`);
  await yard.button("Edit pack").click();
  await yard.button("Edit level 2").click();
  await expect(page.locator(".heading")).toContainText("Corridors 2 of 2Saved in the pack");
  await page.getByLabel("Width").fill("12");
  await page.getByLabel("Width").press("Enter");
  await yard.press("Escape");
  await yard.button("Corridors 2 of 2").click();
  await yard.button("Send pack").click();
  expect(String(await yard.download("Download file"))).toContain("#".repeat(12));
});

test("an editor shows what another tab draws on its pack's level", async ({ yard, page }) => {
  await yard.paste(`pack: Corridors\n\n${corridor(3)}\n${corridor(4)}`);
  await yard.button("Edit pack").click();
  await yard.button("Edit level 2").click();
  await expect(page.locator(".heading")).toContainText("Saved in the pack");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Edit", exact: true }).click();
  await other.getByLabel("Width").fill("12");
  await other.getByLabel("Width").press("Enter");
  await expect(page.getByLabel("Width")).toHaveValue("12");
  await expect(page.locator(".heading")).toContainText("2 of 2Saved in the pack");
});

test("a pack of 2,000 lists its bad level, and holds only the cards in view", async ({
  yard,
  page,
}) => {
  const level = (_, at) => `title: Yard ${at + 1}\n${corridor(at === 6 ? 70 : 3 + (at % 3))}`;
  await yard.pick("many.txt", `pack: Many\n\n${Array.from({ length: 2000 }, level).join("\n")}`);
  await expect(yard.alert).toContainText("Level 7 (Yard 7), line 50:");
  await page.locator("dialog .content").evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect(yard.button(/^2000\. Yard 2000/)).toBeVisible();
  expect(await page.locator(".card").count()).toBeLessThan(100);
  await yard.button(/^2000\. Yard 2000/).click();
  await expect(yard.title).toHaveText("2000. Yard 2000");
});

test("Share signs a level, and warns of one that is impossible or already won", async ({
  yard,
  page,
  stranger,
}) => {
  for (const [target, words] of [
    [1, "impossible"],
    [2, "already won"],
  ]) {
    await yard.paste(corridor(target));
    await yard.button("Share").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(words);
    await page.keyboard.press("Escape");
  }
  await yard.paste(`pack: Faulty\n\n${corridor(4)}\n${corridor(1)}`);
  await yard.button("Send pack").click();
  await expect(yard.alert).toContainText("impossible or already won: “Level 2”");
  await page.keyboard.press("Escape");
  await yard.paste(corridor(4));
  await yard.drive(">>");
  await yard.button("Share").click();
  await page.getByLabel("Title").pressSequentially("Two steps");
  await page.getByLabel("Author").fill("Ann");
  await yard.button("Copy").click();
  const friend = await stranger(await yard.clipboard());
  await expect(friend.page.locator(".titles")).toHaveText("Two stepsby Ann");
  await friend.expectMoves(0);
  await expect(friend.button("Redo")).toBeDisabled();
});
