// A saved clip holds the right boards, at exact times.

import { GifReader } from "omggif";
import { clean, expect, ROOM, read } from "./fixtures.js";
import { program, test } from "./tester.js";

const RUN = `${ROOM}\n>>^<<vv\n`;
const LAST_BOARD = "#######\n#.....#\n#....O#\n#.@...#\n#######\n";
/** The pixels under the picture that hold the title. */
const STRIP = 36;

function decode(bytes) {
  const gif = new GifReader(bytes);
  const { width, height } = gif;
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => frame);
  const pictureAt = (last) => {
    const pixels = new Uint8Array(4 * width * height);
    for (const frame of frames.slice(0, last + 1)) gif.decodeAndBlitFrameRGBA(frame, pixels);
    return { width, height: height - STRIP, pixels };
  };
  return {
    loops: gif.loopCount() === 0,
    delays: frames.map((frame) => 10 * gif.frameInfo(frame).delay),
    first: pictureAt(0),
    last: pictureAt(frames.length - 1),
  };
}

/** The mean colour of each cell of the room, which stands in the middle of the picture. */
function cellColours({ width, height, pixels }, scale) {
  return Array.from({ length: 35 }, (_, cell) => {
    const [left, top] = [(cell % 7) - 3.5, Math.floor(cell / 7) - 2.5];
    const sum = [0, 0, 0];
    for (let sample = 0; sample < 400; sample++) {
      const x = Math.floor(width / 2 + (left + ((sample % 20) + 0.5) / 20) * scale);
      const y = Math.floor(height / 2 + (top + (Math.floor(sample / 20) + 0.5) / 20) * scale);
      for (const channel of sum.keys()) sum[channel] += pixels[4 * (y * width + x) + channel] / 400;
    }
    return sum;
  });
}

/** Reads a picture of the room back as text, by the colours that the page itself gives its signs. */
async function readerOfRoom(yard) {
  await yard.picture();
  const shown = await yard.board.evaluate((canvas) => {
    const [width, height] = [7 * 96, 5 * 96];
    const small = new OffscreenCanvas(width / 4, height / 4).getContext("2d");
    small.imageSmoothingQuality = "high";
    small.scale(1 / 4, 1 / 4);
    small.drawImage(canvas, (width - canvas.width) / 2, (height - canvas.height) / 2);
    const { data } = small.getImageData(0, 0, width / 4, height / 4);
    return { width: width / 4, height: height / 4, pixels: [...data] };
  });
  const [known, signs] = [cellColours(shown, 24), ROOM.replaceAll("\n", "")];
  const signOf = (colour) => {
    const distances = known.map((it) => Math.hypot(...it.map((part, at) => part - colour[at])));
    return signs[distances.indexOf(Math.min(...distances))];
  };
  return (picture) => cellColours(picture, 80).map(signOf).join("").replace(/.{7}/g, "$&\n");
}

async function openClip(yard) {
  await yard.button("Share").click();
  await yard.button("Make a clip").click();
  await expect(yard.button("Save GIF")).toBeVisible();
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** How many red lines, as round a wrong cell, lie in each half. The bulldozer's lamp is no line. */
function countMarks({ width, height, pixels }) {
  const counts = [0, 0];
  for (let at = 0, run = 0; at < width * height; at++) {
    const [red, green, blue] = pixels.subarray(4 * at, 4 * at + 3);
    run = Math.hypot(red - 0xe5, green - 0x34, blue - 0x2a) < 12 ? run + 1 : 0;
    if (run === 10) counts[Number(at % width >= width / 2)]++;
  }
  return counts;
}

test("a GIF loops from the first board to the last, and is the same every time", async ({
  yard,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await yard.paste(RUN);
  const readRoom = await readerOfRoom(yard);
  await yard.scrub(3);
  await openClip(yard);
  expect(fetched.filter((url) => /gif|video/.test(url))).toEqual([]);

  const bytes = await yard.download("Save GIF");
  const whole = decode(bytes);
  expect([readRoom(whole.first), readRoom(whole.last)]).toEqual([ROOM, LAST_BOARD]);
  expect([whole.loops, sum(whole.delays)]).toEqual([true, 8000]);
  expect(whole.delays.at(-1)).toBeGreaterThan(1000);
  expect((await yard.download("Save GIF")).equals(bytes)).toBe(true);

  await page.getByLabel("From move").fill("1");
  await page.getByLabel("To move").fill("3");
  await yard.button("4 s").click();
  const part = decode(await yard.download("Save GIF"));
  expect([readRoom(part.first), readRoom(part.last), sum(part.delays)]).toEqual([
    "#######\n#.....#\n#..@O.#\n#.....#\n#######\n",
    "#######\n#...@.#\n#....O#\n#.....#\n#######\n",
    4000,
  ]);
  await page.keyboard.press("Escape");
  await yard.expectStep(3, 7);
});

test("Cancel saves nothing, and hidden answers stay out of a clip", async ({ yard, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await yard.paste(clean("sand-two-paths"));
  await page.getByLabel("Hide answers").check();
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await yard.button("Share").click();
  await expect(page.getByRole("textbox", { name: "Embed code" })).toHaveValue(/hide-answers=1/);
  await yard.button("Make a clip").click();
  await expect(page.getByLabel("To grain")).toHaveAttribute("aria-valuetext", "100%");
  for (const name of ["30 s", "Large", "Save GIF", "Cancel"]) await yard.button(name).click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(/^Cancelled/);
  expect(downloads).toEqual([]);
  const written = await page.evaluate(() => [...written].join("\n"));
  expect(written).toContain("Gridyard");
  expect(written).not.toMatch(/grain \d/);
});

test("a level that has not been played gives its solution, also as a video", async ({
  yard,
  page,
}) => {
  await openClip(yard);
  await expect(page.getByRole("dialog")).toContainText("The clip shows a whole solution.");
  for (const name of ["4 s", "Small"]) await yard.button(name).click();
  const bytes = await yard.download("Save WebM");
  const viewer = await page.context().newPage();
  const seconds = await viewer.evaluate(
    async (source) => {
      const video = Object.assign(document.createElement("video"), { src: source });
      await new Promise((loaded) => video.addEventListener("loadeddata", loaded));
      return video.duration;
    },
    `data:video/webm;base64,${bytes.toString("base64")}`,
  );
  expect(seconds).toBeCloseTo(4, 1);
  await page.keyboard.press("Escape");
  await yard.expectMoves(0);
});

test("the search for a clip's solution can be cancelled", async ({ yard, page, context }) => {
  // A worker that never comes stands for a search that never ends.
  await context.route("**/worker-*.js", () => {});
  await page.reload();
  await yard.button("Share").click();
  await yard.button("Make a clip").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("progressbar", { name: "Search" })).toBeVisible();
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(dialog).toContainText("The search was cancelled.");
  await expect(dialog.getByRole("progressbar")).toHaveCount(0);

  await context.unroute("**/worker-*.js");
  await page.keyboard.press("Escape");
  await openClip(yard);
  await expect(dialog).toContainText("The clip shows a whole solution.");
});

test("a wrong move is marked on both boards, from a trace or from a program", async ({
  yard,
  page,
  tester,
}) => {
  const expectMarks = async () => {
    await yard.button("Make a clip").click();
    await yard.button("4 s").click();
    const { first, last } = decode(await yard.download("Save GIF"));
    expect(countMarks(first)).toEqual([0, 0]);
    expect(Math.min(...countMarks(last))).toBeGreaterThanOrEqual(2);
    await page.keyboard.press("Escape");
  };
  await yard.paste(read("cases/traces/input.txt"));
  await yard.button("Debug").click();
  await yard.paste(read("cases/traces/labelled.txt"), yard.trace);
  await expectMarks();
  await yard.button("Share").click();
  await expect(yard.button("Make a clip")).toHaveCount(1);
  await page.keyboard.press("Escape");

  await yard.button("Debug").click();
  await tester.open("warehouse", 1);
  await tester.expectVerdict(
    program("warehouse-rows.js", '!== ".") return', '=== "#") return'),
    /^Wrong/,
  );
  await expectMarks();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("clips are kept from their first use, and not before", async ({ yard, page }) => {
    const kept = () =>
      page.evaluate(async () => {
        const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const requests = await Promise.all(all.map((cache) => cache.keys()));
        return requests
          .flat()
          .flatMap(({ url }) => /clips\/([a-z-]+)-.{8}\.js$/.exec(url)?.[1] ?? []);
      });
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(await kept()).toEqual([]);
    await openClip(yard);
    for (const name of ["4 s", "Small"]) await yard.button(name).click();
    await yard.download("Save GIF");
    await expect.poll(kept).toEqual(expect.arrayContaining(["clip-dialog", "gif", "gif-worker"]));
    expect(await kept()).not.toContain("video");
  });
});
