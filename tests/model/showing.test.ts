// A clip's timing, and an embed's options and playback.

import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { scheduleOf } from "../../www/clips/schedule.ts";
import { embedCode, readOptions } from "../../www/embed/options.ts";
import { Showing } from "../../www/embed/showing.ts";
import { momentOf } from "../../www/embed/source.ts";
import { paletteOf } from "../../www/ui/palette.ts";
import { TestPlatform } from "./support/browser.ts";
import { BUILDING, CAVE, ROOM } from "./support/inputs.ts";

const optionsIn = (query: string) => readOptions((name) => new URLSearchParams(query).get(name));

function show(text: string, query: string) {
  const platform = new TestPlatform();
  const around = {
    options: signal(optionsIn(query)),
    isOnScreen: signal(true),
    isMotionReduced: signal(false),
  };
  const showing = new Showing(momentOf({ text, link: null, part: null }), platform, around);
  return { showing, platform, ...around };
}

test.each([0, 1, 7, 140, 20_000])("a clip of %i steps goes only forwards, to a hold", (steps) => {
  const pace = { stepTime: 260, hold: { share: 0.2, longest: 2000 } };
  const shots = scheduleOf({ from: 5, to: 5 + steps, seconds: 8 }, pace);
  const places = shots.map(({ step, phase }) => step + phase - 1);
  expect([places.length, places[0]]).toEqual([200, 5]);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(new Set(places.slice(-38))).toEqual(new Set([5 + steps]));
  expect(shots.at(-1)).toMatchObject({ held: 1, rate: 0 });
  if (steps <= 140) expect(new Set(shots.map(({ step }) => step)).size).toBe(steps + 1);
});

test("an embed's code carries every option, and a title cannot break out of it", () => {
  const options = optionsIn(
    "autoplay&loop=1&speed=0.5&theme=dark&from=2&to=9&playable=0&hide-answers",
  );
  const code = embedCode("https://example.org/yard/index.html#2.abc", options, '"><b>');
  const address = new URL(/src="(.*?)"/.exec(code)?.[1] ?? "");
  expect([address.pathname, address.hash]).toEqual(["/yard/embed.html", "#2.abc"]);
  expect(optionsIn(address.search)).toEqual(options);
  expect(code).not.toContain("<b>");
});

test.each(["loop=often", "speed=0", "speed=-1", "theme=pink", "from=1.5", "to=2&from=3"])(
  "the option in %s is refused by name",
  (query) => expect(() => optionsIn(query)).toThrow(`\`${query.split("=")[0]}\``),
);

test("an embed plays its range, only while it is on screen", async () => {
  const { showing, platform, isOnScreen } = show(CAVE, "autoplay&from=4&to=9");
  isOnScreen.value = false;
  await platform.settle();
  expect([showing.position, showing.isPlaying.value]).toEqual([4, true]);
  isOnScreen.value = true;
  await platform.settle();
  expect([showing.position, showing.isPlaying.value]).toEqual([9, false]);
  showing.seek(-3);
  expect(showing.position).toBe(4);
});

test("a range applies to a plan that is still being searched for", async () => {
  const { showing, platform } = show(BUILDING, "autoplay&from=2&to=5");
  const seen = new Set<number | undefined>();
  showing.model.session.board.subscribe((board) => void seen.add(board?.position));
  await platform.settle();
  expect([...seen]).toEqual([0, 2, 3, 4, 5]);
});

test("a reader's own steps stop the loop and leave the range, until they start over", async () => {
  const { showing, platform } = show(`${ROOM}\n>><<\n`, "autoplay&loop&from=1&to=2&playable");
  for (const action of "^<<") showing.model.act(action);
  await platform.settle();
  expect([showing.position, showing.isPlaying.value]).toEqual([4, false]);
  showing.startOver();
  expect([showing.position, showing.range.value]).toEqual([1, { from: 1, to: 2 }]);
});

test("clips and embeds have the page's colours", () => {
  const styles = readFileSync(new URL("../../www/ui/theme.css", import.meta.url), "utf8");
  const darkStyles = styles.slice(styles.indexOf("prefers-color-scheme: dark"));
  for (const [name, colour] of Object.entries(paletteOf(false))) {
    const valueIn = (text: string) => new RegExp(`--${name}: (#\\w+)`).exec(text)?.[1];
    expect(colour).toBe(valueIn(styles));
    expect(paletteOf(true)).toHaveProperty(name, valueIn(darkStyles) ?? colour);
  }
});
