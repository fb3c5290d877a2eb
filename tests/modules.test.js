// A small module gives the result that the whole engine gives, or refuses.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as whole from "../www/pkg/gridyard.js";
import * as search from "../www/pkg/search.js";
import * as starter from "../www/pkg/starter.js";

const read = (path, encoding) => readFileSync(new URL(path, import.meta.url), encoding);
const textsIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url)).map((name) => read(folder + name, "utf8"));

for (const [name, bindings] of Object.entries({ gridyard: whole, search, starter }))
  bindings.initSync({ module: read(`../www/pkg/${name}_bg.wasm`) });

const WAREHOUSE = read("cases/clean/warehouse-full-1.txt", "utf8");
const CHAPTERS = textsIn("../gallery/chapters/");
const LEVELS = CHAPTERS.flatMap((text) => whole.__readPack(text).levels.map((it) => it.text));
const EXAMPLES = whole.__puzzles().flatMap(({ examples }) => examples.map(({ text }) => text));
const CASES = ["bad", "clean", "pasted"].flatMap((folder) => textsIn(`cases/${folder}/`));

const withCrlf = (text) => text.replaceAll("\n", "\r\n");
const VARIANTS = [
  (text) => text,
  withCrlf,
  (text) => text.trimEnd(),
  (text) => `\`\`\`\n${text}\`\`\`\n`,
  (text) => `pack: One\n\n${text}`,
  (text) => `pack: Two\n\n${LEVELS[0]}\nTry this:\n${text}`,
  (text) => `${LEVELS[0]}\n${text}`,
  (text) => `#####\n#@O.#\n#####\n\n>>\n\n${text}`,
  (text) => `${text}\n#####\n#@O.#\n#####\n\n>>\n`,
];
const TEXTS = [...CASES, ...EXAMPLES, ...CHAPTERS, ...LEVELS].flatMap((text) =>
  VARIANTS.map((vary) => vary(text)),
);

const documentOf = (text, puzzle) => ({ text, puzzle, part: 2, branch: null, position: 5 });

function shown(simulation) {
  const seen = [simulation.info(), simulation.toText(), simulation.frame(), simulation.length()];
  simulation.free();
  return seen;
}

/** Each gives `null` for a refusal, or throws it. */
const QUESTIONS = {
  // The page opens a paste that the starter takes without asking whether it is a pack or a link.
  paste(engine, text) {
    const isOther = engine === whole && (whole.__readPack(text) || whole.__isLink(text));
    return isOther ? "no input" : shown(engine.Simulation.__openFresh(text, 1));
  },
  document: (engine, text) => shown(engine.Simulation.open(documentOf(text, "warehouse"))),
  answers(engine, text) {
    const solved = engine.solveWithProgress(text, () => {}, "warehouse");
    return solved.error ? null : solved;
  },
  level: (engine, text) => engine.__levelHeader(text),
  pack: (engine, text) => engine.__readPack(text),
};

function ask(question, engine, text) {
  try {
    return question(engine, text);
  } catch (thrown) {
    if (thrown.error) return null;
    throw thrown;
  }
}

function assertAlikeOrRefused(question, texts) {
  const taken = texts.filter((text) => ask(question, starter, text) !== null);
  for (const text of taken)
    assert.deepEqual(ask(question, starter, text), ask(question, whole, text), text.slice(0, 300));
  assert.ok(taken.length > 0 && taken.length < texts.length);
}

for (const [name, question] of Object.entries(QUESTIONS))
  test(`${name}: the starter agrees, or refuses`, () => assertAlikeOrRefused(question, TEXTS));

test("link: the starter agrees, or refuses", () => {
  const frozen = ["links", "links-v2"].flatMap((it) => JSON.parse(read(`fixtures/${it}.json`)));
  const links = frozen.map(({ link }) => link);
  const pairs = links.flatMap((first) => links.map((second) => `${first} ${second}`));
  assertAlikeOrRefused((engine, link) => engine.decodeLink(link), [...links, ...pairs]);
});

test("the starter reads our chapters, and a warehouse as it is downloaded or saved on Windows", () => {
  for (const text of CHAPTERS) assert.deepEqual(starter.__readPack(text), whole.__readPack(text));
  const trimmed = WAREHOUSE.trimEnd();
  for (const text of [WAREHOUSE, trimmed, withCrlf(WAREHOUSE), withCrlf(trimmed)])
    assert.notEqual(ask(QUESTIONS.paste, starter, text), null);
});

test("the search module finds the plans that the whole engine does", () => {
  for (const text of LEVELS.slice(0, 10)) {
    const plan = (engine) => new engine.Simulation(text, 1).plan(() => {});
    assert.deepEqual(plan(search), plan(whole));
  }
});
