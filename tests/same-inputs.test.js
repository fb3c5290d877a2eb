// The page tests a program on the inputs that the command line does, and that the Rust tests have proved.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { root, targetFolder } from "../scripts/tools.js";
import { __Checker, initSync } from "../www/pkg/gridyard.js";

initSync({ module: readFileSync(join(root, "www/pkg/gridyard_bg.wasm")) });
const gridyard = join(targetFolder(), "debug", "gridyard");
const folder = mkdtempSync(join(tmpdir(), "gridyard-inputs-"));
after(() => rmSync(folder, { recursive: true }));

function inputsOfPage(puzzle) {
  const checker = new __Checker(puzzle, 1, { ways: 1, guessedWays: 0, scope: "whole" });
  const inputs = new Set();
  for (let request = checker.request(); request; request = checker.request()) {
    inputs.add(request.input);
    checker.submit("finished", "", `Part 1: ${request.expected}\n`, "", true, 1);
  }
  return inputs;
}

/** With no random cases, it is given the traps and a generated input of the official size. */
function inputsOfCommand(puzzle) {
  const [cwd, kept] = ["project", "kept"].map((name) => join(folder, puzzle, name));
  for (const path of [join(cwd, ".git"), kept]) mkdirSync(path, { recursive: true });
  // A path in the command itself would lead into a copy of its folder.
  const script = `tee "${kept}/$$" | "${gridyard}" solve --puzzle ${puzzle} -`;
  writeFileSync(join(cwd, "keep.sh"), script);
  const options = ["--puzzle", puzzle, "--part", "1", "--cases", "0", "--", "sh", "keep.sh"];
  const { status, stdout } = spawnSync(gridyard, ["check", ...options], { cwd });
  assert.equal(status, 0, String(stdout));
  return new Set(readdirSync(kept).map((name) => readFileSync(join(kept, name), "utf8")));
}

for (const puzzle of readdirSync(join(root, "crate/puzzles"))) {
  test(`${puzzle}: wasm generates what the native program does`, () => {
    const [page, command] = [inputsOfPage(puzzle), inputsOfCommand(puzzle)];
    assert.ok(command.size > 2);
    for (const input of command) assert.ok(page.has(input), input.slice(0, 200));
  });
}
