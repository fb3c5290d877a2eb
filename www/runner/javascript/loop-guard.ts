// A change to a script often makes it endless. A worker that ends such a run itself need not be replaced.

import type * as Ast from "acorn";
import { simple } from "acorn-walk";
import type MagicString from "magic-string";
import { HOOKS } from "./script.ts";

/** Has each turn of a loop call the hook `turn`. */
export function guardLoops(tree: Ast.Program, code: MagicString): void {
  const guard = ({ body }: { body: Ast.Statement }) =>
    code.prependRight(body.start, `{${HOOKS}.turn();`).appendLeft(body.end, "}");
  simple(tree, {
    ForStatement: guard,
    ForOfStatement: guard,
    WhileStatement: guard,
    DoWhileStatement: guard,
  });
}
