// The harness's Python files, by their paths in its folder.

import { ROOT } from "../paths.ts";
import * as limits from "../recording-limits.ts";

const files = import.meta.glob<string>("./gridyard_harness/**/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const HARNESS: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path.replace("./gridyard_harness/", ""), text]),
  ),
  "limits.py": Object.entries({ ...limits, ROOT })
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join(""),
};
