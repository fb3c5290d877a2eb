// Builds the wasm modules into www/pkg and the site into dist.
// `--quick` skips wasm-opt, and keeps function names.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  installPackages,
  installWasmTarget,
  output,
  root,
  run,
  stop,
  WASM_TARGET,
} from "./tools.js";

/** www/model/engine/instance.ts says what each is for. Only `gridyard` is released. */
const MODULES = [
  { name: "links", features: "links", profile: "wasm-small", optimisation: "-Oz" },
  { name: "levels", features: "levels", profile: "wasm-small", optimisation: "-Oz" },
  { name: "inputs", features: "inputs", profile: "wasm", optimisation: "-O3" },
  { name: "gridyard", features: "debug", profile: "wasm", optimisation: "-O3" },
];

const isQuick = process.argv.includes("--quick");

installPackages();
installWasmTarget();

const metadata = output(["cargo", "metadata", "--format-version=1", "--no-deps"]);
const targets = JSON.parse(metadata ?? stop("cargo cannot read the workspace")).target_directory;
for (const { name, features, profile, optimisation } of MODULES) {
  const crate = ["-p", "gridyard-wasm", "--no-default-features", `--features=${features}`];
  run(["cargo", "build", "--locked", ...crate, `--profile=${profile}`, "--target", WASM_TARGET]);
  run([
    "cargo",
    "xtask",
    join(targets, WASM_TARGET, profile, "gridyard_wasm.wasm"),
    "www/pkg",
    name,
  ]);
  if (!isQuick) optimise(join(root, `www/pkg/${name}_bg.wasm`), optimisation);
}
run(["vite", "build", "--logLevel=warn"]);

/**
 * wasm-opt is slow, so its result is kept under the hash of all that decides it.
 * @param {string} module
 * @param {string} level
 */
function optimise(module, level) {
  const flags = [level, "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(module)).update(flags.join());
  const key = hash.update(readFileSync(join(root, "package-lock.json"))).digest("hex");
  const kept = join(targets, WASM_TARGET, `optimised-${key.slice(0, 16)}.wasm`);
  if (!existsSync(kept)) run(["wasm-opt", ...flags, module, "-o", kept]);
  copyFileSync(kept, module);
}
