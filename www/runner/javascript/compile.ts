// Turns JavaScript or TypeScript, with `require` or `import`, into one function for the worker.
// Every step keeps each line where it was. Nothing here runs the script.

import * as Ast from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import type { Crash, ProgramFile } from "../protocol.ts";
import { hoistImports, importsOf, replaceExports, replaceImports } from "./es-module.ts";
import { instrument } from "./instrument.ts";
import { guardLoops } from "./loop-guard.ts";
import {
  HOOKS,
  NODE_NAMES,
  SCRIPT_PARAMETERS,
  type Script,
  type Site,
  SOURCE_PREFIX,
} from "./script.ts";
import { boundNames, LENIENT, Unsupported } from "./syntax.ts";
import { withoutTypes } from "./typescript.ts";

const MAKES_ARRAY = /^(Array(\.from|Buffer)?|\w+\d(Clamped)?Array|Buffer\.alloc)$/;
const READS_CLOCK = /(Date|performance)\.now\(\)|new Date(\(\))?(\.getTime\(\))?/g;

/** What is added to a script for a run. */
interface Additions {
  /** With these, it is instrumented. */
  sites?: Site[] | undefined;
  notesPasses?: boolean;
  /** A script with a change on trial may loop without end. */
  guardsLoops?: boolean;
}

/** Gives a crash if it cannot be compiled. */
export function compile(
  { path, text }: ProgramFile,
  { sites, notesPasses = false, guardsLoops }: Additions = {},
): Script | Crash {
  try {
    const [script, tree] = read(text.replace(/^\ufeff?(#!.*)?/, ""), path);
    const code = new MagicString(script);
    fitIntoFunction(tree, code);
    if (sites) instrument(tree, code, path, sites, notesPasses);
    if (guardsLoops) guardLoops(tree, code);
    weighArrays(tree, code);
    hastenBusyWaits(tree, code);
    code.append(`\n;${HOOKS}.declare(()=>({${functionNames(tree)}}))`);
    const wrapped = (keyword: string, body: string) =>
      `(${keyword}(${SCRIPT_PARAMETERS}){${body}})\n//# sourceURL=${SOURCE_PREFIX}${encodeURI(path)}`;

    const hasImports = tree.body.some(({ type }) => /^(Import|Export)/.test(type));
    const awaits = awaitsAtTop(tree);
    if (!hasImports && !awaits && !/\.m[jt]s$/.test(path))
      return { code: wrapped("function", code.toString()) };
    hoistImports(tree, code);
    const opening = replaceExports(tree, code);
    const body = `${opening}yield;${code}`;
    // A pasted script that only awaits may come from a browser's console, which is not strict.
    const isStrict = hasImports || /\.m[jt]s$/.test(path) || "directive" in (tree.body[0] ?? {});
    return {
      code: wrapped(
        awaits ? "async function*" : "function*",
        isStrict ? replaceImports(body) : body,
      ),
      imports: importsOf(tree),
    };
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    return crashFrom(thrown, path);
  }
}

function crashFrom(error: Error, file: string): Crash {
  const [, message = "", place] = /^(.*?)(?: \((\d+):\d+\))?$/s.exec(error.message) ?? [];
  const line = error instanceof Unsupported ? error.line : Number(place ?? 0);
  const stack = [{ file, line, name: "" }];
  const isDecorator = message === "Unexpected character '@'";
  if (!(error instanceof Unsupported || isDecorator))
    return { cause: "syntax", message: `SyntaxError: ${message}`, name: "", stack };
  const name = isDecorator ? "decorators" : message;
  return { cause: "feature", message: `Error: ${name} is not available here`, name, stack };
}

/** The text without types, and its tree. A pasted script may have types that its name does not admit. */
function read(text: string, path: string): [string, Ast.Program] {
  const parsed = (script: string): [string, Ast.Program] => [script, Ast.parse(script, LENIENT)];
  if (/ts$/.test(path)) return parsed(withoutTypes(text));
  try {
    return parsed(text);
  } catch {
    return parsed(withoutTypes(text));
  }
}

/** Replaces `import.meta` and `import()`, and lets a module declare its own `__dirname` or `require`. */
function fitIntoFunction(tree: Ast.Program, code: MagicString): void {
  simple(tree, {
    MetaProperty: ({ meta, start, end }) =>
      meta.name === "import" && code.update(start, end, `${HOOKS}.meta`),
    ImportExpression: ({ start }) => code.update(start, start + "import".length, `${HOOKS}.import`),
  });
  for (const node of tree.body.map(declarationIn)) {
    if (node.type !== "VariableDeclaration") continue;
    const shadows = boundNames(node).some((name) => NODE_NAMES.includes(name));
    if (shadows) code.update(node.start, node.start + node.kind.length, "var");
  }
}

const declarationIn = (node: Ast.AnyNode): Ast.AnyNode =>
  ("declaration" in node && node.declaration) || node;

/** The top-level names that may hold a function of the script's own. */
function functionNames(tree: Ast.Program): string[] {
  const mayBeFunction = ({ id, init }: Ast.VariableDeclarator) =>
    id.type === "Identifier" &&
    /Function|Call|Parenthesized/.test(init?.type ?? "") &&
    !(init?.type === "CallExpression" && boundNames(init.callee)[0] === "require");
  const names = tree.body.map(declarationIn).flatMap((node) => {
    if (node.type === "FunctionDeclaration") return boundNames(node);
    if (node.type !== "VariableDeclaration") return [];
    return node.declarations.filter(mayBeFunction).flatMap(({ id }) => boundNames(id));
  });
  return names.filter((name) => !name.startsWith("_") && !NODE_NAMES.includes(name));
}

/** These go inside whatever else has been put around the same expression. */
function weighArrays(tree: Ast.Program, code: MagicString): void {
  const weigh = ({ callee, start, end }: Ast.CallExpression | Ast.NewExpression) => {
    const isShort = callee.end - callee.start < 20;
    if (isShort && MAKES_ARRAY.test(code.original.slice(callee.start, callee.end)))
      code.appendRight(start, `${HOOKS}.weigh(`).prependLeft(end, ")");
  };
  simple(tree, { CallExpression: weigh, NewExpression: weigh });
}

/** A loop that does nothing but read the clock is a sleep. */
function hastenBusyWaits(tree: Ast.Program, code: MagicString): void {
  const bare = ({ start, end }: Ast.Node) =>
    code.original
      .slice(start, end)
      .replace(READS_CLOCK, "CLOCK")
      .replace(/\/\/.*|\s/g, "");
  const hasten = ({ test, body }: Ast.WhileStatement | Ast.DoWhileStatement) => {
    const isIdle = /^\{?([\w$]+=CLOCK)?;?\}?$/.test(bare(body)) && !/\w\(|\+\+|--/.test(bare(test));
    if (isIdle && (bare(test) + bare(body)).includes("CLOCK"))
      code.appendRight(test.start, `${HOOKS}.wait(),`);
  };
  simple(tree, { WhileStatement: hasten, DoWhileStatement: hasten });
}

function awaitsAtTop(tree: Ast.Program): boolean {
  const functions: { start: number; end: number }[] = [];
  const awaits: number[] = [];
  simple(tree, {
    Function: (node) => functions.push(node),
    AwaitExpression: ({ start }) => awaits.push(start),
    ForOfStatement: (node) => node.await && awaits.push(node.start),
  });
  return awaits.some((at) => !functions.some(({ start, end }) => start <= at && at < end));
}
