// NumPy for the page's Python. If its wheel is here, the build puts it in the site.

import { join } from "node:path";
import { root } from "./tools.js";

/** The tags are those of the Python in the `pyodide` package, so the two change together. */
export const NUMPY = {
  version: "2.6.0",
  python: "3.14",
  platform: "pyemscripten_2026_0_wasm32",
  sha256: "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
};

const abi = `cp${NUMPY.python.replace(".", "")}`;
export const NUMPY_WHEEL = join(
  root,
  "wheels",
  `numpy-${NUMPY.version}-${abi}-${abi}-${NUMPY.platform}.whl`,
);
