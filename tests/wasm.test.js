// The shipped module, as a program in Node uses it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as engine from "../www/pkg/gridyard.js";
import { exercise } from "./released/wasm-client-1.js";

const { decodeFile, decodeLink, encodeLink, initSync, Simulation, solve } = engine;

const read = (path, encoding) => readFileSync(new URL(path, import.meta.url), encoding);
const { memory } = initSync({ module: read("../www/pkg/gridyard_bg.wasm") });
const expected = JSON.parse(read("cases/expected.json"));

test("every case gives its expected result, decoded or merely read as UTF-8", () => {
  for (const [name, { error, mentions, ...answers }] of Object.entries(expected)) {
    for (const text of [decodeFile(read(`cases/${name}`)).text, read(`cases/${name}`, "utf8")]) {
      const result = solve(text);
      assert.equal("error" in result, Boolean(error), name);
      for (const [field, value] of Object.entries(error ?? answers)) {
        assert.equal((result.error ?? result)[field], value, `${name}: ${field}`);
      }
      const said = result.error?.message ?? result.notes.join("\n");
      if (mentions) assert.match(said, new RegExp(mentions, "i"), name);
    }
  }
});

test("a simulation steps and seeks on plain numbers and strings", () => {
  const simulation = new Simulation("#####\n#@O.#\n#...#\n#####\n\n>>\n", 1);
  assert.deepEqual([simulation.position(), simulation.length(), simulation.score()], [0, 2, 102]);
  simulation.seek(1e12);
  assert.deepEqual([simulation.position(), simulation.score()], [2, 103]);
  simulation.seek(-5);
  simulation.step("v");
  assert.deepEqual([simulation.length(), simulation.toText()], [1, "#####\n#.O.#\n#@..#\n#####\n"]);
  assert.throws(() => simulation.step("x"), { message: "`x` is not a move" });
});

test("a building opens with an optimal plan, and a cave with its grains", () => {
  assert.equal(new Simulation(read("cases/clean/elevator-full-1.txt", "utf8"), 2).length(), 73);
  assert.equal(new Simulation(read("cases/clean/sand-full-1.txt", "utf8"), 1).length(), 967);
});

test("the constructor throws the error that solve returns", () => {
  const text = read("cases/bad/warehouse-lone-left.txt", "utf8");
  assert.throws(() => new Simulation(text, 1), { ...solve(text).error, error: solve(text).error });
});

test("frozen links open", () => {
  for (const { link, document, score } of JSON.parse(read("fixtures/links.json"))) {
    assert.deepEqual(decodeLink(link), document);
    assert.equal(Simulation.open(document).score(), score);
  }
});

test("a client of release 1 still runs, and still passes its type check", () => {
  exercise(engine);
  const path = (name) => fileURLToPath(new URL(name, import.meta.url));
  const tsc = [path("../node_modules/typescript/bin/tsc"), "-p", path("released/tsconfig.json")];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("every export refuses a bad number, and names it", () => {
  const text = "#####\n#@O.#\n#####\n\n>>\n";
  const simulation = new Simulation(text, 1);
  const documentWith = (fields) => ({ text, part: 1, branch: null, position: 0, ...fields });
  const branchAt = (from) => documentWith({ branch: { from, actions: "" } });
  const PARTS = [0, 3, 257, 1.5, -255, Number.NaN];
  const WHOLE = [103.9, Number.NaN, Number.POSITIVE_INFINITY];
  const COUNTS = [-1, 0.5, Number.NaN];
  const calls = [
    [PARTS, (it) => new Simulation(text, it)],
    [PARTS, (it) => Simulation.open(documentWith({ part: it }))],
    [PARTS, (it) => encodeLink(documentWith({ part: it }))],
    [PARTS, (it) => new engine.Comparer(text, it)],
    [PARTS, (it) => engine.explain(text, it, 103, () => {})],
    [[...WHOLE, 2 ** 53], (it) => engine.explain(text, 1, it, () => {})],
    [COUNTS, (it) => encodeLink(documentWith({ position: it }))],
    [COUNTS, (it) => Simulation.open(branchAt(it))],
    [COUNTS, (it) => simulation.toInput(it)],
    [COUNTS, (it) => simulation.labels(it, 2)],
    [COUNTS, (it) => simulation.cells(0, 0, it, 1, 1)],
    [WHOLE, (it) => simulation.cells(it, 0, 1, 1, 1)],
    [WHOLE, (it) => simulation.inspect(it, 1)],
    [WHOLE, (it) => simulation.route(1, it)],
    [WHOLE, (it) => engine.edit(text, "wall", 1, 1, it, 1)],
    [[Number.NaN], (it) => simulation.seek(it)],
    [[Number.NaN], (it) => simulation.seekWithin(1, it)],
  ];
  for (const [numbers, call] of calls) {
    for (const number of numbers) {
      const namesIt = (thrown) => thrown.error.message.endsWith(` ${number}`);
      assert.throws(() => call(number), namesIt, `${call} with ${number}`);
    }
  }
  assert.equal(simulation.inspect(2 ** 32 + 1, 1), undefined);
});

test("a document with a field missing or an unknown puzzle is refused", () => {
  const document = { text: "#@#", part: 1, branch: null, position: 0 };
  assert.throws(() => encodeLink({ ...document, position: undefined }), /not a Gridyard document/);
  assert.throws(() => Simulation.open({ ...document, text: 7 }), /not a Gridyard document/);
  assert.throws(() => encodeLink({ ...document, puzzle: "chess" }), /no puzzle `chess`/);
});

test("a panic says what and where", async (context) => {
  context.mock.method(console, "error", () => {});
  const doomed = await import("../www/pkg/gridyard.js?doomed");
  doomed.initSync({ module: read("../www/pkg/gridyard_bg.wasm") });
  assert.throws(doomed.__panic, {
    name: "RuntimeError",
    message: /unstable\.rs:\d+:\d+:\nindex out of bounds: the len is 0 but the index is 0/,
  });
});

test("a thousand inputs, good and bad, leave the memory as it was", () => {
  const texts = ["clean/warehouse-full-1", "clean/sand-full-1", "bad/sand-diagonal"];
  const round = () => {
    for (const text of texts.map((name) => read(`cases/${name}.txt`, "utf8"))) {
      if (solve(text).error) assert.throws(() => new Simulation(text, 2));
      else new Simulation(text, 2).free();
    }
  };
  round();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 334; count++) round();
  assert.equal(memory.buffer.byteLength, before);
});

test("a text far over the limit is refused without being copied whole", () => {
  assert.match(solve("#".repeat(400 << 20)).error.message, /32 MiB/);
  assert.ok(memory.buffer.byteLength < 64 << 20);
});
