// Builds the wasm module into www/pkg and the site into dist.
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

const isQuick = process.argv.includes("--quick");

installPackages();
installWasmTarget();

const metadata = output(["cargo", "metadata", "--format-version=1", "--no-deps"]);
const targets = JSON.parse(metadata ?? stop("cargo cannot read the workspace")).target_directory;
run([
  "cargo",
  "build",
  "--locked",
  "-p",
  "gridyard-wasm",
  "--profile=wasm",
  "--target",
  WASM_TARGET,
]);
run(["cargo", "xtask", join(targets, WASM_TARGET, "wasm", "gridyard_wasm.wasm"), "www/pkg"]);
if (!isQuick) optimise(join(root, "www/pkg/gridyard_bg.wasm"));
run(["vite", "build", "--logLevel=warn"]);

/**
 * wasm-opt is slow, so its result is kept under the hash of all that decides it.
 * @param {string} module
 */
function optimise(module) {
  const flags = ["-O3", "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(module)).update(flags.join());
  const key = hash.update(readFileSync(join(root, "package-lock.json"))).digest("hex");
  const kept = join(targets, WASM_TARGET, `optimised-${key.slice(0, 16)}.wasm`);
  if (!existsSync(kept)) run(["wasm-opt", ...flags, module, "-o", kept]);
  copyFileSync(kept, module);
}
