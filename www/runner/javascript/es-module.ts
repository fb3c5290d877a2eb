// Turns `import` and `export` into calls, and keeps every line where it was.

import type * as Ast from "acorn";
import type MagicString from "magic-string";
import { transform } from "sucrase";
import { HOOKS } from "./script.ts";
import { boundNames, replaceKeepingLines } from "./syntax.ts";

const DEFAULT = `${HOOKS}Default`;

const nameOf = (node: Ast.Identifier | Ast.Literal) =>
  JSON.stringify("name" in node ? node.name : node.value);

export const importsOf = (tree: Ast.Program) =>
  tree.body.flatMap((node) => ("source" in node && node.source ? [`${node.source.value}`] : []));

/** Gives the code that must run before the module's imports do. */
export function replaceExports(tree: Ast.Program, code: MagicString): string {
  const getters: string[] = [];
  const give = (name: string, value: string) => getters.push(`[${name}]:()=>${value}`);
  const from = (source: Ast.Literal) => `${HOOKS}.namespace(${source.raw})`;
  for (const node of tree.body) {
    if (node.type === "ExportAllDeclaration") {
      if (node.exported) give(nameOf(node.exported), from(node.source));
      const call = node.exported ? from(node.source) : `${HOOKS}.exportAll(${node.source.raw})`;
      replaceKeepingLines(code, node.start, node.end, `;${call};`);
    } else if (node.type === "ExportNamedDeclaration") {
      const { declaration, source } = node;
      for (const name of boundNames(declaration)) give(`"${name}"`, name);
      for (const { local, exported } of node.specifiers) {
        const value = source ? `${from(source)}[${nameOf(local)}]` : JSON.parse(nameOf(local));
        give(nameOf(exported), value);
      }
      replaceKeepingLines(code, node.start, declaration?.start ?? node.end, ";");
    } else if (node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      const [name] = boundNames(declaration);
      give(`"default"`, name ?? DEFAULT);
      // In an object, so that an anonymous function is named `default`.
      replaceKeepingLines(
        code,
        node.start,
        declaration.start,
        name ? ";" : `;const ${DEFAULT}={default:`,
      );
      if (!name) code.appendLeft(declaration.end, "}.default;");
    }
  }
  return `${HOOKS}.export({${getters}});`;
}

/** An import holds from the module's start, so one that follows other code goes before that. */
export function hoistImports(tree: Ast.Program, code: MagicString): void {
  const first = tree.body.find(({ type }) => type !== "ImportDeclaration");
  for (const node of tree.body) {
    if (node.type !== "ImportDeclaration" || !first || node.start < first.start) continue;
    const text = code.original.slice(node.start, node.source.start);
    const oneLine = text.replace(/\/\*.*?\*\/|\/\/[^\n]*|\s/gs, " ");
    code.prependLeft(first.start, `;${oneLine}${node.source.raw};`);
    replaceKeepingLines(code, node.start, node.end, ";");
  }
}

/** Sucrase calls `require`, and has each use of an imported name read it afresh. */
export const replaceImports = (text: string) =>
  transform(text, { transforms: ["imports"], disableESTransforms: true }).code;
