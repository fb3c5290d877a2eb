// The check of Node's version that comes before any install.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isInRange, root } from "../scripts/tools.js";

test("the stated range of Node leaves out the versions that Vite cannot use", () => {
  const range = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).engines.node;
  const versions = ["18.20.8", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"];
  assert.deepEqual(
    versions.filter((version) => isInRange(version, range)),
    ["20.19.0", "22.12.0", "24.0.0"],
  );
});

test("another version is refused by name before anything is installed", () => {
  const script = `Object.defineProperty(process.versions, "node", { value: "21.7.3" });
    (await import("./scripts/tools.js")).installPackages();`;
  const options = { cwd: root, encoding: /** @type {const} */ ("utf8") };
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--input-type=module", "-e", script],
    options,
  );
  assert.equal(status, 1);
  assert.match(stderr, /^\s*error: Gridyard needs Node .*, not 21\.7\.3\./);
});
