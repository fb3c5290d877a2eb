// Copies the kit's template to crate/puzzles, and registers it: `npm run new-day -- beams 2023-16`.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, stop } from "./tools.js";

const [, id = "", year, day] =
  /^([a-z]+) (\d{4})-(\d\d?)$/.exec(process.argv.slice(2).join(" ")) ??
  stop("give an id in lower case and a day, such as `beams 2023-16`");
const [name, folder] = [id.charAt(0).toUpperCase() + id.slice(1), `crate/puzzles/${id}`];
if (existsSync(join(root, folder))) stop(`${folder} is already there`);

/** @param {string} file @param {(text: string) => string} change */
function rewrite(file, change) {
  writeFileSync(join(root, file), change(readFileSync(join(root, file), "utf8")));
}

cpSync(join(root, "crate/kit/template"), join(root, folder), { recursive: true });
for (const file of ["Cargo.toml", "src/lib.rs", "tests/rules.rs"])
  rewrite(`${folder}/${file}`, (text) =>
    text
      .replaceAll("template", id)
      .replaceAll("Template", name)
      .replace(/year: \d+,(\s+)day: \d+/, `year: ${year},$1day: ${Number(day)}`),
  );
rewrite("crate/engine/Cargo.toml", (text) =>
  text.replace(/(gridyard-\w+\.path = .*\n)+/, (lines) =>
    [...lines.split(/(?<=\n)/), `gridyard-${id}.path = "../puzzles/${id}"\n`].sort().join(""),
  ),
);
const entry = `    ${name} => gridyard_kit::Kit<gridyard_${id}::${name}>, gridyard_kit::Picture;\n`;
rewrite("crate/engine/src/registry.rs", (text) =>
  text.replace(/(?<=gridyard_kit::Picture;\n)(?=\})/, entry),
);
run(["cargo", "update", "--workspace"]);
run(["cargo", "fmt", "--package", `gridyard-${id}`]);
