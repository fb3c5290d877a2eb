// What a visitor downloads.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../bin/serve.js";

export function size() {
  /** @type {Record<string, number>} */
  const bytes = {};
  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    const kind = extname(name);
    if (["", ".png", ".svg"].includes(kind)) continue;
    const zipped = gzipSync(readFileSync(join(SITE, name))).length;
    for (const key of [kind, "all"]) bytes[key] = (bytes[key] ?? 0) + zipped;
  }
  console.log("The site without images, gzipped, in bytes");
  console.table(bytes);
}
