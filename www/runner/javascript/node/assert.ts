// `assert`. A way of running may turn it off, for a program that asserts the answer to its own input.

import assert from "assert/";
import { standIn } from "./lacking.ts";

function silenced<T extends object>(checks: T): T {
  return new Proxy(checks, {
    apply() {},
    get(target, key) {
      const member = Reflect.get(target, key);
      return typeof member === "function" && Object.hasOwn(target, key) ? silenced(member) : member;
    },
  });
}

export const assertModule = (isOff: boolean) =>
  standIn("assert", isOff ? silenced(assert) : assert);
