// Turns TypeScript into JavaScript, and keeps every line where it was. Sucrase does most of it.

import { tsPlugin } from "@sveltejs/acorn-typescript";
import * as Ast from "acorn";
import { recursive, simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { boundNames, LENIENT, replaceKeepingLines, Unsupported } from "./syntax.ts";

interface Namespace extends Ast.Node {
  type: "TSModuleDeclaration";
  id: Ast.Identifier;
  declare?: boolean;
  body?: Namespace | { type: "TSModuleBlock"; start: number; body: Statement[] };
}

interface Enum extends Ast.Node {
  type: "TSEnumDeclaration";
  id: Ast.Identifier;
}

interface ExportAssignment extends Ast.Node {
  type: "TSExportAssignment";
  expression: Ast.Expression;
}

type Statement = Ast.AnyNode | Namespace | Enum | ExportAssignment;

const MAY_NEED_REWRITING = /\b(namespace|module)\s+[\w$.]+\s*[{/]|\bexport\s*=/;

export function withoutTypes(text: string): string {
  const source = MAY_NEED_REWRITING.test(text) ? rewritten(text) : text;
  const strip = (disableESTransforms: boolean) =>
    transform(source, { transforms: ["typescript"], disableESTransforms }).code;
  const plain = strip(true);
  // Only the older output sets parameter properties first. It makes `?.` slow, so it is kept for this.
  return setsFieldFromParameter(plain) ? strip(false) : plain;
}

/** As in `width = this.rows.length; constructor(private rows: string[]) {}`. */
function setsFieldFromParameter(script: string): boolean {
  let found = false;
  simple(Ast.parse(script, LENIENT), {
    ClassBody({ body }) {
      const maker = body.find((it) => it.type === "MethodDefinition" && it.kind === "constructor");
      if (maker?.type !== "MethodDefinition" || maker.value.params.length === 0) return;
      const visitors = { Function() {}, ThisExpression: () => (found = true) };
      for (const field of body)
        if (field.type === "PropertyDefinition" && field.value) recursive(field.value, 0, visitors);
    },
  });
  return found;
}

/** Sucrase drops a namespace, code and all, and takes `export =` only for CommonJS output. */
function rewritten(text: string): string {
  const code = new MagicString(text);
  const unwrapped = (node: Statement): Statement =>
    (node.type === "ExportNamedDeclaration" && node.declaration) || node;
  const namesOf = (node: Statement): string[] => {
    if (node.type === "TSModuleDeclaration") return holdsCode(node) ? [node.id.name] : [];
    if (node.type === "TSEnumDeclaration") return [node.id.name];
    return node.type === "TSExportAssignment" || "declare" in node ? [] : boundNames(node);
  };
  const holdsCode = ({ declare, body }: Namespace): boolean =>
    body?.type === "TSModuleDeclaration"
      ? !declare && holdsCode(body)
      : !declare && (body?.body ?? []).map(unwrapped).some(isCode);
  const isCode = (node: Statement) =>
    namesOf(node).length > 0 || !(node.type.startsWith("TS") || "declare" in node);

  /** `owner` is the namespace that the statements are in. */
  function block(statements: Statement[], owner?: string): void {
    const declared = new Set<string>();
    const earlierExports = new Map<string, string[]>();
    for (const statement of statements) {
      const node = unwrapped(statement);
      const names = namesOf(node);
      const isExported = node !== statement;
      if (node.type === "TSExportAssignment")
        replaceKeepingLines(code, node.start, node.expression.start, "module.exports=");
      if (node.type === "TSModuleDeclaration" && holdsCode(node)) {
        const { name } = node.id;
        const variable = `${isExported && !owner ? "export " : ""}var ${name};`;
        const head = declared.has(name) ? "" : variable;
        const exported = earlierExports.get(name) ?? [];
        earlierExports.set(name, [
          ...exported,
          ...namespace(node, statement.start, head, exported),
        ]);
      } else if (isExported && owner) replaceKeepingLines(code, statement.start, node.start, ";");
      if (isExported && owner)
        for (const name of names) code.appendLeft(node.end, `;${member(owner, name)}`);
      for (const name of names) declared.add(name);
    }
  }

  /** Gives the names that it exports. */
  function namespace(node: Namespace, start: number, head: string, earlier: string[]): string[] {
    const path = [node.id.name];
    let { body } = node;
    for (; body?.type === "TSModuleDeclaration"; body = body.body) path.push(body.id.name);
    if (!body) return [];
    const borrowed = earlier.find((name) => mentions(text.slice(body.start, node.end), name));
    if (borrowed) {
      const feature = `a namespace that uses ${borrowed} from another of its blocks`;
      throw new Unsupported(feature, node.loc?.start.line ?? 0);
    }
    // The parameter has a name of its own, since a member may have the namespace's.
    const owner = `__namespace${start}`;
    const object = path.reduce((outer, name) => `${outer ? `(${outer}).` : ""}${name}??={}`, "");
    replaceKeepingLines(code, start, body.start, `${head};((${owner})=>`);
    block(body.body, owner);
    code.appendLeft(node.end, `)(${object});`);
    return body.body.filter((it) => it !== unwrapped(it)).flatMap((it) => namesOf(unwrapped(it)));
  }

  block(Ast.Parser.extend(tsPlugin()).parse(text, LENIENT).body);
  return code.toString();
}

const mentions = (text: string, name: string) =>
  text.split(/[^\w$.]+|\.\.\./).some((word) => word.split(".")[0] === name);

/** The variable and the member are one thing, whichever is assigned to. */
const member = (owner: string, name: string) =>
  `Object.defineProperty(${owner},"${name}",{get:()=>${name},set:(__value)=>{${name}=__value},enumerable:true,configurable:true});`;
