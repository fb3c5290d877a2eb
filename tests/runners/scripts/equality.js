const assert = require("assert");
const { isDeepStrictEqual } = require("util");
class Point { constructor(x) { this.x = x; } }
const pairs = [
  [[0, -1], [-0, -1]], [[1], ["1"]], [new Point(1), { x: 1 }], [[, 1], [undefined, 1]],
  [{ a: undefined }, {}], [{ a: 1, b: 2 }, { b: 2, a: 1 }], [new Set([[1, 2], [3]]), new Set([[3], [1, 2]])],
  [new Map([[[1], 2]]), new Map([[[1], 3]])], [Uint8Array.of(1), Int8Array.of(1)], [[1n], [1n]], [[1n], [1]],
  [Object.create(null), {}], [Float64Array.of(0), Float64Array.of(-0)], [Buffer.from("a"), Buffer.from("a")],
  [null, undefined], [0, -0], [new Date(1), new Date(2)], [Object.assign([1], { x: 1 }), [1]],
];
const outcome = (check) => { try { check(); return "holds"; } catch (error) { return error.code ?? error.name; } };
for (const [a, b] of pairs) {
  const checks = [assert.equal, assert.strictEqual, assert.deepEqual, assert.deepStrictEqual, assert.notDeepStrictEqual, assert.strict.equal, require("assert/strict").deepEqual];
  console.log(a, b, isDeepStrictEqual(a, b), ...checks.map((check) => outcome(() => check(a, b))));
}
console.log(isDeepStrictEqual([NaN], [NaN]), outcome(() => assert.strictEqual(NaN, NaN)));
console.log(outcome(() => assert(0)), outcome(() => assert.throws(() => null.x, TypeError)), outcome(() => assert.match("ab", /c/)));
try { assert.strictEqual(41, 42); } catch (error) { console.log(error instanceof assert.AssertionError, error.message); }
assert.ok(false, "the end");
