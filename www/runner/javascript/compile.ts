// Turns JavaScript or TypeScript, with `require` or `import`, into one function for the worker.
// Every step keeps each line where it was. Nothing here runs the script.

import { type CallExpression, type NewExpression, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import type { Crash, ProgramFile } from "../protocol.ts";
import { instrument } from "./instrument.ts";
import {
  EXPOSE,
  META,
  NODE_NAMES,
  SCRIPT_PARAMETERS,
  type Site,
  SOURCE_PREFIX,
  WEIGH,
} from "./script.ts";

const MAKES_ARRAY = /^(Array(\.from|Buffer)?|\w+\d(Clamped)?Array|Buffer\.alloc)$/;
const LENIENT = {
  ecmaVersion: "latest",
  locations: true,
  preserveParens: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const;

/** With `sites`, the script is instrumented. Gives a crash if it does not parse. */
export function compile({ path, text }: ProgramFile, sites?: Site[]): string | Crash {
  try {
    const [script, tree] = read(text.replace(/^\ufeff?(#!.*)?/, ""), path);
    const code = new MagicString(script);
    fitIntoFunction(tree, code);
    if (sites) instrument(tree, code, path, sites);
    weighArrays(tree, code, script);
    const isModule = tree.body.some(({ type }) => /^(Import|Export)/.test(type));
    const body = withRequire(code.toString(), isModule || isStrict(tree));
    // Only a script that awaits is async, so that any other has run by the time `require` returns.
    const keyword = awaitsAtTop(tree) ? "async function" : "function";
    const expose = `${EXPOSE}((__name)=>eval(__name))`;
    const source = `//# sourceURL=${SOURCE_PREFIX}${encodeURI(path)}`;
    return `(${keyword}(${SCRIPT_PARAMETERS}){${body}\n;${expose}})\n${source}`;
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    const [, message = "", line = "0"] = /^(.*?)(?: \((\d+):\d+\))?$/s.exec(thrown.message) ?? [];
    const stack = [{ file: path, line: Number(line), name: "" }];
    return { cause: "syntax", message: `SyntaxError: ${message}`, name: "", stack };
  }
}

/** The text without types, and its tree. A pasted script may have types that its name does not admit. */
function read(text: string, path: string): [string, Program] {
  const parsed = (script: string): [string, Program] => [script, parse(script, LENIENT)];
  const typed = () =>
    parsed(transform(text, { transforms: ["typescript"], disableESTransforms: true }).code);
  try {
    return /ts$/.test(path) ? typed() : parsed(text);
  } catch {
    return typed();
  }
}

/** Sucrase makes every script strict, which one with an undeclared variable would not survive. */
function withRequire(text: string, isStrict: boolean): string {
  const { code } = transform(text, { transforms: ["imports"], disableESTransforms: true });
  return isStrict ? code : code.replace(/^"use strict";/, "");
}

const isStrict = ({ body: [first] }: Program) =>
  first !== undefined && "directive" in first && first.directive === "use strict";

/** Replaces `import.meta`, and lets a module declare its own `__dirname` or `require`. */
function fitIntoFunction(tree: Program, code: MagicString): void {
  simple(tree, {
    MetaProperty: ({ meta, start, end }) => meta.name === "import" && code.update(start, end, META),
  });
  for (const node of tree.body) {
    if (node.type !== "VariableDeclaration") continue;
    const shadows = node.declarations.some(
      ({ id }) => id.type === "Identifier" && NODE_NAMES.includes(id.name),
    );
    if (shadows) code.update(node.start, node.start + node.kind.length, "var");
  }
}

/** These go inside whatever else has been put around the same expression. */
function weighArrays(tree: Program, code: MagicString, script: string): void {
  const weigh = ({ callee, start, end }: CallExpression | NewExpression) => {
    const isShort = callee.end - callee.start < 20;
    if (isShort && MAKES_ARRAY.test(script.slice(callee.start, callee.end)))
      code.appendRight(start, `${WEIGH}(`).prependLeft(end, ")");
  };
  simple(tree, { CallExpression: weigh, NewExpression: weigh });
}

function awaitsAtTop(tree: Program): boolean {
  const functions: { start: number; end: number }[] = [];
  const awaits: number[] = [];
  simple(tree, {
    Function: (node) => functions.push(node),
    AwaitExpression: ({ start }) => awaits.push(start),
    ForOfStatement: (node) => node.await && awaits.push(node.start),
  });
  return awaits.some((at) => !functions.some(({ start, end }) => start <= at && at < end));
}
