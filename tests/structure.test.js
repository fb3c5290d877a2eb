// The shape of the source. Cargo already keeps the crates from importing each other in a circle.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../", import.meta.url);
const read = (file) => readFileSync(new URL(file, ROOT), "utf8");
const exists = (file) => existsSync(new URL(file, ROOT));

function filesIn(folder, pattern) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true });
  const files = names.map((name) => posix.join(folder, name.replaceAll("\\", "/")));
  return files.filter((file) => pattern.test(file) && !/^www\/pkg\/|\/target\//.test(file));
}

/** `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`. */
function expand(tree) {
  const innermost = /((?:\w+::)*)\{([^{}]*)\}/;
  let flat = tree.replace(/\s+as\s+\w+|\s/g, "");
  while (innermost.test(flat)) {
    flat = flat.replace(innermost, (_, stem, list) => list.replace(/[^,]+/g, (it) => stem + it));
  }
  return flat.split(",").filter(Boolean);
}

/** The file of the deepest module that a path names, if it is in the same crate. */
function rustFileOf(path, file) {
  const [, source] = /^(.*?\/src)\//.exec(file);
  const fileOf = (module) =>
    [`${module}.rs`, `${module}/mod.rs`, `${module}/lib.rs`, `${module}/main.rs`].find(exists);
  let module = file.replace(/(\/(mod|lib|main))?\.rs$/, "");
  let found;
  for (const word of path.split("::")) {
    if (word === "crate") module = source;
    else module = word === "super" ? posix.dirname(module) : `${module}/${word}`;
    if (!fileOf(module)) break;
    found = fileOf(module);
  }
  return found;
}

function importsOf(file) {
  const code = read(file).replace(/^\s*\/\/.*/gm, "");
  if (!file.endsWith(".rs")) {
    const paths = [...code.matchAll(/(?:from|import)\s*\(?"(\.[^"?]*)/g)];
    return paths.map(([, path]) => posix.join(posix.dirname(file), path));
  }
  const used = [...code.matchAll(/\buse ([^;]+);/g)].flatMap(([, tree]) => expand(tree));
  const inline = code.replace(/\buse [^;]+;/g, "").match(/\b\w+(::\w+)+/g) ?? [];
  const ownCode = code.includes("#[cfg(test)]") ? used.filter((it) => it !== "super::*") : used;
  return [...ownCode, ...inline].map((path) => rustFileOf(path, file)).filter(Boolean);
}

/** Pairs of files in different folders that each lead to the other. */
function circlesAcrossFolders(imports) {
  const reached = new Map();
  for (const file of imports.keys()) {
    const found = new Set([file]);
    for (const next of found) for (const target of imports.get(next) ?? []) found.add(target);
    reached.set(file, found);
  }
  const edges = [...imports].flatMap(([file, targets]) => targets.map((target) => [file, target]));
  const crossing = edges.filter(([from, to]) => posix.dirname(from) !== posix.dirname(to));
  return crossing.filter(([from, to]) => reached.get(to)?.has(from)).map((it) => it.join(" > "));
}

test("no import circle crosses a folder", () => {
  const files = [...filesIn("crate", /\/src\/.*\.rs$/), ...filesIn("www", /\.tsx?$/)];
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  assert.deepEqual([...new Set(circlesAcrossFolders(imports))], []);

  // The check does see a circle when there is one.
  imports.get("crate/core/src/error.rs").push("crate/core/src/input/reader.rs");
  assert.notDeepEqual(circlesAcrossFolders(imports), []);
});

test("a puzzle added after release 1 is named in at most four files outside its folders", () => {
  const sources = [
    ...filesIn("crate", /(\/src\/.*\.rs|Cargo\.toml)$/),
    ...["www", "bench", "bin", "scripts", "fuzz/targets"].flatMap((it) => filesIn(it, /\.\w+$/)),
    ...["Cargo.toml", "index.html", "package.json", "vite.config.js"],
  ];
  const puzzles = readdirSync(new URL("crate/puzzles", ROOT));
  for (const name of puzzles.filter((it) => !["warehouse", "sand", "elevator"].includes(it))) {
    const outside = sources.filter((file) => !file.includes(`puzzles/${name}/`));
    const naming = outside.filter((file) => new RegExp(`\\b${name}\\b`, "i").test(read(file)));
    assert.ok(naming.length > 0 && naming.length <= 4, `${name}: ${naming}`);
  }
});
