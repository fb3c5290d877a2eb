// Ruff, mypy, and the packages that the page's stand-ins are compared with, in a virtual environment of the project's own.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, PYTHON, root, run, stop } from "./tools.js";

const TOOLS = ["mypy==2.5.0", "ruff==0.17.8", "rich==15.0.0", "tqdm==4.70.2"];
const FOLDER = join(root, "target", "python-tools");
const python = join(FOLDER, process.platform === "win32" ? "Scripts" : "bin", "python");

function install() {
  const stamp = join(FOLDER, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === TOOLS.join()) return;
  if (!output([PYTHON, "--version"])) stop("Python is missing. Get it from https://python.org");
  run([PYTHON, "-m", "venv", FOLDER]);
  const options = ["--quiet", "--disable-pip-version-check", "--no-compile"];
  run([python, "-m", "pip", "install", ...options, ...TOOLS]);
  writeFileSync(stamp, TOOLS.join());
}

export function pythonWithTools() {
  install();
  return python;
}

/** @param {string[]} words */
export function runPythonTool(words) {
  run([pythonWithTools(), "-m", ...words]);
}
