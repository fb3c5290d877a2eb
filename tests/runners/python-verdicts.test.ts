// Python programs get their true verdicts, run as people write them, and what cannot run is never blamed.

import { effect } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { TIME_LIMITS } from "../../www/model/testing/check.ts";
import { helpLink } from "../../www/model/testing/help-link.ts";
import { read } from "../model/support/inputs.ts";
import { present } from "../model/support/present.ts";
import { ARGUMENTS, HELPERS, NEEDS_LINE_ENDINGS, PROGRAMS } from "../verdicts/expected.js";
import { Bench, INPUTS } from "./bench.ts";

const VERDICTS: Record<string, RegExp> = {
  right: /^Right on all \d\d inputs/,
  wrong: /^Wrong answer on this input: it gives/,
  endless: /^Too slow because it seems endless/,
  untestable: /^Cannot test: it reads no input, and it is still running/,
};

describe("the true verdict", () => {
  const programs = Object.entries(PROGRAMS) as [string, [string, number, string]][];
  for (const [name, [puzzle, part, truth]] of programs.filter(([name]) => name.endsWith(".py")))
    test(name, async () => {
      const bench = await Bench.open(puzzle, part);
      const { editor, progress, finding } = bench.test;
      await bench.add(
        Object.fromEntries([...HELPERS, name].map((it) => [it, read(`verdicts/${it}`)])),
      );
      editor.chooseEntry(name);
      bench.test.choose({ arguments: (ARGUMENTS as Record<string, string[]>)[name]?.join(" ") });
      // Shrinking what shows only at full size takes all of its time, and one never ends on our input.
      const isSlow = () =>
        name === "element_initials.py"
          ? finding.value?.soFar && finding.value.verdict.kind === "Wrong answer"
          : /Shrinking the input: [\d,]{5}/.test(progress.value?.what ?? "");
      // One that never ends keeps a core busy for as long as it is let.
      if (truth === "untestable") vi.spyOn(TIME_LIMITS, "usual", "get").mockReturnValue(2_000);
      const stopWatching = effect(() => void (isSlow() && bench.test.stop()));
      await bench.expectVerdict(undefined, present(VERDICTS[truth]));
      stopWatching();
      const needs = bench.finding.verdict.notes.filter((it) =>
        /^It needs .* line endings/.test(it),
      );
      expect(needs).toHaveLength(Number(name === NEEDS_LINE_ENDINGS));
    });
});

/** It gives the score before any move, so a verdict of "Wrong answer" shows that it ran and read each input. */
const SCORE = `def score(text): return sum(100 * y + x for y, row in enumerate(text.split("\\n")) for x, c in enumerate(row) if c == "O")\n`;

async function expectToRun(bench: Bench, source?: string) {
  await bench.expectVerdict(source, /^Wrong answer/);
  const rows = present(bench.finding.failing).split("\n");
  const worths = rows.flatMap((row, y) => [...row].map((it, x) => (it === "O" ? 100 * y + x : 0)));
  expect(bench.verdict).toContain(`it gives ${worths.reduce((sum, it) => sum + it)},`);
}

test("a program gets its input in any way, comes to no harm, and starts clean each time", async () => {
  const bench = await Bench.open("warehouse");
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
  for (const habit of habits) await expectToRun(bench, SCORE + habit);
  expect(bench.finding.settled).not.toContain("assertions off");
});

test("what is missing is named, and can be dropped in", async () => {
  const bench = await Bench.open("warehouse");
  const { editor, programs } = bench.test;
  const main = `from tools.reading import read\nfrom scorer import score\nprint(score(read()))`;
  await bench.expectVerdict(main, /^Cannot test: it needs the module tools/);
  expect(bench.finding.words.line).toBe("1");
  await bench.add({ "tools.py": "", "scorer-1-cp314-cp314-linux_x86_64.whl": "" });
  expect(editor.refusal.value?.message).toContain("holds compiled code");

  await bench.add({
    "tools.py": `def read():\n    return open("../in/15").read()`,
    "scorer-1-py3-none-any.whl": zipSync({ "scorer/__init__.py": strToU8(SCORE) }),
  });
  expect(programs.draft.value.helpers).toHaveLength(2);
  await expectToRun(bench, main.replace(".reading", ""));
  expect(helpLink(bench.finding, programs.draft.value).contents).toBe(
    "the failing input, program.py, tools.py and site-packages/scorer/__init__.py",
  );

  await bench.expectVerdict("import networkx\nnetworkx.Graph()", /^Cannot test.*module networkx/);
  await bench.expectVerdict("print(1 +)\nprint(2)", /^Cannot test: it is not valid Python/);
  const typedIn = `${SCORE}text = """\\\n${INPUTS.warehouse}"""\nprint(score(text))`;
  await bench.expectVerdict(typedIn, /typed into the code/);
  expect(bench.finding.substitutions).toMatchObject([{ line: 2 }]);
  editor.pasteEntry(present(bench.finding.substitutions[0]).source);
  await expectToRun(bench);
});

test("an input that is typed into a helper gives way to a file too", async () => {
  const bench = await Bench.open("warehouse");
  await bench.add({
    "main.py": `from given import text\n${SCORE}print(score(text))`,
    "given.py": `text = """${INPUTS.warehouse}"""`,
  });
  await bench.expectVerdict(undefined, /typed into the code/);
  const { file, source } = present(bench.finding.substitutions[0]);
  await bench.test.runWith({ path: file, text: source });
  expect(bench.files["given.py"]).toContain('open("input.txt")');
  expect(bench.verdict).not.toMatch(/^Cannot test/);
});
