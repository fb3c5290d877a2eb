// NumPy for the page's Python. If its wheel is here, the build puts it in the site.

import { join } from "node:path";
import { root } from "./tools.js";

/** The tags are those of the Python in the `pyodide` package, so the two change together. */
export const NUMPY = {
  version: "2.6.0rc1",
  python: "3.14",
  platform: "pyemscripten_2026_0_wasm32",
  sha256: "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
};

const abi = `cp${NUMPY.python.replace(".", "")}`;
export const NUMPY_WHEEL = join(
  root,
  "wheels",
  `numpy-${NUMPY.version}-${abi}-${abi}-${NUMPY.platform}.whl`,
);
