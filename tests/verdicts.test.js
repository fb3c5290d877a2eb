// `gridyard check` gives each program in tests/verdicts its true verdict. `cargo test` builds the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { pythonWithTools } from "../scripts/python-tools.js";
import { root, targetFolder } from "../scripts/tools.js";
import { ARGUMENTS, FAULTS, NEEDS_LINE_ENDINGS, PROGRAMS } from "./verdicts/expected.js";

const RESULTS = {
  right: [0, "right", undefined],
  wrong: [1, "wrong", "wrong-answer"],
  endless: [1, "wrong", "hang"],
  untestable: [2, "cannot-test", undefined],
};
const REAL_WAREHOUSE = join(root, "tests/cases/clean/warehouse-full-2.txt");
const INTERPRETERS = { ".py": pythonWithTools(), ".pl": "perl", ".cjs": "node", ".ts": "node" };

const gridyard = join(targetFolder(), "debug", "gridyard");
const cwd = mkdtempSync(join(tmpdir(), "gridyard-verdicts-"));
after(() => rmSync(cwd, { recursive: true }));
cpSync(join(root, "tests/verdicts"), cwd, { recursive: true });
mkdirSync(join(cwd, ".git"));
const typed = readdirSync(cwd).filter((name) => name.endsWith(".ts"));
const tsc = join(root, "node_modules/typescript/bin/tsc");
spawnSync(process.execPath, [tsc, "--noCheck", "--module", "commonjs", ...typed], { cwd });

function check(name, options) {
  const command = [
    INTERPRETERS[extname(name)],
    name.replace(/\.ts$/, ".js"),
    ...(ARGUMENTS[name] ?? []),
  ];
  const words = ["check", "--file-name", "input.txt", ...options, "--", ...command];
  return spawnSync(gridyard, words, { cwd, encoding: "utf8" });
}

for (const [name, [puzzle, part, truth]] of Object.entries(PROGRAMS)) {
  test(name, () => {
    const options = `--json --puzzle ${puzzle} --part ${part} --cases 2 --shrink-time 0.01`;
    // An endless program keeps a core busy for as long as it is let.
    const limit = truth === "endless" ? ["--timeout", "3"] : [];
    const { status, stdout } = check(name, [...options.split(" "), ...limit]);
    const { verdict, failing, notes } = JSON.parse(stdout);
    // A terminal has nothing that would call the function.
    const expected = RESULTS[name === "exported_function.ts" ? "untestable" : truth];
    assert.deepEqual([status, verdict, failing?.kind], expected, stdout);
    assert.equal(/line endings/.test(notes.join()), name === NEEDS_LINE_ENDINGS, stdout);
  });
}

/** How the programs that print their items have the wrong ones named. */
const WRONG_ITEMS = {
  "lists_obstacles.py": /^1 extra obstacle: 1,3 \(the guard is there at the start\)/,
  "lists_prices.py": /^1 missing region: 128 at 0,0\. 1 extra region: 104\./,
  "lists_scores.py": /^\d missing boxes: (\d)0(\d) at \2,\1; .* extra boxes: /,
};

for (const [name, [puzzle, part, mistakes, longest]] of Object.entries(FAULTS)) {
  test(`${name} is shrunk and explained`, () => {
    const own = puzzle === "warehouse" ? ["--input", REAL_WAREHOUSE] : [];
    const { stdout } = check(name, ["--json", "--puzzle", puzzle, "--part", part, ...own]);
    const { verdict, failing, notes } = JSON.parse(stdout);
    const kind = name === "late_crash.py" ? "crash" : "wrong-answer";
    const named = failing.mistakes.map(({ id }) => id);
    assert.deepEqual([verdict, failing.kind, named, notes], ["wrong", kind, mistakes, []], stdout);
    assert.ok(failing.input.length <= longest, failing.input);
    assert.match(failing.firstDifference?.message ?? "", WRONG_ITEMS[name] ?? /^$/);
  });
}

test("the wrong items are named in prose too", () => {
  const { stdout } = check("lists_prices.py", ["--puzzle", "garden", "--part", "1"]);
  assert.match(stdout, new RegExp(WRONG_ITEMS["lists_prices.py"], "m"));
});
