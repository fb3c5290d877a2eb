// What a statement works with. python/gridyard_harness/operands.py does the same.

import type * as Ast from "acorn";
import { base, type RecursiveVisitors, recursive } from "acorn-walk";
import type { Site } from "./script.ts";

type Operands = Pick<Site, "reads" | "computes">;

const VISITORS: RecursiveVisitors<Operands> = {
  Identifier: ({ name }, { reads }) => reads.push(name),
  ThisExpression: (_, { reads }) => reads.push("this"),
  MemberExpression(node, found, walk) {
    const path = pathOf(node);
    if (path) found.reads.push(path);
    else base.MemberExpression?.(node, found, walk);
  },
  CallExpression({ callee, arguments: parts }, found, walk) {
    found.computes = true;
    const owner = callee.type === "MemberExpression" ? [callee.object] : [];
    for (const part of [...owner, ...parts]) walk(part, found);
  },
  AssignmentExpression({ left, operator, right }, found, walk) {
    found.computes ||= operator !== "=";
    if (operator !== "=" || (left.type === "MemberExpression" && left.computed)) walk(left, found);
    walk(right, found);
  },
  BinaryExpression(node, found, walk) {
    found.computes = true;
    base.BinaryExpression?.(node, found, walk);
  },
  UpdateExpression({ argument }, found, walk) {
    found.computes = true;
    walk(argument, found);
  },
  UnaryExpression({ operator, argument }, found, walk) {
    found.computes ||= operator === "-";
    walk(argument, found);
  },
  // Its statements have sites of their own.
  BlockStatement() {},
};

/** `parts` are what it evaluates itself. */
export function operandsIn(parts: Ast.Node[]): Operands {
  const found: Operands = { reads: [], computes: false };
  for (const part of parts) recursive(part, found, VISITORS, base);
  return { ...found, reads: [...new Set(found.reads)] };
}

function pathOf(node: Ast.AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "ThisExpression") return "this";
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = pathOf(node.object);
  return owner && `${owner}.${"name" in node.property ? node.property.name : ""}`;
}
