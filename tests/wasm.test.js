// The shipped module, as a program in Node uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeFile, decodeLink, initSync, Simulation, solve } from "../www/pkg/gridyard.js";

const read = (path, encoding) => readFileSync(new URL(path, import.meta.url), encoding);
const { memory } = initSync({ module: read("../www/pkg/gridyard_bg.wasm") });
const expected = JSON.parse(read("cases/expected.json"));

test("every case gives its expected result, decoded or merely read as UTF-8", () => {
  for (const [name, { error, ...answers }] of Object.entries(expected)) {
    for (const text of [decodeFile(read(`cases/${name}`)).text, read(`cases/${name}`, "utf8")]) {
      const result = solve(text);
      assert.equal("error" in result, Boolean(error), name);
      for (const [field, value] of Object.entries(error ?? answers)) {
        assert.equal((result.error ?? result)[field], value, `${name}: ${field}`);
      }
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
