// Programs run as people write them, and what cannot run is never blamed. Python's are in tests/runners.

import { existsSync } from "node:fs";
import { NUMPY_WHEEL } from "../../scripts/numpy.js";
import { expect, INPUTS, lineOf, PATIENT, program, test } from "./tester.js";

/** It gives the score before any move, so a verdict of "Wrong answer" shows that it ran and read each input. */
const SCORE = `const score = (text) => String(text).split("\\n").reduce((sum, row, y) => [...row].reduce((sum, c, x) => sum + (c === "O" ? 100 * y + x : 0), sum), 0);\n`;

async function expectRan(tester) {
  await expect(tester.verdict).toContainText("Wrong answer", PATIENT);
  const rows = (await tester.failing.inputValue()).split("\n");
  const worths = rows.flatMap((row, y) => [...row].map((it, x) => (it === "O" ? 100 * y + x : 0)));
  await expect(tester.verdict).toContainText(`it gives ${worths.reduce((sum, it) => sum + it)},`);
}

async function expectToRun(tester, source) {
  await tester.expectVerdict(source, /^Wrong answer/);
  await expectRan(tester);
}

test("a script gets its input in any way, comes to no harm, and starts clean each time", async ({
  tester,
}) => {
  await tester.open("warehouse");
  const habits = [
    `import fs from "fs"; import path from "path"; import { fileURLToPath } from "url";
const __dirname = path.dirname(fileURLToPath(import.meta.url));
fs.readFile(path.join(__dirname, process.argv[2]), (_, data) => console.log("Part 1: %d", score(data)));`,
    `import { createInterface } from "node:readline/promises"; import assert from "node:assert"; import chalk from "chalk";
Object.defineProperty(Array.prototype, "sum", { value() {} });
const text = require("fs").readFileSync(0, "utf8");
await new Promise((resolve) => setTimeout(resolve, 60_000));
await createInterface({ input: process.stdin }).question("Press Enter");
console.clear(); require("fs").writeFileSync("out/log", "1"); assert.ok(text);
process.stdout.write(".".repeat(300_000) + "\\n" + chalk.bold.red(score(text)) + "\\n"); process.exit(0);`,
    `const Heap = require("heap"); Array.prototype.last = function () { return this.at(-1); };
console.log([score(require("fs").readFileSync(0, "utf8"))].last());`,
    `export const part1 = (text: string): number => score(text);`,
  ];
  for (const habit of habits) await expectToRun(tester, SCORE + habit);
});

test("what is missing is named, and an input that is typed in is replaced", async ({
  tester,
  yard,
}) => {
  await tester.open("warehouse");
  await tester.add({ "scorer-1-cp314-cp314-linux_x86_64.whl": "" });
  await expect(yard.alert).toContainText("holds compiled code");
  await tester.expectVerdict(
    `require("child_process").execSync("ls");`,
    /^Cannot test: it needs child_process.execSync/,
  );
  await tester.expectVerdict(`new (require("heap"))();`, /^Cannot test: .*heap/);
  await tester.expectVerdict(`use std::fs;\nfn main() {\n}`, /^Cannot test: this looks like Rust/);
  await expect(tester.findings).toContainText(
    "gridyard check --puzzle warehouse --part 1 -- cargo run --release",
  );

  await tester.expectVerdict(
    `${SCORE}const text = \`${INPUTS.warehouse}\`;\nconsole.log(score(text));`,
    /typed into the code/,
  );
  await yard.button("Read the input in place of line 2").click();
  await expectRan(tester);
});

test("NumPy is loaded for a program that needs it", async ({ tester }) => {
  test.skip(!existsSync(NUMPY_WHEEL), "the site was built without `npm run fetch:numpy`");
  const mirrored = program("sand_numpy.py", "(x, x - 1, x + 1)", "(x, x + 1, x - 1)");
  const guard = "if not isinstance(np.arange(2)[1], np.int64): raise TypeError";
  const source = mirrored.replace("paths = ", `${guard}\npaths = `);
  await tester.open("sand");
  await tester.expectVerdict(source, /^Wrong answer/);
  await expect(tester.move).toHaveText("2");
  await expect(tester.line).toHaveText(lineOf(source, "cave[y, x] = 2"));
});
