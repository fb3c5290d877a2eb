import { clean, expect, read, test } from "./fixtures.js";

const INPUT = read("cases/traces/input.txt");
const traceBox = (page) => page.getByLabel("What your program printed");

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
  await yard.paste(read("cases/traces/labelled.txt"), traceBox(page));
  await expect(page.getByRole("dialog")).toContainText(
    "The first difference is at move 51 of part 2",
  );
  const yours = page.getByRole("img", { name: /^Yours, with \d+ cells marked/ });
  expect(await yours.evaluate(redPixels)).toBeGreaterThan(100);
  expect(await page.getByRole("img", { name: "Before" }).evaluate(redPixels)).toBe(0);
  await yard.button("See it on the board").click();
  await yard.expectStep(51, 120);
  await expect(yard.button("Part 2")).toHaveAttribute("aria-pressed", "true");
});

test("a correct trace passes, and one that cannot be lined up says so", async ({ yard, page }) => {
  await yard.paste(INPUT);
  await yard.button("Debug").click();
  const buffer = Buffer.from(read("cases/traces/correct.txt"));
  await page
    .locator("#trace-file")
    .setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("dialog")).toContainText("No difference in part 2");
  await yard.paste("Segmentation fault", traceBox(page));
  await expect(yard.alert).toBeVisible();
});

test("a wrong answer is explained, with an example to open", async ({ yard, page }) => {
  await yard.paste(clean("sand-full-1"));
  await yard.button("Debug").click();
  await yard.button("Explain my answer").click();
  await page.getByLabel("Which part").selectOption("2");
  const dialog = page.getByRole("dialog");
  for (const [guess, words] of [
    ["28323", "That is right."],
    ["99999", "No known mistake"],
    ["28,322", "too low"],
  ]) {
    await page.getByLabel("Your answer").fill(guess);
    await yard.button("Explain").click();
    await expect(dialog).toContainText(words);
  }
  await expect(dialog).not.toContainText("28323");
  await yard.button("Open an example").first().click();
  await expect(yard.button("Back to your cave")).toBeVisible();
});
