// The crates' notices are kept in the repository, so that a new one is seen in review.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { output, root, WASM_TARGET } from "../scripts/tools.js";

test("the notices name exactly the crates that the wasm modules are built from", () => {
  const options = "--locked -p gridyard-wasm --edges normal --prefix none --color never".split(" ");
  const tree = output(["cargo", "tree", ...options, "--target", WASM_TARGET]);
  const used = [...tree.matchAll(/^(?!gridyard)(\S+) v(\S+)/gm)].map((it) => `${it[1]} ${it[2]}`);
  const notices = readFileSync(join(root, "licenses/crates.txt"), "utf8");
  const named = notices.match(/^\S+ \S+(?= \(crate\)$)/gm);
  assert.deepEqual(
    new Set(named),
    new Set(used),
    "licenses/crates.txt is stale: `npm run licenses`",
  );
});
