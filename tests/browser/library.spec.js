// Naming, finding, deleting and moving documents, and storage that fails.

import { warehouse } from "../../crate/puzzles/warehouse/bench.js";
import { clean, expect, ROOM, read, test } from "./fixtures.js";

const [FULL, CAVE] = [clean("warehouse-full-1"), clean("sand-two-paths")];

test("a document is named, found, deleted and brought back @touch", async ({ yard, page }) => {
  await yard.paste(ROOM);
  await yard.name.fill("Day 15, second try");
  await yard.name.press("Enter");
  await expect(page).toHaveTitle("Day 15, second try · Gridyard");
  await yard.paste(CAVE);
  await page.reload();
  const cards = await yard.ownCards();
  await expect(cards).toHaveCount(2);
  await page.getByRole("searchbox").fill("SECOND day");
  await expect(cards).toHaveText([/^Day 15/]);
  await yard.button("Delete Day 15, second try").click();
  await expect(page.getByRole("dialog")).toContainText("Nothing matches");
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await yard.button(/^Day 15, second try/).click();
  await expect(yard.input).toHaveValue(ROOM);
});

test("deleting the open document leaves it, and it can be restored after a reload", async ({
  yard,
  page,
}) => {
  await yard.paste(CAVE);
  await yard.paste(ROOM);
  await yard.button("Gallery").click();
  await yard.button("Delete Your warehouse").click();
  await expect(yard.input).toHaveValue(CAVE);
  await page.reload();
  const cards = await yard.ownCards();
  await expect(cards).toHaveCount(1);
  await yard.button("Restore Your warehouse").click();
  await expect(cards).toHaveCount(2);
});

test("everything goes to another browser as one file, bests included", async ({
  yard,
  site,
  stranger,
}) => {
  await yard.drive(">>>^>vv");
  await yard.paste(FULL);
  await yard.scrub(777);
  await yard.paste(CAVE);
  await yard.button("Gallery").click();
  const buffer = await yard.download("Export all");
  const other = await stranger(site);
  const cards = await other.ownCards();
  const gallery = other.page.getByRole("dialog");
  await gallery
    .locator("[type=file]")
    .setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  await expect(gallery).toContainText("Imported 3 documents and 1 best result");
  await expect(other.button(/First push.*Best 7/)).toBeVisible();
  await cards.last().click();
  await other.expectStep(777, 20000);
});

test("an input far beyond what localStorage holds outlasts a reload", async ({ yard, page }) => {
  await yard.pick("big.txt", warehouse(1, 500, 8_000_000));
  await yard.expectStep(0, 8_000_000);
  // The page asks before it is left with work unsaved, so stay until it does not.
  const wouldAsk = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(wouldAsk)).toBe(false);
  await page.reload();
  await yard.expectStep(0, 8_000_000);
  await expect(yard.name).toHaveValue("big.txt");
});

test("the first work asks for persistent storage, and Help warns of Safari", async ({
  yard,
  page,
}) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await yard.paste(ROOM);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  await yard.button("Help").click();
  await expect(page.getByRole("dialog")).toContainText("Safari clears");
});

test("full storage is reported until all is saved, and its download holds the text", async ({
  yard,
  page,
}) => {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`other${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const [notices, broken] = [page.locator(".notices"), ROOM.replace("O", "?")];
  await yard.paste(broken);
  await yard.paste(FULL);
  await expect(notices).toContainText("storage is full");
  await yard.choosePuzzle("Sand");
  await expect(notices).toContainText("storage is full");
  const { documents } = JSON.parse(await yard.download("Download"));
  expect(documents.flatMap(({ texts }) => texts)).toEqual([broken, FULL]);
  await yard.button("Back to your warehouse").click();
  await yard.expectAnswers(1426558, 1470311);
  expect(await page.evaluate(() => localStorage.getItem("other0").length)).toBe(1 << 22);

  await page.evaluate(() => Object.assign(window, { isFull: false }));
  await expect(notices).not.toContainText("storage is full");
  await page.reload();
  await expect(await yard.ownCards()).toHaveCount(2);
});

test("forbidden storage is reported, and the page works on", async ({ yard, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await yard.paste(ROOM);
  await expect(page.locator(".notices")).toContainText("forbids storage");
  await page.getByLabel("Hide answers").check();
  await yard.drive(">");
  await expect(yard.score).toHaveText("204");
});

test("release 2's settings and journal are taken up", async ({ yard, page }) => {
  const items = JSON.parse(read("fixtures/release-2/browser.json")).localStorage;
  await page.evaluate((it) => void Object.assign(localStorage, it), items);
  await page.reload();
  await (await yard.ownCards()).filter({ hasText: "Only in the journal" }).click();
  await expect(yard.input).toHaveValue("500,2 -> 502,2\n");
  await expect(page.getByLabel("Hide answers")).toBeChecked();
  await yard.paste(`${ROOM}\ntargets: 5,2\n`);
  await expect(yard.button("Unmute")).toBeVisible();
  await yard.button("Share").click();
  await expect(page.getByLabel("Author")).toHaveValue("Ann");
});
