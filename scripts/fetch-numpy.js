// Downloads NumPy's wheel with pip, for the builds that follow.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { NUMPY, NUMPY_WHEEL } from "./numpy.js";
import { PYTHON, run, stop } from "./tools.js";

if (!existsSync(NUMPY_WHEEL)) {
  const target = ["--platform", NUMPY.platform, "--python-version", NUMPY.python];
  const options = ["--quiet", "--no-deps", "--only-binary=:all:", "--dest", dirname(NUMPY_WHEEL)];
  run([PYTHON, "-m", "pip", "download", ...options, ...target, `numpy==${NUMPY.version}`]);
}
if (createHash("sha256").update(readFileSync(NUMPY_WHEEL)).digest("hex") !== NUMPY.sha256) {
  rmSync(NUMPY_WHEEL);
  stop("the wheel is not the one that scripts/numpy.js names");
}
