// Installs the last commit in the three ways that users do, outside the checkout, and tries each.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { output, root, run } from "./tools.js";
import { tryComponent } from "./try-component.js";

const scratch = mkdtempSync(join(tmpdir(), "gridyard-installs-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const source = join(scratch, "source");
const sourceUrl = pathToFileURL(source).href;
const input = join(scratch, "input.txt");
const expected = { puzzle: "warehouse", year: 2024, day: 15, part1: 103, part2: 105, notes: [] };
writeFileSync(input, "#####\n#@O.#\n#####\n\n>>\n");
run(["git", "clone", "--quiet", root, source]);

run(["cargo", "install", "--locked", "--git", sourceUrl, "--root", scratch, "gridyard"], scratch);
const printed = output([join(scratch, "bin", "gridyard"), "solve", input, "--json"], scratch);
assert.deepEqual(JSON.parse(printed ?? "null"), expected);

run(["npm", "pack", "--pack-destination", scratch], source);
const { version } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
await tryPackage("from-tarball", join(scratch, `gridyard-${version}.tgz`));
await tryPackage("from-git", `git+${sourceUrl}`);
console.log("\n3 passed, 0 failed");

/** @param {string} name @param {string} specifier */
async function tryPackage(name, specifier) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(["npm", "install", "--allow-git=root", specifier], project);
  writeFileSync(
    join(project, "use.js"),
    `import { readFileSync } from "node:fs";
     import { initSync, solve } from "gridyard";
     initSync({ module: readFileSync(new URL(import.meta.resolve("gridyard/gridyard_bg.wasm"))) });
     console.log(JSON.stringify(solve(readFileSync(process.argv[2], "utf8"))));`,
  );
  assert.deepEqual(JSON.parse(output(["node", "use.js", input], project) ?? "null"), expected);
  assert(existsSync(join(project, "node_modules/gridyard/www/pkg/gridyard.d.ts")));
  await tryComponent(project);

  const server = spawn(join(project, "node_modules/.bin/gridyard-web"), ["--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const url = String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0] ?? assert.fail(String(line));
    const script = (await (await fetch(url)).text()).match(/src="(\.\/assets\/[^"]+)"/)?.[1];
    assert((await fetch(new URL(script ?? assert.fail("the page has no script"), url))).ok);
  } finally {
    server.kill();
  }
}
