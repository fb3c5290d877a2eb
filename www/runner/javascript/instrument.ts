// Adds calls to the recorder to a script, and keeps every line where it was.
//
//   function f(a) {    function f(a) {const $1=$0.enter(3);$1.declare({a:()=>a},1,3);try{
//     if (a) g();        $1.step(4);if ($1.branch(4,(a))) {$1.step(5);g();}
//   }                  }finally{$1.exit(3)}}

import type * as Ast from "acorn";
import { base, full, recursive } from "acorn-walk";
import type MagicString from "magic-string";
import type { PassRole } from "../protocol.ts";
import { operandsIn } from "./operands.ts";
import { harmlessNames, isPure, mayMutate } from "./purity.ts";
import { handleAt, type Site } from "./script.ts";
import { boundNames } from "./syntax.ts";

type Loop = Ast.ForStatement | Ast.ForInStatement | Ast.ForOfStatement | Ast.WhileStatement;

interface Scope {
  /** How many instrumented functions it is in. */
  depth: number;
  name: string;
  /** A generator is left in mid-turn, so its turns and calls are not marked. */
  isGenerator: boolean;
  block: Ast.Node;
}

const UNSEEN = /^(FunctionDeclaration|Empty|Block|Import|ExportAll)/;
const EXITS = /^(Break|Return|Throw)Statement$/;
const LOOPS = /^(For|While)/;

/** Appends the script's sites to `sites`. */
export function instrument(
  tree: Ast.Program,
  code: MagicString,
  file: string,
  sites: Site[],
  notesPasses: boolean,
) {
  const [names, counters] = [functionNames(tree), countersIn(tree)];
  const harmless = harmlessNames(names.values());
  const lineOf = (node: Ast.Node) => node.loc?.start.line ?? 0;
  const siteOf = (node: Ast.Node, { name }: Scope, own: (Ast.Node | null | undefined)[]) => {
    const mutates = own.some((it) => it && mayMutate(it, harmless));
    const kinds = {
      exits: EXITS.test(node.type),
      loops: LOOPS.test(node.type),
      adds: isAddition(node as Ast.AnyNode),
      ...operandsIn(own.flatMap((it) => it ?? [])),
    };
    return sites.push({ file, line: lineOf(node), name, mutates, ...kinds }) - 1;
  };
  const around = (node: Ast.Node, before: string, inside: () => void, after: string) => {
    code.appendRight(node.start, before);
    inside();
    code.appendLeft(node.end, after);
  };
  const declare = (variables: string[], { depth }: Scope, block: Ast.Node) => {
    const getters = variables.map((name) => `${name}:()=>${name}`).join();
    const lines = `${lineOf(block)},${block.loc?.end.line}`;
    return variables.length > 0 ? `${handleAt(depth)}.declare({${getters}},${lines});` : "";
  };
  /** The site of each statement, which its test and its turns share. */
  const siteByStatement = new Map<Ast.Node, number>();

  function statement(node: Ast.AnyNode, scope: Scope): void {
    const inner = unwrapped(node);
    if (UNSEEN.test(inner.type) || "directive" in node) {
      walk(node, scope);
      return;
    }
    const site = siteOf(node, scope, ownParts(inner));
    siteByStatement.set(inner, site);
    const declared = inner.type === "VariableDeclaration" ? boundNames(inner) : [];
    const block = inner.type === "VariableDeclaration" && inner.kind === "var" ? tree : scope.block;
    const after = declared.length > 0 ? `;${declare(declared, scope, block)}` : "";
    around(node, `${handleAt(scope.depth)}.step(${site});`, () => walk(node, scope), after);
  }

  const braced = (node: Ast.Statement, scope: Scope) =>
    around(node, "{", () => statement(node, scope), "}");

  function condition(owner: Ast.Node, test: Ast.Expression, scope: Scope): void {
    const call = `${handleAt(scope.depth)}.branch(${siteByStatement.get(owner)},(`;
    around(test, call, () => walk(test, scope), "))");
  }

  function loop(node: Loop | Ast.DoWhileStatement, scope: Scope): void {
    const head = "left" in node ? node.left : "init" in node ? node.init : undefined;
    if (node.type === "WhileStatement" || node.type === "DoWhileStatement")
      condition(node, node.test, scope);
    else for (const part of ownParts(node)) if (part) walk(part, scope);
    const variables = head?.type === "VariableDeclaration" ? boundNames(head) : [];
    const [handle, site] = [handleAt(scope.depth), siteByStatement.get(node)];
    const [open, close] = scope.isGenerator
      ? ["", ""]
      : [`${handle}.open(${site});try`, `finally{${handle}.close(${site})}`];
    const before = `{${declare(variables, scope, node)}${open}`;
    around(node.body, before, () => braced(node.body, scope), `${close}}`);
  }

  function callable(node: Ast.Function, outer: Scope): void {
    for (const parameter of node.params) walk(parameter, outer);
    const { body, generator: isGenerator } = node;
    const isExpression = body.type !== "BlockStatement";
    if (isExpression && !mayMutate(body) && !counters.has(node)) {
      walk(body, outer);
      return;
    }
    const name = names.get(node) ?? `the function on line ${lineOf(node)}`;
    const scope = { depth: outer.depth + 1, name, isGenerator, block: body };
    const [handle, site] = [handleAt(scope.depth), siteOf(node, scope, [])];
    const variables = node.params.flatMap(boundNames);
    if (node.type !== "ArrowFunctionExpression") variables.push("this");
    const enter = `{const ${handle}=${handleAt(outer.depth)}.enter(${site});`;
    const [open, close] = isGenerator
      ? ["try", `finally{${handle}.pause()}`]
      : [`${handle}.call();try`, `finally{${handle}.exit()}`];
    const step = isExpression ? `{${handle}.step(${siteOf(body, scope, [body])});` : "";
    const give = isExpression ? `return ${handle}.give((` : "";
    const before = enter + declare(variables, scope, node) + open + step + give;
    around(body, before, () => walk(body, scope), `${isExpression ? "))}" : ""}${close}}`);
  }

  function suspension(node: Ast.AwaitExpression | Ast.YieldExpression, scope: Scope): void {
    const [handle, { argument }] = [handleAt(scope.depth), node];
    const hand = notesPasses ? `${handle}.hand("handed",` : "(";
    const inside = () =>
      argument && around(argument, ` ${handle}.pause(${hand}(`, () => walk(argument, scope), ")))");
    around(node, `${handle}.resume((${argument ? "" : `${handle}.pause(),`}`, inside, "))");
  }

  function statements(node: Ast.Program | Ast.BlockStatement | Ast.StaticBlock, scope: Scope) {
    for (const child of node.body) statement(child, { ...scope, block: node });
  }

  function call(node: Ast.CallExpression, scope: Scope, role: PassRole): void {
    const [first, last] = [node.arguments[0], node.arguments.at(-1)];
    const inside = () => walkAll(node.arguments, scope);
    const before = `...${handleAt(scope.depth)}.hand("${role}",[`;
    walk(node.callee, scope);
    if (!first || !last || isPure(node.callee)) inside();
    else around({ ...first, end: last.end }, before, inside, "])");
  }

  function walkAll(nodes: Ast.Node[], scope: Scope): void {
    for (const node of nodes) walk(node, scope);
  }

  const passes = {
    CallExpression: (node: Ast.CallExpression, scope: Scope) => call(node, scope, "handed"),
    ExpressionStatement({ expression }: Ast.ExpressionStatement, scope: Scope) {
      if (expression.type === "CallExpression") call(expression, scope, "kept");
      else walk(expression, scope);
    },
    BinaryExpression(node: Ast.BinaryExpression, scope: Scope) {
      const inside = () => walkAll([node.left, node.right], scope);
      const before = ` ${handleAt(scope.depth)}.hand("product",`;
      if (node.operator === "*") around(node, before, inside, ")");
      else inside();
    },
  };

  const visitors = {
    ...(notesPasses && passes),
    Program: statements,
    BlockStatement: statements,
    StaticBlock: statements,
    Function: callable,
    AwaitExpression: suspension,
    YieldExpression: suspension,
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    IfStatement(node: Ast.IfStatement, scope: Scope) {
      condition(node, node.test, scope);
      for (const body of [node.consequent, node.alternate]) if (body) braced(body, scope);
    },
    ReturnStatement({ argument }: Ast.ReturnStatement, scope: Scope) {
      if (argument)
        around(argument, ` ${handleAt(scope.depth)}.give((`, () => walk(argument, scope), "))");
    },
    SwitchStatement(node: Ast.SwitchStatement, scope: Scope) {
      walk(node.discriminant, scope);
      for (const child of node.cases.flatMap((it) => it.consequent)) statement(child, scope);
    },
  };
  const walk = (node: Ast.Node, scope: Scope) => recursive(node, scope, visitors, base);
  walk(tree, { depth: 0, name: "", isGenerator: false, block: tree });
  code.append(`\n;${handleAt(0)}.pause()`);
}

/** The statement under a label or an `export`. */
function unwrapped(node: Ast.AnyNode): Ast.AnyNode {
  if (node.type === "LabeledStatement") return unwrapped(node.body);
  const isExport =
    node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration";
  return isExport && node.declaration ? node.declaration : node;
}

/** What a statement evaluates itself, leaving out the statements within it. */
function ownParts(node: Ast.AnyNode): (Ast.Node | null | undefined)[] {
  if (node.type === "ForStatement") return [node.init, node.test, node.update];
  if (node.type === "ForInStatement" || node.type === "ForOfStatement")
    return [node.left, node.right];
  if (node.type === "SwitchStatement") return [node.discriminant];
  if (node.type === "TryStatement") return [];
  return "test" in node ? [node.test] : [node];
}

function isAddition(node: Ast.AnyNode): boolean {
  const { expression } = node.type === "ExpressionStatement" ? node : {};
  if (expression && "operator" in expression) return /^\+[+=]$/.test(expression.operator);
  const { callee } = expression?.type === "CallExpression" ? expression : {};
  return (
    callee?.type === "MemberExpression" && /^(add|push)$/.test(boundNames(callee.property)[0] ?? "")
  );
}

/** The functions with which a script may add up its answer: in `reduce(f)` and `filter(f).length`. */
function countersIn(tree: Ast.Program): Set<Ast.Node | undefined> {
  const counters = new Set<Ast.Node | undefined>();
  const reads = (node: Ast.AnyNode, name: string) =>
    node.type === "MemberExpression" && boundNames(node.property)[0] === name;
  const add = (node: Ast.AnyNode, method: string) =>
    node.type === "CallExpression" && reads(node.callee, method) && counters.add(node.arguments[0]);
  full(tree, (node) => {
    add(node, "reduce");
    if (node.type === "MemberExpression" && reads(node, "length")) add(node.object, "filter");
  });
  return counters;
}

/** A function's own name, or else that of the variable, property or method that holds it. */
function functionNames(tree: Ast.Program): Map<Ast.Node, string> {
  const names = new Map<Ast.Node, string>();
  const name = (node: unknown, id: Ast.AnyNode | null | undefined) =>
    id?.type === "Identifier" && names.set(node as Ast.Node, id.name);
  full(tree, (node) => {
    if (node.type === "VariableDeclarator") name(node.init, node.id);
    else if ("key" in node && "value" in node) name(node.value, node.key);
    else if ("params" in node) name(node, node.id);
  });
  return names;
}
