// Helpers for the steps that rewrite a script.

import type * as Ast from "acorn";
import type MagicString from "magic-string";

export const LENIENT = {
  ecmaVersion: "latest",
  locations: true,
  preserveParens: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const;

/** Valid code that these steps cannot give its meaning. */
export class Unsupported extends Error {
  constructor(
    feature: string,
    readonly line: number,
  ) {
    super(feature);
  }
}

export function replaceKeepingLines(code: MagicString, start: number, end: number, text: string) {
  code.update(start, end, text + code.original.slice(start, end).replace(/[^\n]/g, ""));
}

export function boundNames(node: Ast.AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return boundNames(node.id);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => boundNames(id));
    case "Identifier":
      return [node.name];
    case "ArrayPattern":
      return node.elements.flatMap(boundNames);
    case "ObjectPattern":
      return node.properties.flatMap((it) => boundNames(it.type === "Property" ? it.value : it));
    case "RestElement":
      return boundNames(node.argument);
    case "AssignmentPattern":
      return boundNames(node.left);
    default:
      return [];
  }
}
