// What a visitor downloads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../bin/serve.js";

/** By folder or name. `visit` measures the first load. */
const PARTS = {
  NumPy: /numpy/,
  Python: /pyodide|python_stdlib/,
  "The editor and the runners": /^runner/,
  Clips: /^clips/,
  "The component": /^player/,
  "Module: starter": /starter_bg/,
  "Module: search": /search_bg/,
  "Module: gridyard": /gridyard_bg/,
};

export function size() {
  /** @type {Record<string, number>} */
  const bytes = {};
  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    const [path, kind] = [join(SITE, name), extname(name)];
    if (statSync(path).isDirectory() || [".png", ".svg", ".txt"].includes(kind)) continue;
    const [part] = Object.entries(PARTS).find(([, pattern]) => pattern.test(name)) ?? [];
    const zipped = gzipSync(readFileSync(path)).length;
    const key = part ?? "Other scripts, styles and pages";
    bytes[key] = (bytes[key] ?? 0) + zipped;
  }
  console.log("The site without images, gzipped, in bytes");
  console.table(bytes);
}
