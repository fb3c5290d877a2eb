import { clean, expect, read, test } from "./fixtures.js";

const INPUT = read("cases/traces/input.txt");

function redPixels(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff2a34e5).length;
}

test("a pasted trace leads to the first wrong move and its marked cells @phone", async ({
  yard,
  page,
}) => {
  await yard.paste(INPUT);
  await yard.button("Debug").click();
  await yard.paste(read("cases/traces/labelled.txt"), yard.trace);
  await expect(yard.debug).toContainText("The first difference is at move 51 of part 2");
  const yours = page.getByRole("img", { name: /^Yours, with \d+ cells marked/ });
  expect(await yours.evaluate(redPixels)).toBeGreaterThan(100);
  expect(await page.getByRole("img", { name: "Before" }).evaluate(redPixels)).toBe(0);
  await yard.button("Part 1").click();
  await yard.scrub(3);
  await yard.button("See it on the board").click();
  await expect(yard.board).toBeInViewport({ ratio: 1 });
  await expect.poll(() => yard.board.evaluate(redPixels)).toBeGreaterThan(100);
  await yard.expectStep(51, 120);
  await expect(yard.button("Part 2")).toHaveAttribute("aria-pressed", "true");
});

test("Compare", async ({ yard }) => {
  await test.step("the panel stands beside the board, which stays in use", async () => {
    await yard.paste(INPUT);
    await yard.button("Debug").click();
    await expect(yard.debug).toBeVisible();
    const [board, panel] = [await yard.board.boundingBox(), await yard.debug.boundingBox()];
    expect(board.x + board.width).toBeLessThanOrEqual(panel.x);
    await yard.button("Step forward").click();
    await yard.expectStep(1, 120);
    await expect(yard.input).toBeInViewport();
  });

  await test.step("a correct trace passes, and one that is no trace, or is only a part, says so", async () => {
    const buffer = Buffer.from(read("cases/traces/correct.txt"));
    await yard.debug
      .locator("[type=file]")
      .setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
    await expect(yard.debug).toContainText("No difference in part 2");
    await yard.paste("Segmentation fault", yard.trace);
    await expect(yard.alert).toBeVisible();

    const correct = read("cases/traces/correct.txt");
    const headline = yard.debug.getByRole("heading", { name: /part 2/ });
    await yard.paste(correct.slice(0, correct.length / 2), yard.trace);
    await expect(headline).toContainText("of 120, and the rest are not shown");
    await yard.paste(`${correct}\nPart 2: 7\n`, yard.trace);
    await expect(headline).toContainText("is not the answer");
    await expect(yard.debug).not.toContainText("No difference");
  });

  await test.step("a close-up holds the robot and a far wall, and gives its coordinates", async () => {
    await yard.button("Close").click();
    const boxes = "O".repeat(20);
    await yard.paste(`#@${boxes}#....#\n\n>>\n`);
    await yard.button("Debug").click();
    await yard.paste(`Move >:\n#.@${boxes}....#\n`.repeat(2), yard.trace);
    await expect(yard.debug).toContainText("blocked by the wall at 22,0");
    await expect(yard.debug).toContainText("from 0,0 at its top left to 23,0 at its bottom right");
  });
});

test("a pasted trace replaces the last, which can be brought back, and outlasts a reload", async ({
  yard,
  page,
}) => {
  const correct = read("cases/traces/correct.txt");
  await yard.paste(INPUT);
  await yard.button("Debug").click();
  await yard.trace.fill("typed by hand");
  await yard.paste("pasted over it", yard.trace);
  await expect(yard.trace).toHaveValue("pasted over it");
  await page.getByLabel("Earlier output").selectOption({ index: 1 });
  await expect(yard.trace).toHaveValue("typed by hand");

  await yard.paste(read("cases/traces/labelled.txt"), yard.trace);
  await expect(yard.debug).toContainText("The first difference");
  await page.evaluate((text) => navigator.clipboard.writeText(text), correct);
  for (const key of ["End", "v"]) await yard.trace.press(`ControlOrMeta+${key}`);
  await expect(yard.debug).toContainText("No difference in part 2");
  await page.reload();
  await yard.button("Debug").click();
  await expect(yard.trace).toHaveValue(correct);
  await yard.button("Compare").click();
  await expect(yard.debug).toContainText("No difference in part 2");
});

test("Explain", async ({ yard, page }) => {
  await test.step("Explain keeps its part beside its result, and drops both for another input", async () => {
    const part = page.getByLabel("Which part");
    await yard.paste(clean("sand-two-paths"));
    await yard.button("Debug").click();
    await yard.button("Explain my answer").click();
    await part.selectOption("2");
    await page.getByLabel("Your answer").fill("129");
    await yard.button("Explain").click();
    await expect(yard.debug).toContainText("That is right.");
    await yard.button("Close").click();
    await yard.button("Debug").click();
    await expect(part).toHaveValue("2");
    await expect(yard.debug).toContainText("That is right.");
    await yard.paste(INPUT);
    await expect(part).toHaveValue("1");
    await expect(yard.debug).not.toContainText("That is right.");
  });

  await test.step("a wrong answer is explained, with an example to open", async () => {
    await yard.button("Close").click();
    await yard.paste(clean("sand-full-1"));
    await yard.button("Debug").click();
    await yard.button("Explain my answer").click();
    await page.getByLabel("Which part").selectOption("2");
    for (const [guess, words] of [
      ["28323", "That is right."],
      ["99999", "No known mistake"],
      ["28,322", "too low"],
    ]) {
      await page.getByLabel("Your answer").fill(guess);
      await yard.button("Explain").click();
      await expect(yard.debug).toContainText(words);
    }
    await expect(yard.debug).not.toContainText("28323");
    await yard.button("Open an example").first().click();
    await expect(yard.button("Back to your cave")).toBeVisible();
    await expect(yard.debug).toContainText("too low");
  });
});
