// `gridyard check` gives each program in tests/verdicts its true verdict. `cargo test` builds the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { pythonWithTools } from "../scripts/python-tools.js";
import { output, root } from "../scripts/tools.js";
import { ARGUMENTS, NEEDS_LINE_ENDINGS, PROGRAMS } from "./verdicts/expected.js";

const RESULTS = {
  right: [0, "right", undefined],
  wrong: [1, "wrong", "wrong-answer"],
  endless: [1, "wrong", "hang"],
  untestable: [2, "cannot-test", undefined],
};
const INTERPRETERS = { ".py": pythonWithTools(), ".pl": "perl", ".cjs": "node", ".ts": "node" };

const metadata = output(["cargo", "metadata", "--format-version=1", "--no-deps"]);
const gridyard = join(JSON.parse(metadata).target_directory, "debug", "gridyard");
const cwd = mkdtempSync(join(tmpdir(), "gridyard-verdicts-"));
after(() => rmSync(cwd, { recursive: true }));
cpSync(join(root, "tests/verdicts"), cwd, { recursive: true });
mkdirSync(join(cwd, ".git"));
const typed = readdirSync(cwd).filter((name) => name.endsWith(".ts"));
const tsc = join(root, "node_modules/typescript/bin/tsc");
spawnSync(process.execPath, [tsc, "--noCheck", "--module", "commonjs", ...typed], { cwd });

for (const [name, [puzzle, part, truth]] of Object.entries(PROGRAMS)) {
  test(name, () => {
    const options = `--puzzle ${puzzle} --part ${part} --cases 2 --shrink-time 0.01 --file-name input.txt`;
    const command = [
      INTERPRETERS[extname(name)],
      name.replace(/\.ts$/, ".js"),
      ...(ARGUMENTS[name] ?? []),
    ];
    const words = ["check", "--json", ...options.split(" "), "--", ...command];
    const { status, stdout } = spawnSync(gridyard, words, { cwd, encoding: "utf8" });
    const { verdict, failing, notes } = JSON.parse(stdout);
    // A terminal has nothing that would call the function.
    const expected = RESULTS[name === "exported_function.ts" ? "untestable" : truth];
    assert.deepEqual([status, verdict, failing?.kind], expected, stdout);
    assert.equal(/line endings/.test(notes.join()), name === NEEDS_LINE_ENDINGS, stdout);
  });
}
