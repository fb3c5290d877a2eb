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

const isRust = (file) => file.endsWith(".rs");
/** A comment follows a space or starts its line, which the `//` of an address does not. */
const codeOf = (file) =>
  read(file).replace(
    file.endsWith(".py") ? /"""[\s\S]*?"""|(^|\s)#.*/gm : /(^|\s)(\/\/.*|\/\*[\s\S]*?\*\/)/gm,
    "",
  );
const RE_EXPORT = /\bpub(?:\(\w+\))? use ([^;]+);/g;
const pathsIn = (code, statement) => [...code.matchAll(statement)].flatMap((it) => expand(it[1]));

/** The file that defines what a path names, if it is in the same crate. */
function rustFileOf(path, file) {
  const [, source] = /^(.*?\/src)\//.exec(file);
  const fileOf = (module) =>
    [`${module}.rs`, `${module}/mod.rs`, `${module}/lib.rs`, `${module}/main.rs`].find(exists);
  let module = file.replace(/(\/(mod|lib|main))?\.rs$/, "");
  let found;
  for (const word of path.split("::")) {
    if (word === "crate") module = source;
    else module = word === "super" ? posix.dirname(module) : `${module}/${word}`;
    if (!fileOf(module)) {
      const origin =
        found && pathsIn(codeOf(found), RE_EXPORT).find((it) => it.endsWith(`::${word}`));
      return origin ? rustFileOf(origin, found) : found;
    }
    found = fileOf(module);
  }
  return found;
}

/** A Rust module does not depend on what it only declares, re-exports or is visible to, nor on its own tests. */
function importsOf(file) {
  if (!isRust(file)) {
    const paths = [...codeOf(file).matchAll(/(?:from|import)\s*\(?"(\.[^"?]*)/g)];
    return paths.map(([, path]) => posix.join(posix.dirname(file), path));
  }
  const [code] = codeOf(file)
    .replace(RE_EXPORT, "")
    .replace(/\bpub\(in [^)]+\)/g, "pub")
    .split(/#\[cfg\(test\)\]\s*mod \w+ \{/);
  const inline = code.replace(/\buse [^;]+;/g, "").match(/\b\w+(::\w+)+/g) ?? [];
  const names = new Set(code.match(/\w+/g));
  const isUsedHere = (path) => names.has(path.split("::").at(-1));
  const reExported = pathsIn(codeOf(file), RE_EXPORT).filter(isUsedHere);
  const paths = [...pathsIn(code, /\buse ([^;]+);/g), ...inline, ...reExported];
  return paths.map((path) => rustFileOf(path, file)).filter((it) => it && it !== file);
}

/** Each import that leads back to the file that has it. */
function circles(imports) {
  const reached = new Map();
  for (const file of imports.keys()) {
    const found = new Set([file]);
    for (const next of found) for (const target of imports.get(next) ?? []) found.add(target);
    reached.set(file, found);
  }
  const edges = [...imports].flatMap(([file, targets]) => targets.map((target) => [file, target]));
  const circular = edges.filter(([from, to]) => reached.get(to)?.has(from));
  return [...new Set(circular.map((it) => it.join(" > ")))];
}

test("no file imports another that leads back to it", () => {
  const files = [...filesIn("crate", /\/src\/.*\.rs$/), ...filesIn("www", /\.tsx?$/)];
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  assert.deepEqual(circles(imports), []);

  // The check does see a circle when there is one, in either language.
  for (const [file, importer] of [
    ["crate/core/src/error.rs", "crate/core/src/answer.rs"],
    ["www/player/painter.ts", "www/player/stage.ts"],
  ])
    assert.ok(circles(new Map(imports).set(file, [importer])).includes(`${importer} > ${file}`));
});

/** Where shared code may name a puzzle. */
const MAY_NAME = [
  // The lists of puzzles, and of the views that are a puzzle's own.
  [/^crate\/engine\/(src\/registry\.rs|Cargo\.toml)$|^www\/puzzles\/all-views\.ts$/, /./],
  // Only the warehouse has levels, and the first screen plays one before the other views have come.
  [/^www\/(model\/documents\/levels|puzzles\/index)\.ts$/, /^warehouse$/],
  // A pack of those levels ends with the warehouse's own parade.
  [/^www\/app\/levels\/finale\.tsx$/, /^warehouse$/],
  // Python once had a module of that name.
  [/^www\/runner\/python\/gridyard_harness\/crashes\.py$/, /^pipes$/],
  // The faulty programs that the page offers as examples each solve a puzzle.
  [/^www\/model\/testing\/examples\//, /./],
];

/** The ways that code names a puzzle: by its id alone in quotes or a path, its crate, or its `Kind`. */
function isNamedIn(code, id) {
  const title = id[0].toUpperCase() + id.slice(1);
  const forms = [
    `["'\`/]${id}["'\`/]`,
    `gridyard[-_]${id}\\b`,
    `Kind::${title}\\b`,
    `\\b${title}(Scene|View)\\b`,
  ];
  return new RegExp(forms.join("|")).test(code);
}

test("shared code names no puzzle", () => {
  const files = [
    ...filesIn("crate", /(\/src\/.*\.rs|Cargo\.toml)$/),
    ...["www", "bin"].flatMap((it) => filesIn(it, /\.(tsx?|js|py|css)$/)),
  ];
  const shipped = (file) => [file, codeOf(file).split("#[cfg(test)]\nmod tests {")[0]];
  const sources = files.map(shipped);
  for (const id of readdirSync(new URL("crate/puzzles", ROOT))) {
    const naming = sources
      .filter(([file, code]) => !file.includes(`puzzles/${id}/`) && isNamedIn(code, id))
      .map(([file]) => file);
    assert.ok(naming.includes("crate/engine/src/registry.rs"), `${id} is not seen in the registry`);
    const mayName = (file) => MAY_NAME.some(([files, ids]) => files.test(file) && ids.test(id));
    assert.deepEqual(
      naming.filter((file) => !mayName(file)),
      [],
      id,
    );
  }
});
