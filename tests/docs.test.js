// The manual holds together: its links lead somewhere, and the README lists every page.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const README = new URL("../README.md", import.meta.url);
const DOCS = new URL("../docs/", import.meta.url);
const NAMES = readdirSync(DOCS).filter((name) => name.endsWith(".md"));

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub names them. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, words]) => words);
  return headings.map(
    (it) =>
      `#${it
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );
}

function brokenLinksIn(page) {
  const links = [...proseOf(page).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => {
    const target = new URL(link, page);
    return !existsSync(target) || (target.hash && !anchorsOf(target).includes(target.hash));
  });
}

test("every link leads to a file, and to a heading in it", () => {
  for (const page of [README, ...NAMES.map((name) => new URL(name, DOCS))])
    assert.deepEqual(brokenLinksIn(page), [], page.pathname);
});

test("the README links to every page", () => {
  const unlisted = NAMES.filter((name) => !proseOf(README).includes(`(docs/${name})`));
  assert.deepEqual(unlisted, []);
});
