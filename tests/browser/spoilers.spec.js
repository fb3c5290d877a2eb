// With Hide answers on, no tool puts an answer anywhere in the page.

import { readFileSync } from "node:fs";
import { __puzzles, initSync, Simulation } from "../../www/pkg/gridyard.js";
import { clean, expect, pathOf, test } from "./fixtures.js";

initSync({ module: readFileSync(pathOf("../www/pkg/gridyard_bg.wasm")) });

/** What a correct program would print at the end of part 1, and halfway there. */
function printsOf(text) {
  const simulation = new Simulation(text, 1);
  const prints = [simulation.length(), simulation.length() >> 1].map((step) => {
    simulation.seek(step);
    return simulation.toText();
  });
  const rides = simulation.branch()?.actions;
  return rides ? [rides] : prints;
}

/** All that can be seen or heard, but for the times of day in History and the gallery. */
function wordsOnPage() {
  const attributes = [...document.querySelectorAll(":not(.level-card)")].flatMap((element) =>
    ["aria-label", "aria-valuetext", "title", "placeholder"].map((name) =>
      element.getAttribute(name),
    ),
  );
  const fields = [...document.querySelectorAll("input[type=text]:not([readonly])")].map(
    ({ value }) => value,
  );
  // A level's number and par are the same whatever was pasted.
  const texts = [...document.body.querySelectorAll(":not(.level-card *)")].flatMap(
    ({ childNodes }) =>
      [...childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
  );
  return [document.title, ...texts, ...attributes, ...fields]
    .join("\n")
    .replace(/\d+(:\d\d)+/g, "");
}

const exampleOf = (puzzle) => __puzzles().find(({ id }) => id === puzzle).examples[0].text;

for (const [name, text, answers] of [
  ["a warehouse", clean("warehouse-full-1"), [1426558, 1470311]],
  ["a cave", clean("sand-full-1"), [967, 28323]],
  ["a building", clean("elevator-full-1"), [49, 73]],
  ["a guard's round", exampleOf("guard"), [181, 36]],
]) {
  test(`no tool shows the answers to ${name}`, async ({ yard, page }) => {
    const forms = answers.flatMap((answer) => [answer, answer.toLocaleString("en")]);
    const answer = new RegExp(`.*(?<!\\d,?)(${forms.join("|")})(?!,?\\d).*`);
    const expectHidden = async (after) =>
      expect(answer.exec(await page.evaluate(wordsOnPage))?.[0], after).toBeUndefined();

    await yard.paste(text);
    await yard.expectAnswers(...answers);
    expect(await page.evaluate(wordsOnPage)).toMatch(answer);
    await page.getByLabel("Hide answers").check();
    for (const part of ["Part 2", "Part 1"]) {
      await yard.button(part).click();
      await expect(yard.timeline).not.toHaveAttribute("max", "0");
      await yard.press("Home");
      await expectHidden(`${part}, at the start`);
      await yard.press("End", ",", ".");
      await yard.board.hover();
      await expect(yard.score).toHaveText("?");
      await expectHidden(`${part}, at the end`);
    }
    await page.reload();
    await expect(yard.score).toHaveText("?");
    await expectHidden("a reload");

    await yard.button("Debug").click();
    for (const print of printsOf(text)) {
      await yard.trace.clear();
      await expect(yard.debug.locator(".result")).toBeEmpty();
      await yard.paste(print, yard.trace);
      await expect(yard.debug.locator(".result :is(h3, .error)")).toBeVisible();
      await expectHidden("Compare");
    }
    await yard.button("Explain my answer").click();
    await page.getByLabel("Your answer").fill(String(answers[0] + 1));
    await yard.button("Explain").click();
    await expect(yard.debug).toContainText("too high");
    await expect(yard.debug.locator(".mistake")).toHaveCount(0);
    await yard.button("Name the mistake").click();
    await expect(yard.debug.locator(".mistake").first()).toBeVisible();
    await expectHidden("Explain");

    await yard.press("End");
    for (const tool of ["Test my program", "History", "Share", "Gallery", "Edit"]) {
      await yard.button(tool).click();
      if (tool === "Gallery") await expect(page.getByRole("dialog")).toBeVisible();
      if (tool === "Test my program") await expect(yard.button("Run test")).toBeVisible();
      await expectHidden(tool);
      if (tool === "Test my program") await yard.button("Close").click();
      if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
    }
  });
}
