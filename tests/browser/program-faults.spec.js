// Pasted programs get the right verdict, and a faulty one the right move and line.

import { expect, lineOf, PATIENT, program, test } from "./tester.js";

const example = (name) => program(`../../www/model/testing/examples/${name}`);

/** Each has the puzzle and part, the source, the input that it shrinks to, the move and the line's text. */
const FAULTS = {
  Python: {
    rows: ["warehouse", 2, example("warehouse.py"), /\n<v<\^\n$/, 4, "grid[y + dy][column + dx] ="],
  },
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
  Python: ["warehouse", 1, "warehouse_sets.py"],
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
    program("warehouse_sets.py", "if last in self.walls", "if last in self.walls or first != last"),
    /^Wrong answer/,
  );
  await expect(tester.move).toHaveText("1");
  await expect(tester.line).toHaveText("None");
  await expect(page.getByLabel("Branches").getByRole("button").last()).toHaveText(
    /or first != last:true$/,
  );

  await yard.button("Part 2").click();
  await expect(tester.verdict).toBeEmpty();

  await tester.open("sand", 2);
  const tooDeep = program("sand-rows.ts", "y + 2)", "y + 3)");
  await tester.expectVerdict(tooDeep, /^Wrong answer/);
  await expect(tester.line).toHaveText(lineOf(tooDeep, "else cave[y][x]"));
  await expect(page.getByLabel("Call stack")).toContainText("drop(next, y + 1)");
});

test("a wrong item is named, and shown on the board", async ({ tester, page }) => {
  await tester.open("guard", 2);
  const source = program("guard-obstacles.js", "cell !== ", "cell != null || ");
  await tester.expectVerdict(source, /^Wrong answer/);
  const rows = (await tester.failing.inputValue()).split("\n");
  const y = rows.findIndex((row) => row.includes("^"));
  const start = `${rows[y].indexOf("^")},${y}`;
  await expect(page.getByLabel("Wrong item")).toHaveText(start);
  await expect(page.getByRole("img", { name: `1 cell marked: ${start}` })).toBeVisible();
  await expect(tester.line).toHaveText(lineOf(source, "const found"));
});

test("the wrong move is stepped through, shown on the board, and its fix confirmed @phone", async ({
  tester,
  yard,
  page,
}) => {
  await tester.open("sand");
  await yard.button("TypeScript example").click();
  await expect(tester.line).toHaveText("28", { timeout: 60_000 });
  const yours = page.getByRole("img", { name: /^Yours/ });
  const picture = () => yours.evaluate((canvas) => canvas.toDataURL());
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

  const failing = await tester.failing.inputValue();
  await yard.button("See it on the board").click();
  await expect(yard.input).toHaveValue(failing);
  await yard.expectStep(1, 1);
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
