// The slips that a piece of code may be, each with what might have been meant.

import type { SyntaxNode } from "@lezer/common";
import { twinsOf } from "./twins.ts";

/** The lower are tried first. */
export const [COMMON, LIKELY, POSSIBLE] = [0, 1, 2];

export interface Replacement {
  from: number;
  to: number;
  text: string;
  rank: number;
}

export interface Source {
  text: string;
  isPython: boolean;
  /** Its strings too, with their quotes. */
  names: ReadonlySet<string>;
  /** The strings of one character that it has, without their quotes. */
  signs: string[];
  /** The same for the signs of the puzzle's map. */
  tiles: string[];
}

type Slip = (node: SyntaxNode, source: Source) => Replacement[];

const OPERATORS = new Map(
  Object.entries({
    ...{ "<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=" },
    ...{ "==": "!= >= <=", "!=": "==", "===": "!== >= <=", "!==": "===" },
    ...{ "+": "-", "-": "+", "*": "+", "+=": "-= =", "-=": "+=", "++": "--", "--": "++" },
    ...{ and: "or", or: "and", "&&": "||", "||": "&&", break: "continue", continue: "break" },
    ...{ True: "False", False: "True", true: "false", false: "true", elif: "if" },
  }),
);
const DIRECTIONS = ["0, 1", "1, 0", "0, -1", "-1, 0"];
const REMOVABLE = /^(Expression|Update|Assign|Break|Continue|Return)Statement$/;
const BLOCK = /^(Body|Block|Script|SwitchBody)$/;
const PRINTS = /^(print\(|console\.)/;
/** A number from here on may be a limit that was set too low. */
const LEAST_LIMIT = 50;

const textOf = (node: SyntaxNode | null | undefined, { text }: Source) =>
  node ? text.slice(node.from, node.to) : "";

const as = ({ from, to }: { from: number; to: number }, rank: number, texts: string[]) =>
  texts.map((text) => ({ from, to, text, rank }));

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => /^[A-Z]|^(and|or|not)$/.test(name));
}

export const signIn = (text: string) => /^(["'`])(\\?.)\1$/.exec(text)?.[2];

const operator: Slip = (node, source) => {
  const isSign = node.parent?.name === "UnaryExpression" && textOf(node, source) === "-";
  if (isSign) return as(node, LIKELY, [""]);
  const others = !node.firstChild && OPERATORS.get(textOf(node, source));
  return others ? as(node, node.name === "CompareOp" ? COMMON : LIKELY, others.split(" ")) : [];
};

const number: Slip = (node, source) => {
  const text = textOf(node, source);
  // A negative number is changed whole.
  if (!/^-?\d+$/.test(text) || textOf(node.parent, source) === `-${text}`) return [];
  const value = Number(text);
  const others = [value + 1, value - 1, Math.abs(value) === 1 ? -value : value];
  return as(node, LIKELY, [...others, value >= LEAST_LIMIT ? 10 * value : value].map(String));
};

const name: Slip = (node, source) =>
  /^((Variable|Property)Name|String)$/.test(node.name)
    ? as(node, LIKELY, twinsOf(textOf(node, source), source.names))
    : [];

/** As one half of a step or a turn may lack. */
const minus: Slip = (node, source) =>
  node.name === "VariableName" && /^(Tuple|Array)Expression$/.test(node.parent?.name ?? "")
    ? as(node, POSSIBLE, [`-${textOf(node, source)}`])
    : [];

const sign: Slip = (node, source) => {
  const [quote, own] = [source.text[node.from], signIn(textOf(node, source))];
  if (node.name !== "String" || own === undefined) return [];
  const quoted = (signs: string[]) =>
    signs.filter((it) => it !== own).map((it) => quote + it + quote);
  const test = node.prevSibling;
  const opposite = /^[=!]==?$/
    .exec(textOf(test, source))?.[0]
    .replace(/./, (it) => (it === "=" ? "!" : "="));
  // A test for what a cell is not lets more tiles through than one for what it is.
  const opposites = source.tiles.includes(own) ? quoted(source.tiles) : [];
  return [
    ...as(node, POSSIBLE, quoted(source.signs)),
    ...(test && opposite
      ? as(
          { from: test.from, to: node.to },
          COMMON,
          opposites.map((it) => `${opposite} ${it}`),
        )
      : []),
  ];
};

/** One half of it, or the same without its `not`. */
const condition: Slip = (node, source) => {
  const parts = childrenOf(node).map((it) => textOf(it, source));
  const isJoined = node.name === "BinaryExpression" && /^(and|or|&&|\|\|)$/.test(parts[1] ?? "");
  if (isJoined) return as(node, LIKELY, parts.toSpliced(1, 1));
  const isNegated = node.name === "UnaryExpression" && /^(not|!)$/.test(parts[0] ?? "");
  return isNegated ? as(node, POSSIBLE, parts.slice(1)) : [];
};

/** Two arguments, two indices, or the two halves of a position. */
const order: Slip = (node, source) => {
  const text = textOf(node, source);
  const indices = node.name === "MemberExpression" && /^(.+)\[([^[\]]+)\]\[([^[\]]+)\]$/.exec(text);
  if (indices) return as(node, LIKELY, [`${indices[1]}[${indices[3]}][${indices[2]}]`]);
  const [first, second] = /^(ArgList|(Tuple|Array)Expression)$/.test(node.name)
    ? childrenOf(node)
    : [];
  if (!first || !second) return [];
  const [pair, span] = [
    [first, second].map((it) => textOf(it, source)),
    { from: first.from, to: second.to },
  ];
  return DIRECTIONS.includes(pair.join(", "))
    ? as(span, LIKELY, DIRECTIONS)
    : as(span, POSSIBLE, [pair.toReversed().join(", ")]);
};

/** A length, or an end of a range or a slice, which may be clamped. */
const bound: Slip = (node, source) => {
  const [text, { parent }] = [textOf(node, source), node];
  const isEnd =
    parent?.name === "Slice" ||
    (parent?.name === "ArgList" &&
      /^(range|min|max)$|\.(min|max|slice|substring)$/.test(textOf(parent.prevSibling, source)));
  const isLength =
    (node.name === "CallExpression" && textOf(node.firstChild, source) === "len") ||
    (node.name === "MemberExpression" && /\.(length|size)$/.test(text));
  // In `y + 1`, it is the number that changes.
  const isWorkedOut =
    /^(VariableName|(Member|Call|Binary)Expression)$/.test(node.name) && !/[+-] *\d+$/.test(text);
  return isLength || (isEnd && isWorkedOut) ? as(node, LIKELY, [`${text} + 1`, `${text} - 1`]) : [];
};

/** JavaScript sorts numbers as text, and wants a difference from a function that compares. */
const sorting: Slip = (node, source) => {
  if (source.isPython) return [];
  if (textOf(node, source) === "()" && /\.(sort|toSorted)$/.test(textOf(node.prevSibling, source)))
    return as(node, COMMON, ["((a, b) => a - b)"]);
  const isResult = /^(ReturnStatement|ArrowFunction)$/.test(node.parent?.name ?? "");
  const [left, test = "", right] = childrenOf(node).map((it) => textOf(it, source));
  return isResult && node.name === "BinaryExpression" && /^[<>]$/.test(test)
    ? as(node, LIKELY, [`${left} - ${right}`, `${right} - ${left}`])
    : [];
};

/** A statement too many, an `if` that should repeat, or one that should leave its loop's turn. */
const flow: Slip = (node, source) => {
  const { parent, nextSibling } = node;
  if (node.name === "if" && parent?.name === "IfStatement") return as(node, POSSIBLE, ["while"]);
  const text = textOf(node, source);
  if (!REMOVABLE.test(node.name) || !parent || !BLOCK.test(parent.name) || PRINTS.test(text))
    return [];
  const isAlone = source.isPython && childrenOf(parent).length === 1;
  const indent = source.text.slice(source.text.lastIndexOf("\n", node.from) + 1, node.from);
  const endsBranch =
    nextSibling?.name === "CaseLabel" ||
    (parent.parent?.name === "IfStatement" && childrenOf(parent).at(-1)?.from === node.from);
  const exits =
    endsBranch && indent.trim() === "" && !/^(break|continue|return)/.test(text)
      ? ["break", "continue"]
      : [];
  const ending = text.endsWith(";") ? ";" : "";
  return as(node, POSSIBLE, [
    isAlone ? "pass" : "",
    ...exits.map((it) => `${text}\n${indent}${it}${ending}`),
  ]);
};

export const SLIPS = [operator, number, name, minus, sign, condition, order, bound, sorting, flow];
