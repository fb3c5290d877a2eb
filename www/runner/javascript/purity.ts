// Which code may change an object. After any other, only variables that are rebound are read.

import type * as Ast from "acorn";
import { full } from "acorn-walk";

const CHANGING = /^(Assignment|Update|Call|New|Await|Yield|TaggedTemplate)Expression$/;
const PURE = `abs at concat entries every filter find findIndex floor get has includes indexOf join
  keys log map max min Number parse parseInt sign slice some split stringify toString trim values`;
const CONTAINER_METHODS = [Array, Map, Set].flatMap((it) =>
  Object.getOwnPropertyNames(it.prototype),
);

/** With the script's own functions, whose statements answer for themselves. */
export const harmlessNames = (own: Iterable<string>) =>
  new Set([...PURE.split(/\s+/), ...[...own].filter((it) => !CONTAINER_METHODS.includes(it))]);

export const isPure = (callee: Ast.AnyNode) => harmlessNames([]).has(nameOf(callee));

export function mayMutate(node: Ast.Node, harmless: ReadonlySet<string> = new Set()): boolean {
  let found = false;
  full(node, (it) => {
    const target = "left" in it ? it.left : "argument" in it ? it.argument : undefined;
    const isRebinding = /^(Assignment|Update)/.test(it.type) && target?.type === "Identifier";
    const isHarmless = it.type === "CallExpression" && harmless.has(nameOf(it.callee));
    found ||= CHANGING.test(it.type) && !isRebinding && !isHarmless;
    found ||= it.type === "UnaryExpression" && it.operator === "delete";
  });
  return found;
}

function nameOf(callee: Ast.AnyNode): string {
  const named = callee.type === "MemberExpression" && !callee.computed ? callee.property : callee;
  return named.type === "Identifier" ? named.name : "";
}
