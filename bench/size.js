// What a visitor downloads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../bin/serve.js";

/** What the site fetches on first use, by its folder or its name. The rest is the page. */
const PARTS = {
  NumPy: /numpy/,
  Python: /pyodide|python_stdlib/,
  "The editor and the runners": /^runner/,
  Clips: /^clips/,
  "The component": /^player/,
};

export function size() {
  /** @type {Record<string, number>} */
  const bytes = {};
  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    const [path, kind] = [join(SITE, name), extname(name)];
    if (statSync(path).isDirectory() || [".png", ".svg"].includes(kind)) continue;
    const [part] = Object.entries(PARTS).find(([, pattern]) => pattern.test(name)) ?? [];
    const zipped = gzipSync(readFileSync(path)).length;
    for (const key of part ? [part] : [`The page: ${kind}`, "The page"])
      bytes[key] = (bytes[key] ?? 0) + zipped;
  }
  console.log("The site without images, gzipped, in bytes");
  console.table(bytes);
}
