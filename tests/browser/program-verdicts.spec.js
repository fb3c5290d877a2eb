// The page gives each program in tests/verdicts its true verdict, says how it ran and read it, and
// takes corrections.

import { ARGUMENTS, HELPERS, NEEDS_LINE_ENDINGS, PROGRAMS } from "../verdicts/expected.js";
import { read } from "./fixtures.js";
import { expect, INPUTS, lineOf, PATIENT, Tester, test } from "./tester.js";

const VERDICTS = {
  right: /^Right on all \d\d inputs/,
  wrong: /^Wrong answer on this input: it gives/,
  endless: /^Too slow because it seems endless/,
  untestable: /^Cannot test: this looks like Perl/,
};
const sourceOf = (name) => read(`verdicts/${name}`);

/** An endless program keeps a core busy for as long as it is let, so its time limits are cut to a third. */
function setHurry(isHurried) {
  globalThis.setUsualTimeout ??= setTimeout.bind(globalThis);
  const limits = isHurried ? [2_500, 10_000] : [];
  globalThis.setTimeout = (task, delay, ...values) =>
    setUsualTimeout(task, limits.includes(delay) ? delay / 3 : delay, ...values);
}

test("true verdicts, in the languages that tests/runners cannot run", async ({ tester, page }) => {
  for (const [name, [puzzle, part, truth]] of Object.entries(PROGRAMS)) {
    if (name.endsWith(".py")) continue;
    await test.step(name, async () => {
      await tester.open(puzzle, part);
      await page.getByRole("tab").first().click();
      await tester.yard.paste(sourceOf(name), tester.editor);
      // The file with the text that is in the editor gives the entry its name.
      for (const file of [...HELPERS, name]) await tester.add({ [file]: sourceOf(file) });
      await expect(page.getByRole("tab").first()).toHaveText(name);
      await page.getByRole("textbox", { name: "Arguments" }).fill(ARGUMENTS[name]?.join(" ") ?? "");
      await page.evaluate(setHurry, truth === "endless");
      await tester.expectVerdict(undefined, VERDICTS[truth]);
      const needs = tester.findings.getByText(/^It needs .* line endings/);
      await expect(needs).toHaveCount(Number(name === NEEDS_LINE_ENDINGS));
    });
  }
});

const COUNT = sourceOf("exported_function.ts").replace("export ", "");
const ROWS = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n`;

test("the line of the answer and the function to call are chosen, kept and sent @touch", async ({
  tester,
  yard,
  page,
  stranger,
}) => {
  await tester.open("guard");
  const twoNumbers = `${COUNT}${ROWS}console.log("cells", day(rows));\nconsole.log("steps", day(rows) - 1);`;
  await tester.expectVerdict(
    twoNumbers,
    /^Cannot test: its answer could be the 8 in steps 8, or the 9 in cells 9/,
  );
  await yard.button(/^cells \d+/).click();
  await expect(tester.verdict).toHaveText(/^Right/, PATIENT);
  await expect(tester.own).toHaveText("Right");
  const settled =
    /Ran program.ts; input from standard input; Unix .*; answer .* cells \d+, where it is \d+\./;
  await expect(tester.findings).toContainText(settled);
  await page.reload();
  await tester.show();
  await expect(tester.findings).toContainText(settled);
  await tester.expectVerdict(undefined, /^Right/);

  await tester.expectVerdict(
    `${COUNT}const short = (rows: string[]) => day(rows) - 1;`,
    /^Cannot test/,
  );
  await page.getByLabel("Function to call").selectOption("short");
  await expect(tester.verdict).toHaveText(/^Wrong answer/, PATIENT);
  await expect(tester.own).toHaveText("Wrong");
  await expect(tester.findings).toContainText("Called short of program.ts with the input's lines");
  await page.getByLabel("with my code").check();
  await yard.button("Copy a link to ask for help").click();
  const reader = new Tester(await stranger(await page.getByLabel("Address to send").inputValue()));
  await reader.expectVerdict(undefined, await tester.verdict.textContent());
  await expect(reader.failing).toHaveValue(await tester.failing.inputValue());
});

test("a full-size run goes on until it is stopped, and a crash after the answer is only shown", async ({
  tester,
  yard,
}) => {
  await tester.open("guard");
  const stalls = `${COUNT}${ROWS}if (rows.length > 99) { console.log("working"); for (;;); }\n`;
  await tester.start(`${stalls}console.log("Part 1:", day(rows));`);
  await expect(tester.findings).toContainText(/So far: right on \d\d inputs/, PATIENT);
  await expect(tester.findings).toContainText("It gets all the time that it needs");
  await expect(tester.findings).toContainText("working");
  await expect(tester.verdict).toBeEmpty();
  await yard.button("Stop").click();
  await expect(tester.verdict).toHaveText(
    /^Too slow to finish an input of the official size.*untested/,
  );

  await yard.paste(
    `${INPUTS.guard.trimEnd().replace(/$/gm, ".".repeat(124))}\n${`${".".repeat(130)}\n`.repeat(124)}`,
  );
  await tester.start(`${stalls}console.log("Part 1:", day(rows) + 1);`);
  await expect(tester.findings).toContainText("So far: Wrong answer", PATIENT);
  await expect(tester.failing).toHaveValue(/\^/);
  await yard.button("Stop").click();
  await expect(tester.verdict).toHaveText(/^Wrong answer/);
  await expect(tester.own).toHaveText("Not finished");

  const slip = "export const part1 = (text) => text.length + missing;";
  await tester.expectVerdict(slip, /^Cannot test: calling part1 fails.*missing is not defined/);
  await expect(tester.line).toHaveText("1");

  const unfinished = `${COUNT}${ROWS}console.log(day(rows));\nconsole.log(part2(rows));`;
  await tester.expectVerdict(unfinished, /^Right/);
  await expect(tester.findings).toContainText(/crashes after its answer.*part2 is not defined/);
  await expect(tester.line).toHaveText(lineOf(unfinished, "part2("));
});
