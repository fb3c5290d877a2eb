// Programs run as people write them, and what cannot run is never blamed.

import { existsSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { NUMPY_WHEEL } from "../../scripts/numpy.js";
import { expect, INPUTS, lineOf, PATIENT, program, test } from "./tester.js";

/** It gives the score before any move, so a verdict of "Wrong answer" shows that it ran and read each input. */
const SCORE = {
  python: `def score(text): return sum(100 * y + x for y, row in enumerate(text.split("\\n")) for x, c in enumerate(row) if c == "O")\n`,
  script: `const score = (text) => String(text).split("\\n").reduce((sum, row, y) => [...row].reduce((sum, c, x) => sum + (c === "O" ? 100 * y + x : 0), sum), 0);\n`,
};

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

test("Python gets its input in any way, comes to no harm, and starts clean each time", async ({
  tester,
}) => {
  await tester.open("warehouse");
  const habits = [
    `import sys\nprint(score(open(sys.argv[1]).read()))`,
    `from aocd.models import Puzzle\npuzzle = Puzzle(2024, 15)\npuzzle.answer_a = score(puzzle.input_data)`,
    `assert score(open("example.txt").read()) == 10092\nprint(score(open(r"C:\\aoc\\15.txt").read()))`,
    `def part1(text):\n    return score(text)`,
    `import functools, sys
sys.setrecursionlimit(100_000)
deep = functools.cache(lambda n: deep(n - 1) if n else score(open(0).read()))
print(deep(6000))`,
    `import builtins, math, os, sympy, time
import matplotlib.pyplot as plt
from multiprocessing import Pool
from tqdm import tqdm
assert not hasattr(builtins, "seen") and math.pi > 3 and not os.path.exists("out/log")
builtins.seen, math.pi = True, 3
with open("out/log", "w") as log, open(0) as file, Pool() as pool:
    log.write("1")
    texts = [file.read()]
    time.sleep(60), os.system("clear"), input("Press Enter"), plt.show()
    print("Part 1:", *pool.map(score, tqdm(texts)))
    print("\\x1b[2K####\\n" * 70_000)`,
  ];
  for (const habit of habits) await expectToRun(tester, SCORE.python + habit);
  await expect(tester.findings).not.toContainText("assertions off");
});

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
    `export const part1 = (text: string): number => score(text);`,
  ];
  for (const habit of habits) await expectToRun(tester, SCORE.script + habit);
});

test("what is missing is named, and can be dropped in", async ({ tester, yard }) => {
  await tester.open("warehouse");
  const main = `from tools.reading import read\nfrom scorer import score\nprint(score(read()))`;
  await tester.expectVerdict(main, /^Cannot test: it needs the module tools/);
  await expect(tester.line).toHaveText("1");
  await tester.add({ "tools.py": "", "scorer-1-cp314-cp314-linux_x86_64.whl": "" });
  await expect(yard.alert).toContainText("holds compiled code");

  const wheel = zipSync({ "scorer/__init__.py": strToU8(SCORE.python) });
  await tester.add({
    "tools.py": `def read():\n    return open("../in/15").read()`,
    "scorer-1-py3-none-any.whl": wheel,
  });
  await expect(yard.debug).toContainText("with 2 other files");
  await expectToRun(tester, main.replace(".reading", ""));

  await tester.expectVerdict("import networkx\nnetworkx.Graph()", /^Cannot test.*module networkx/);
  await tester.expectVerdict("print(1 +)\nprint(2)", /^Cannot test: it is not valid Python/);
  await tester.expectVerdict(
    `require("child_process").execSync("ls");`,
    /^Cannot test: it needs child_process.execSync/,
  );
  await tester.expectVerdict(`use std::fs;\nfn main() {\n}`, /^Cannot test: this looks like Rust/);
  await expect(tester.findings).toContainText(
    "gridyard check --puzzle warehouse --part 1 -- cargo run --release",
  );

  await tester.expectVerdict(
    `${SCORE.python}text = """\\\n${INPUTS.warehouse}"""\nprint(score(text))`,
    /typed into the code/,
  );
  await yard.button("Read the input in place of line 2").click();
  await expectRan(tester);
});

test("NumPy is loaded for a program that needs it", async ({ tester }) => {
  test.skip(!existsSync(NUMPY_WHEEL), "the site was built without `npm run fetch:numpy`");
  const source = program("sand_numpy.py", "(x, x - 1, x + 1)", "(x, x + 1, x - 1)");
  await tester.open("sand");
  await tester.expectVerdict(source, /^Wrong answer/);
  await expect(tester.move).toHaveText("2");
  await expect(tester.line).toHaveText(lineOf(source, "cave[y, x] = 2"));
});

test("every version of a program outlasts a paste, a reload and a second tab", async ({
  tester,
  yard,
  page,
  context,
  site,
}) => {
  await tester.open("warehouse");
  await tester.editor.pressSequentially("typed = 1");
  await yard.paste("pasted = 2", tester.editor);
  await expect.poll(() => page.getByLabel("Earlier versions").count()).toBe(1);
  await page.reload();
  await tester.show();
  await expect(tester.editor).toHaveText("pasted = 2");

  const second = new tester.constructor(
    await new yard.constructor(await context.newPage()).visit(site),
  );
  await second.show();
  await second.editor.pressSequentially("#");
  await tester.editor.pressSequentially("?");
  await second.page.close({ runBeforeUnload: true });
  await page.reload();
  await tester.show();
  const texts = [await tester.editor.textContent()];
  for (let times = 0; times < 3; times++) {
    await page.getByLabel("Earlier versions").selectOption({ index: 3 });
    await expect(tester.editor).not.toHaveText(texts.at(-1));
    texts.push(await tester.editor.textContent());
  }
  expect(texts.sort()).toEqual(["#pasted = 2", "?pasted = 2", "pasted = 2", "typed = 1"]);
});
