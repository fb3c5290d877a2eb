import { clean, expect, ROOM, ROOM_SIZE, read, test } from "./fixtures.js";

const FULL = clean("warehouse-full-1");

test("paste, read, scrub, drive, undo and share a full input @phone", async ({
  yard,
  stranger,
}) => {
  await yard.paste(FULL);
  await yard.expectAnswers(1426558, 1470311);
  await yard.expectStep(0, 20000);
  await yard.scrub(20000);
  await expect(yard.score).toHaveText("1426558");
  await yard.button("Part 2").click();
  await expect(yard.score).toHaveText("1470311");

  await yard.scrub(12345);
  await yard.drive("<<^");
  await yard.expectStep(12348, 12348);
  await yard.press("z");
  await yard.expectStep(12347, 12348);

  const link = await yard.share();
  expect(link.split("#")[1].length).toBeLessThanOrEqual(7600);
  expect(await yard.clipboard()).toBe(link);
  const other = await stranger(link);
  await other.expectStep(12347, 12348);
  await expect(other.input).toHaveValue(FULL);
  await expect(other.score).toHaveText(await yard.score.textContent());
  await expect(other.caption).toHaveText(await yard.caption.textContent());
  await other.button("Restore moves").click();
  await other.expectStep(12345, 20000);
  await other.press("z");
  await other.expectStep(12347, 12348);

  expect((await yard.share("Map alone")).split("#")[1].length).toBeLessThanOrEqual(1000);
});

test("WASD and HJKL drive in either case, but not while typing, under a dialog, or with Ctrl or Cmd", async ({
  yard,
  page,
}) => {
  await yard.paste(ROOM);
  await yard.input.press("ArrowLeft");
  await yard.press("Control+ArrowRight", "Meta+ArrowRight", "?");
  await expect(page.getByRole("dialog")).toContainText("not affiliated");
  await page.keyboard.press("d");
  await page.keyboard.press("Escape");
  await yard.expectStep(0, 0);

  for (const keys of ["wasd", "WASD", "khjl", "KHJL"]) {
    await yard.press(...keys);
    await expect(yard.caption).toHaveText("Drove right to 2,2.");
  }
  await yard.expectStep(16);
});

test("taking over and taking back", async ({ yard, page }) => {
  await test.step("a restart can be undone, even after more moves", async () => {
    await yard.paste(ROOM);
    await yard.press("d", "d", "z", "y", "d");
    await expect(yard.caption).toHaveText("Blocked going right: the wall at 6,2 stops 1 box.");
    await yard.press("r", "w", "z");
    await yard.expectStep(0, 1);
    await yard.press("z");
    await yard.expectStep(3, 3);
    await expect(yard.score).toHaveText("205");
  });

  await test.step("playing runs to the end, and a key takes over mid-replay", async () => {
    await yard.paste(FULL);
    await page.getByLabel("Speed").selectOption("10000");
    await yard.button("Play").click();
    await yard.expectStep(20000);
    await page.getByLabel("Speed").selectOption("10");
    await yard.button("Part 2").click();
    await expect(page.getByLabel("Speed")).toHaveValue("10");
    await yard.press(" ");
    await expect(yard.button("Pause")).toBeVisible();
    await yard.press("a");
    await expect(yard.button("Play")).toBeVisible();
    await expect(yard.timeline).toHaveAttribute("max", await yard.timeline.inputValue());
  });
});

test("copying", async ({ yard, page }) => {
  await test.step("the board, and the map with the moves played, copy as puzzle text", async () => {
    await yard.paste(`${ROOM}\n>>>\n`);
    await yard.press(".", "w");
    await yard.button("Share").click();
    await yard.button("Copy board as text").click();
    await expect.poll(() => yard.clipboard()).toBe("#######\n#..@..#\n#...O.#\n#.....#\n#######\n");
    await yard.button("Copy map and moves").click();
    await expect.poll(() => yard.clipboard()).toBe(`${ROOM}\n>^\n`);
  });

  await test.step("answers can be copied, and hidden for good", async () => {
    await yard.page.keyboard.press("Escape");
    await yard.paste(FULL);
    await yard.button("Copy second answer").click();
    await expect.poll(() => yard.clipboard()).toBe("1470311");
    await page.getByLabel("Hide answers").check();
    await page.reload();
    await yard.expectAnswers("hidden", "hidden");
  });
});

test("pointing names a cell; wheel and drag move the view, and Fit brings it back", async ({
  yard,
  page,
}) => {
  await yard.paste(ROOM);
  const [fitted, box] = [await yard.picture(), await yard.cell([3, 2], ROOM_SIZE)];
  const pointed = page.locator(".chip");
  await page.mouse.move(...box);
  await expect(pointed).toHaveText("3,2 · box · scores 203");
  await page.mouse.wheel(0, -200);
  await expect.poll(() => yard.picture()).not.toBe(fitted);
  await yard.drag(box, [box[0] + 300, box[1]]);
  await page.mouse.move(box[0] + 301, box[1]);
  await expect(pointed).toHaveText(/^3,2 /);
  await yard.button("Follow").click();
  await yard.picture();
  await page.mouse.move(...box);
  await expect(pointed).toHaveText("2,2 · bulldozer");
  await yard.button("Fit").click();
  await expect.poll(() => yard.picture()).toBe(fitted);
});

test("swipes and the D-pad drive, and a pinch zooms @touch", async ({ yard, page }) => {
  await yard.paste(ROOM);
  const [x, y] = await yard.cell([3, 2], ROOM_SIZE);
  await yard.touch([
    [x, y],
    [x + 30, y],
    [x + 70, y + 5],
  ]);
  await expect(yard.score).toHaveText("204");
  await yard.button("Up").tap();
  await page.setViewportSize({ width: 844, height: 390 });
  await yard.button("Left").tap();
  await expect(yard.caption).toHaveText("Drove left to 2,1.");
  await yard.expectStep(3);
  await yard.touch(
    [
      [280, 150],
      [230, 150],
    ],
    [
      [320, 150],
      [370, 150],
    ],
  );
  await expect(yard.button("Fit")).toBeVisible();
  await yard.expectStep(3);
});

test("an idle page draws nothing", async ({ yard, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await yard.drive(">");
  await yard.picture();
  const drawsInFrames = (frames) =>
    page.evaluate(async (left) => {
      let draws = 0;
      CanvasRenderingContext2D.prototype.clearRect = () => draws++;
      for (; left > 0; left--) await new Promise(requestAnimationFrame);
      return draws;
    }, frames);
  expect(await drawsInFrames(30)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await yard.drive(">");
  await expect.poll(() => drawsInFrames(30)).toBe(0);
});

test("bad input selects its place, keeps the text, and shows no other board @phone", async ({
  yard,
  page,
}) => {
  await yard.paste(ROOM);
  const bad = `😀 Mine:\r\n${read("cases/bad/warehouse-indented-error.txt")}`;
  await yard.paste(bad);
  await expect(yard.alert).toContainText("? is not a map tile");
  await expect(yard.alert).toContainText("Line 4, column 8");
  const selected = () =>
    yard.input.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(await selected()).toBe("?");
  await expect(yard.score).toHaveText("–");

  await page.reload();
  await expect(yard.input).toHaveValue(bad.replace("\r", ""));
  await yard.button(/^Line 4/).click();
  await page.keyboard.type("O");
  await expect(yard.alert).toHaveCount(0);
  await yard.expectAnswers(103, 106);
});
