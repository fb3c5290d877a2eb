// `assert`. A way of running may turn it off, for a program that asserts the answer to its own input.

import { dequal } from "dequal";
import inspect from "object-inspect";
import { standIn } from "./lacking.ts";

class AssertionError extends Error {
  override name = "AssertionError";
}

export function assertModule(isOff: boolean) {
  const ok = (value: unknown, message: unknown = "The expression is falsy") => {
    if (!value && !isOff)
      throw message instanceof Error ? message : new AssertionError(`${message}`);
  };
  const comparing =
    (holds: (actual: unknown, expected: unknown) => boolean, sign: string) =>
    (actual: unknown, expected: unknown, message?: unknown) =>
      holds(actual, expected) ||
      ok(false, message ?? `${inspect(actual)} ${sign} ${inspect(expected)}`);
  const deepEqual = comparing(dequal, "differs from");
  const notDeepEqual = comparing((actual, expected) => !dequal(actual, expected), "equals");
  const assert = Object.assign((value: unknown, message?: unknown) => ok(value, message), {
    ok,
    fail: (message: unknown = "Failed") => ok(false, message),
    // biome-ignore lint/suspicious/noDoubleEquals: that is what `assert.equal` means
    equal: comparing((actual, expected) => actual == expected, "!="),
    // biome-ignore lint/suspicious/noDoubleEquals: that is what `assert.notEqual` means
    notEqual: comparing((actual, expected) => actual != expected, "=="),
    strictEqual: comparing(Object.is, "!=="),
    notStrictEqual: comparing((actual, expected) => !Object.is(actual, expected), "==="),
    ...{ deepEqual, deepStrictEqual: deepEqual, notDeepEqual, notDeepStrictEqual: notDeepEqual },
    AssertionError,
  });
  return standIn("assert", Object.assign(assert, { strict: assert }));
}
