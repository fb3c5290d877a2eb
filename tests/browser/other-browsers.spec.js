// The main job in Firefox, and in WebKitGTK, which is the nearest thing to Safari that CI has.

import { serve } from "../../bin/serve.js";
import { launchFirefox, launchWebKit } from "./drivers.js";
import { clean, expect, test } from "./fixtures.js";
import { probe, replyFromSandbox } from "./probe.js";
import { INPUTS, lineOf, PATIENT, program } from "./tester.js";

const FULL = clean("warehouse-full-1");
const SHORTCUT = process.platform === "darwin" ? "Meta" : "Control";

/** The value of the control with that accessible name. */
function valueNamed(name) {
  const label = [...document.querySelectorAll("label")].find((it) => it.textContent === name);
  return (label?.control ?? document.querySelector(`[aria-label="${name}"]`))?.value;
}

/** Selects the text in a box of its own, from which a real Copy can take it. */
function offerText(value) {
  const box = Object.assign(document.createElement("textarea"), { value });
  document.body.append(box);
  box.focus();
  box.select();
}

function countColours() {
  const canvas = document.querySelector("[aria-label=Board]");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** How many versions the database holds. */
function countSaved() {
  return new Promise((resolve) => {
    indexedDB.open("gridyard").onsuccess = ({ target: { result: database } }) => {
      const counting = database.transaction("versions").objectStore("versions").count();
      counting.onsuccess = () => resolve(counting.result);
      database.close();
    };
  });
}

async function pasteAndPlay(browser, site) {
  const expectValue = (name, value) =>
    expect.poll(() => browser.evaluate(valueNamed, name), name).toBe(value);
  await browser.visit(site);
  await expect.poll(() => browser.evaluate(() => document.title)).toContain("First push");

  await browser.evaluate(offerText, FULL);
  await browser.press(SHORTCUT, "c");
  await browser.click(".input textarea");
  for (const key of "av") await browser.press(SHORTCUT, key);
  await expectValue("Part 2", "1470311");

  await browser.press(" ");
  // Playback goes by frames, of which a busy machine draws few.
  await expect
    .poll(async () => Number(await browser.evaluate(valueNamed, "Timeline")), PATIENT)
    .toBeGreaterThan(3000);
  await browser.press("End");
  await expectValue("Timeline", "20000");
  await expectValue("Score", "1426558");
  await browser.press("ArrowLeft");
  await expectValue("Timeline", "20001");
  expect(await browser.evaluate(countColours)).toBeGreaterThan(20);

  // The first level, the paste and the play.
  await expect.poll(() => browser.evaluate(countSaved)).toBe(3);
  await browser.reload();
  await expectValue("Puzzle input", FULL);
  await expectValue("Timeline", "20001");
  await browser.press("z");
  await expectValue("Timeline", "20000");

  await browser.click(".actions .primary");
  await expect.poll(() => browser.evaluate(valueNamed, "Link")).toContain("#2.");
}

/** Presses the button with this text, once it is there. */
function pressNamed(name) {
  const button = [...document.querySelectorAll("button")].find((it) => it.textContent === name);
  button?.click();
  return button !== undefined;
}

async function testPrograms(browser, site) {
  const press = (name) => expect.poll(() => browser.evaluate(pressNamed, name), name).toBe(true);
  const paste = async (text, selector) => {
    await browser.evaluate(offerText, text);
    await browser.press(SHORTCUT, "c");
    await browser.click(selector);
    for (const key of "av") await browser.press(SHORTCUT, key);
  };
  const expectAfterRun = async (source, name, value) => {
    await paste(source, ".program .code");
    await press("Run test");
    await expect.poll(() => browser.evaluate(valueNamed, name), PATIENT).toMatch(value);
  };
  await browser.visit(site);
  await expect.poll(() => browser.evaluate(valueNamed, "Puzzle input")).toBe("");
  await paste(INPUTS.warehouse, "main textarea");
  for (const name of ["Debug", "Test my program", "Run test"]) await press(name);

  const python = program("warehouse_sets.py", "last in self.walls", "first in self.walls");
  await expectAfterRun(python, "Line", lineOf(python, "self.boxes.add"));
  const script = program("warehouse-rows.js", '!== ".") return', '=== "#") return');
  await expectAfterRun(script, "Line", lineOf(script, "grid[nextRow][nextColumn] = "));
  expect(await browser.evaluate(valueNamed, "Wrong move")).toBe("1");
  expect(await browser.evaluate(replyFromSandbox, probe(site))).toBe(
    "origin null, reached nothing",
  );
}

test("paste, play, reload and share in Firefox, and test a program in its sandbox", async ({
  site,
}) => {
  test.setTimeout(400_000);
  // Another port is another origin, where nothing is stored yet.
  const [browser, freshSite] = [await launchFirefox(), await serve({ base: "/fork/" })];
  try {
    await pasteAndPlay(browser, site);
    await testPrograms(browser, freshSite.url);
  } finally {
    freshSite.close();
    await browser.close();
  }
});

test("paste, play, reload and share in WebKitGTK", async ({ site }, info) => {
  test.skip(process.platform !== "linux", "WebKitGTK runs only on Linux");
  test.slow();
  const browser = await launchWebKit(info.outputPath("profile"));
  try {
    await pasteAndPlay(browser, site);
  } finally {
    await browser.close();
  }
});
