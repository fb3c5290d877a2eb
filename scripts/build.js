// Builds the wasm modules into www/pkg and the site into dist.
// `--quick` skips wasm-opt, and keeps function names.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  checkNode,
  installPackages,
  installWasmTarget,
  root,
  run,
  start,
  targetFolder,
  WASM_TARGET,
} from "./tools.js";

/** docs/architecture.md says what each module is for, under Loading. Only `gridyard` is released. */
// Above -O1, wasm-opt takes over twice as long, and the module is no smaller and no faster.
const WHOLE = { name: "gridyard", profile: "wasm", optimisation: "-O1", options: [] };
const STARTER = {
  name: "starter",
  profile: "wasm-small",
  optimisation: "-Oz",
  options: ["--config=.cargo/starter.toml"],
};
const SEARCH = { ...STARTER, name: "search", options: [...STARTER.options, "--features=search"] };

const isQuick = process.argv.includes("--quick");

checkNode();
installWasmTarget();
const targets = targetFolder();

// Most steps use one core, and Cargo can build different profiles side by side.
const hasXtask = start(["cargo", "build", "--locked", "-p", "xtask"]);
const modules = Promise.all([buildInTurn([WHOLE]), buildInTurn([STARTER, SEARCH])]);
installPackages();
await modules;
run(["vite", "build", "--logLevel=warn"]);

/** @param {(typeof STARTER)[]} ofOneProfile Cargo writes them all to the same file. */
async function buildInTurn(ofOneProfile) {
  const optimised = [];
  for (const { name, profile, optimisation, options } of ofOneProfile) {
    const target = [`--profile=${profile}`, "--target", WASM_TARGET];
    await start(["cargo", "build", "--locked", "-p", "gridyard-wasm", ...target, ...options]);
    await hasXtask;
    const built = join(targets, WASM_TARGET, profile, "gridyard_wasm.wasm");
    // `cargo run` would wait for any other build of its profile, such as that of the tests.
    await start([join(targets, "debug", "xtask"), built, "www/pkg", name]);
    if (!isQuick) optimised.push(optimise(join(root, `www/pkg/${name}_bg.wasm`), optimisation));
  }
  await Promise.all(optimised);
}

/**
 * wasm-opt is slow, so its result is kept under the hash of all that decides it.
 * @param {string} module
 * @param {string} level
 */
async function optimise(module, level) {
  const flags = [level, "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(module)).update(flags.join());
  const key = hash.update(readFileSync(join(root, "package-lock.json"))).digest("hex");
  const kept = join(targets, WASM_TARGET, `optimised-${key.slice(0, 16)}.wasm`);
  if (!existsSync(kept)) await start(["wasm-opt", ...flags, module, "-o", kept]);
  copyFileSync(kept, module);
}
