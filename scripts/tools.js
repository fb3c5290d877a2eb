// Running commands, and installing what a fresh clone lacks.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const PYTHON = process.platform === "win32" ? "py" : "python3";
export const WASM_TARGET = "wasm32-unknown-unknown";

const env = {
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
};

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`\nerror: ${message}`);
  process.exit(1);
}

/**
 * The arguments of `spawn`.
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function invocation([command = "", ...rest], options) {
  // npm's commands are batch files on Windows, and only a shell runs those.
  const shell = process.platform === "win32";
  const quoted = shell ? rest.map((word) => `"${word}"`) : rest;
  const program = shell && command.includes(" ") ? `"${command}"` : command;
  return /** @type {const} */ ([program, quoted, { cwd: root, env, shell, ...options }]);
}

/**
 * Runs a command, and stops the script if it fails. Its output goes to standard error, so that
 * `npm pack --json` stays readable.
 * @param {string[]} words
 */
export function run(words, cwd = root) {
  console.error(`\n> ${words.join(" ")}`);
  const { status } = spawnSync(...invocation(words, { cwd, stdio: ["ignore", 2, 2] }));
  if (status !== 0) stop(`${words[0]} failed`);
}

/**
 * `run`, while the script goes on.
 * @param {string[]} words
 * @param {Record<string, string>} variables More of the environment.
 */
export async function start(words, variables = {}) {
  console.error(`\n> ${words.join(" ")}`);
  const child = spawn(
    ...invocation(words, { env: { ...env, ...variables }, stdio: ["ignore", 2, 2] }),
  );
  const end = () => child.kill();
  process.on("exit", end);
  const [status] = await once(child, "exit").catch(() => []);
  process.off("exit", end);
  if (status !== 0) stop(`${words[0]} failed`);
}

/**
 * What a command prints, or nothing if it fails.
 * @param {string[]} words
 */
export function output(words, cwd = root) {
  const { status, stdout } = spawnSync(...invocation(words, { cwd, maxBuffer: 1 << 26 }));
  return status === 0 ? String(stdout).trim() : undefined;
}

/** Where Cargo builds, which a setting may have moved. @returns {string} */
export function targetFolder() {
  const metadata = output(["cargo", "metadata", "--format-version=1", "--no-deps"]);
  return JSON.parse(metadata ?? stop("cargo cannot read the workspace")).target_directory;
}

/**
 * Reads only `^X.Y` and `>=X.Y`, since this runs before any package is installed.
 * @param {string} version @param {string} range
 */
export function isInRange(version, range) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return range.split("||").some((choice) => {
    const [, sign, leastMajor, leastMinor] = /^(\^|>=)(\d+)\.(\d+)$/.exec(choice.trim()) ?? [];
    if (major === Number(leastMajor)) return minor >= Number(leastMinor);
    return sign === ">=" && major > Number(leastMajor);
  });
}

/** npm only warns, and skips Vite's native code, which then fails with no word of Node. */
export function checkNode() {
  const range = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).engines.node;
  if (isInRange(process.versions.node, range)) return;
  stop(
    `Gridyard needs Node ${range}, not ${process.versions.node}. Get it from https://nodejs.org`,
  );
}

export function installPackages() {
  checkNode();
  const stamp = join(root, "node_modules", ".package-lock.json");
  const isCurrent = () =>
    statSync(stamp).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs;
  // npm runs `prepare` straight after installing, and must not be started again inside itself.
  const justInstalled = process.env.npm_lifecycle_event === "prepare";
  if (existsSync(stamp) && (justInstalled || isCurrent())) return;
  // `npm pack --dry-run` and `npm install --global` pass their flags on to every npm below them.
  run(["npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"]);
}

export function installWasmTarget() {
  const libraries = output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === undefined) stop("Rust is missing. Get it from https://rustup.rs");
  if (existsSync(libraries)) return;
  if (!output(["rustup", "--version"])) {
    stop(`Rust's ${WASM_TARGET} target is missing. Install it the way you installed Rust.`);
  }
  run(["rustup", "target", "add", WASM_TARGET]);
}

export function installRustComponents() {
  installWasmTarget();
  if (output(["cargo", "fmt", "--version"]) && output(["cargo", "clippy", "--version"])) return;
  run(["rustup", "component", "add", "rustfmt", "clippy"]);
}
