// Pasted programs get the right verdict, and a faulty one the right move and line.
// Python's are in tests/runners.

import { expect, lineOf, PATIENT, program, test } from "./tester.js";

const example = (name) => program(`../../www/model/testing/examples/${name}`);

/** Each has the puzzle and part, the source, the input that it shrinks to, the move and the line's text. */
const FAULTS = {
  JavaScript: {
    rows: [
      "warehouse",
      1,
      program("warehouse-rows.js", '!== ".") return', '=== "#") return'),
      /@O#.*\n>\n$/s,
      1,
      "grid[nextRow][nextColumn] = ",
    ],
    dictionary: [
      "guard",
      1,
      program("guard-dictionary.mjs", "while (map[[x + dx", "if (map[[x + dx"),
      /\^/,
      4,
      "[x, y] = [x + dx",
    ],
    sets: ["sand", 1, example("sand.js"), /->/, "After 1", "sand.add"],
  },
  TypeScript: {
    rows: ["sand", 2, program("sand-rows.ts", "y + 2)", "y + 1)"), /->/, 5, "else cave[y][x]"],
    dictionary: ["warehouse", 1, example("warehouse.ts"), /@O#.*\n>\n$/s, 1, "tiles.delete"],
    sets: [
      "warehouse",
      2,
      program("warehouse-sets.ts", ".add(container + step + 1)", ""),
      /\n>>\n$/,
      2,
      "next.add",
    ],
  },
};

const CORRECT = {
  JavaScript: ["guard", 1, "guard-dictionary.mjs"],
  TypeScript: ["warehouse", 2, "warehouse-sets.ts"],
};

for (const [language, faults] of Object.entries(FAULTS)) {
  test(`${language}: a correct program is right, and a fault is placed however the board is kept`, async ({
    tester,
    page,
  }) => {
    const [puzzle, part, name] = CORRECT[language];
    await tester.open(puzzle, part);
    await tester.expectVerdict(program(name), /^Right on all \d\d inputs/);
    await expect(page.locator(".program .language")).toContainText(language);

    for (const [board, [puzzle, part, source, input, move, text]] of Object.entries(faults)) {
      await test.step(board, async () => {
        await tester.open(puzzle, part);
        await tester.expectVerdict(source, /^Wrong answer/);
        await expect.soft(tester.failing).toHaveValue(input);
        await expect.soft(tester.move).toHaveText(String(move));
        await expect.soft(tester.line).toHaveText(lineOf(source, text));
        await expect.soft(page.locator(".cm-line.fault")).toContainText(text);
      });
    }
  });
}

test("a fault that changes no cell wrongly is placed as far as it can be", async ({
  tester,
  yard,
  page,
}) => {
  await tester.open("warehouse");
  await tester.expectVerdict(
    program("warehouse-rows.js", '=== "O") shove', '=== "0") shove'),
    /^Wrong answer/,
  );
  await expect(tester.move).toHaveText("1");
  await expect(tester.line).toHaveText(lineOf(program("warehouse-rows.js"), '!== ".") return'));
  await expect(page.getByLabel("Branches").getByRole("button").first()).toHaveText(
    /!== "."\) return;true$/,
  );

  await yard.button("Part 2").click();
  await expect(tester.verdict).toBeEmpty();

  await tester.open("sand", 2);
  const tooDeep = program("sand-rows.ts", "y + 2)", "y + 3)");
  await tester.expectVerdict(tooDeep, /^Wrong answer/);
  await expect(tester.line).toHaveText(lineOf(tooDeep, "else cave[y][x]"));
  await expect(page.getByLabel("Call stack")).toContainText("drop(next, y + 1)");
});

test("a wrong item is named, and shown on the board", async ({ tester, yard, page }) => {
  await tester.open("guard", 2);
  const source = program("guard-obstacles.js", "cell !== ", "cell != null || ");
  await tester.expectVerdict(source, /^Wrong answer/);
  const rows = (await tester.failing.inputValue()).split("\n");
  const y = rows.findIndex((row) => row.includes("^"));
  const start = `${rows[y].indexOf("^")},${y}`;
  await expect(page.getByLabel("Wrong item")).toHaveText(start);
  await expect(yard.board).toHaveAccessibleDescription(new RegExp(`1 cell marked: ${start}$`));
  await expect(tester.line).toHaveText(lineOf(source, "const found"));
});

test("a search's missed move is shown in its position, with the plan from there", async ({
  tester,
  yard,
  page,
}) => {
  await yard.choosePuzzle("Burrow");
  await tester.show();
  const source = program("burrow.js", "[0, 1, 3, 5, 7, 9, 10]", "[1, 3, 5, 7, 9]");
  await tester.expectVerdict(source, /^Wrong answer/);
  await expect(tester.move).toHaveText("3,2 to 1,1");
  await expect(tester.line).toHaveText(lineOf(source, "for (const x of"));
  await expect(yard.board).toHaveAccessibleDescription(/^The move it misses/);
  await expect(page.getByLabel("Variables")).toContainText("isReady");
  await yard.button("Right run").click();
  await yard.button("Step forward").click();
  await expect(yard.board).toHaveAccessibleDescription(
    /^The A leaves its own room, to wait at 1,1/,
  );
});

test("the wrong move is stepped through, replayed, and its fix confirmed @phone", async ({
  tester,
  yard,
  page,
}) => {
  await tester.open("sand");
  await yard.button("TypeScript example").click();
  await expect(tester.line).toHaveText("28", { timeout: 60_000 });
  const picture = () => yard.picture();
  const variable = (name) =>
    page.getByLabel("Variables").locator("div", { has: page.getByText(name, { exact: true }) });

  await yard.button("To the fault").click();
  await expect(page.locator(".cm-line.current")).toContainText("tiles.delete");
  await expect(variable("end")).toContainText("{ x: 3, y: 1 }");
  const withoutBox = await picture();
  await yard.button("Previous line").click();
  await expect(page.locator(".variables p")).toContainText('=== "#") continue; is false');
  expect(await picture()).not.toBe(withoutBox);
  await yard.button("Next line").click();
  await expect.poll(picture).toBe(withoutBox);

  const own = await yard.input.inputValue();
  await yard.button("Right run").click();
  await yard.expectStep(1, 1);
  await yard.button("Step back").click();
  await yard.expectStep(0, 1);
  await expect(yard.input).toHaveValue(own);
  await expect(tester.line).toHaveText("28");

  await tester.start(
    example("warehouse.ts").replace('get(key(next)) === "#"', 'get(key(end)) === "#"'),
  );
  await expect(tester.findings).toContainText(
    "It now passes the input that failed last time.",
    PATIENT,
  );
  await expect(tester.verdict).toHaveText(/^Right/, PATIENT);
});

test("a fault in a helper opens its tab, outlasts a reload, and is stale once it is edited @touch", async ({
  tester,
  yard,
  page,
}) => {
  const helper = program("../verdicts/guard.ts");
  const tab = (name) => page.getByRole("tab", { name });
  await tester.open("guard");
  await yard.paste(program("../verdicts/one_turn.ts"), tester.editor);
  await tester.add({ "guard.ts": helper, "diary.ts": "export const secret = 1;" });
  await expect(tab("diary.ts")).toBeVisible();
  await tester.expectVerdict(undefined, /^Wrong answer/);
  await page.getByLabel("with my code").check();
  await yard.button("Copy a link to ask for help").click();
  await expect(tester.findings).toContainText(
    /holds the failing input, program.[jt]s and guard.ts\./,
  );

  await page.reload();
  await yard.button("Debug").click();
  await expect(tester.verdict).toHaveText(/^Wrong answer/);
  await expect(tester.line).toHaveText(/^\d+ of guard.ts$/);
  await expect(tab("guard.ts")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".cm-line.fault")).toHaveCount(1);
  const marked = await page.locator(".cm-line:is(.fault, .suspect)").allTextContents();
  await tester.editor.press("ControlOrMeta+Home");
  await tester.editor.press("Enter");
  await expect(tester.verdict).toHaveText(/^Stale/);
  await expect(page.locator(".cm-line.stale")).toHaveText(marked);

  // Each file has an Undo of its own.
  await tab("diary.ts").click();
  await tester.editor.press("ControlOrMeta+z");
  await expect(tester.editor).toHaveText("export const secret = 1;");
  await yard.button("Remove").dblclick();
  await expect(page.getByRole("tab")).toHaveCount(2);
  await yard.button("Bring it back").click();
  await tab("guard.ts").click();
  await tester.editor.press("ControlOrMeta+z");
  await expect(tester.verdict).toHaveText(/^Wrong answer/);
  await page.locator(".file-menu > button").click();
  await page.getByLabel("Earlier versions").selectOption({ index: 1 });
  await expect(tester.verdict).toHaveText(/^Stale/);
});

test("the code has 80 columns, and its pane is resized by pointer and by keys", async ({
  tester,
  yard,
  page,
}) => {
  await tester.open("guard");
  await yard.paste(`${"x".repeat(80)}\n`.repeat(150), tester.editor);
  const scroller = page.locator(".cm-scroller");
  expect(await scroller.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const edge = page.getByRole("separator", { name: "Width of the code" });
  const { x, y } = await edge.boundingBox();
  await yard.drag([x + 2, y + 99], [512, y + 99]);
  await expect(edge).toHaveAttribute("aria-valuenow", "40");
  await edge.press("ArrowRight");
  await page.reload();
  await tester.show();
  expect((await scroller.boundingBox()).width).toBeCloseTo(0.42 * 1280, 0);
});

test("a fix is found on request, outlives a reload, and is made with one press", async ({
  tester,
  page,
  yard,
}) => {
  const source = program("guard-dictionary.mjs", "while (map[[x + dx", "if (map[[x + dx");
  await tester.open("guard", 1);
  await tester.expectVerdict(source, /^Wrong answer/);
  await yard.button("Look for a fix").click();
  const fix = page.getByRole("region", { name: "Fix", exact: true });
  await expect(fix.getByRole("deletion")).toContainText("if (map[[x + dx", PATIENT);
  await expect(fix).toBeFocused();
  await expect(tester.line).toHaveText(lineOf(source, "if (map[[x + dx"));
  await page.reload();
  await tester.show();
  await expect(fix.getByRole("insertion")).toContainText("while (map[[x + dx");
  await yard.button("Make the change and test it").click();
  await expect(tester.verdict).toHaveText(/^Right/, PATIENT);
});
