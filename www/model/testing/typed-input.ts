// Finds an input that is typed into a program, and makes the program read a file in its place.

import { __isPlainInput, type Kind } from "../../pkg/gridyard.js";
import type { Language } from "../../runner/runner.ts";
import { PARSERS } from "./language.ts";
import { sum } from "./lists.ts";

const SHORTEST = 8;
const MOST_LITERALS = 40;
const LITERAL = /^([a-z]*)("""|'''|["'`])(.*)\2$/is;

export interface Substitution {
  line: number;
  /** The whole file, changed. */
  source: string;
}

interface Literal {
  from: number;
  to: number;
  text: string;
}

/** The longest input first, since a shorter one is likely to be an example. */
export function substitutionsIn(source: string, language: Language, puzzle: Kind): Substitution[] {
  const literals = literalsIn(source, language);
  const isInput = (pieces: Literal[]) =>
    __isPlainInput(
      puzzle,
      pieces.map(({ text }) => text.trim().replace(/^[ \t]+/gm, "")).join("\n\n"),
    );
  const wholes = literals.map((it) => [it]).filter(isInput);
  // A map and its moves are often two strings.
  const rest = literals.filter((it) => !wholes.flat().includes(it));
  const pairs = rest
    .slice(1)
    .map((second, at) => [rest[at] as Literal, second])
    .filter(isInput);
  const length = (pieces: Literal[]) => sum(pieces, ({ text }) => text.length);
  return [...wholes, ...pairs]
    .sort((left, right) => length(right) - length(left))
    .map((pieces) => ({
      line: source.slice(0, pieces[0]?.from).split("\n").length,
      source: pieces.reduceRight(
        (changed, piece, at) =>
          changed.slice(0, piece.from) +
          reading(piece, language, pieces.length > 1 ? at : undefined) +
          changed.slice(piece.to),
        source,
      ),
    }));
}

function literalsIn(source: string, language: Language): Literal[] {
  const literals: Literal[] = [];
  PARSERS[language].parse(source).iterate({
    enter({ name, from, to }) {
      const [, prefix = "", , body = ""] =
        (/^(Template)?String$/.test(name) && LITERAL.exec(source.slice(from, to))) || [];
      const text = /r/i.test(prefix) ? body : body.replace(/\\\r?\n/g, "").replaceAll("\\n", "\n");
      if (text.length >= SHORTEST || /^[^\w\s]+$/.test(text)) literals.push({ from, to, text });
    },
  });
  const longest = literals
    .toSorted((a, b) => b.text.length - a.text.length)
    .slice(0, MOST_LITERALS);
  return literals.filter((it) => longest.includes(it));
}

/** The program may rely on its string's first and last newline, and on its being one line. */
function reading({ text }: Literal, language: Language, section: number | undefined): string {
  const isPython = language === "python";
  const file = isPython
    ? 'open("input.txt").read().strip()'
    : 'require("fs").readFileSync("input.txt", "utf8").trim()';
  const piece = section === undefined ? file : `${file}.split("\\n\\n")[${section}]`;
  const joined =
    section !== undefined && !text.trim().includes("\n")
      ? `${piece}.replace${isPython ? "" : "All"}("\\n", "")`
      : piece;
  const [before, after] = [
    /^[ \t]*\n/.test(text) ? '"\\n" + ' : "",
    /\n[ \t]*$/.test(text) ? ' + "\\n"' : "",
  ];
  return before || after ? `(${before}${joined}${after})` : joined;
}
