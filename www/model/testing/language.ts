// Which language a program is in: the one whose parser stumbles least.

import type { Parser } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { Language } from "../../runner/runner.ts";

export const PARSERS: Record<Language, Parser> = {
  python,
  javascript,
  typescript: javascript.configure({ dialect: "ts" }),
};

export const LANGUAGE_NAMES = {
  python: "Python",
  javascript: "JavaScript",
  typescript: "TypeScript",
};
export const EXTENSIONS = { python: "py", javascript: "js", typescript: "ts" };

/** A language that only the command line can test, and a usual way to run it. */
export interface OtherLanguage {
  name: string;
  command: string;
}

const OTHERS: (OtherLanguage & { extension: string; mark: RegExp })[] = [
  {
    name: "Rust",
    extension: "rs",
    command: "cargo run --release",
    mark: /^\s*(pub )?fn \w+.*\{|^use \w+::/m,
  },
  { name: "Go", extension: "go", command: "go run main.go", mark: /^package \w+\s*$/m },
  { name: "C++", extension: "cpp", command: "./a.out", mark: /^#include *<(\w+|bits.*)>/m },
  { name: "C", extension: "c", command: "./a.out", mark: /^#include *[<"]/m },
  { name: "C#", extension: "cs", command: "dotnet run", mark: /^using System|Console\.WriteLine/m },
  {
    name: "Java",
    extension: "java",
    command: "java Main.java",
    mark: /^import java\.|System\.out\./m,
  },
  { name: "Kotlin", extension: "kt", command: "java -jar solve.jar", mark: /^\s*fun \w+\(/m },
  { name: "Haskell", extension: "hs", command: "runghc Main.hs", mark: /^\w+ :: /m },
  { name: "PHP", extension: "php", command: "php solve.php", mark: /^<\?php/m },
  { name: "Perl", extension: "pl", command: "perl solve.pl", mark: /^use strict;|^\s*my [$@%]/m },
  { name: "Elixir", extension: "exs", command: "elixir solve.exs", mark: /^defmodule /m },
  { name: "Ruby", extension: "rb", command: "ruby solve.rb", mark: /^\s*puts |\bdo \|\w/m },
];
const ERROR = "error";
const TYPESCRIPT_ONLY = /^(Type(Annotation|Name|Definition)|EnumDeclaration|Privacy)$/;
const UNKNOWN = { name: "another language", command: "./solve" };
/** With more errors to a line than this, a text is not a program with a slip in it. */
const MOST_ERRORS = 0.5;
/** Characters. A typed-in input may make a program very long. */
const LONGEST_READ = 60_000;

export function detectLanguage(source: string): Language | OtherLanguage {
  const head = source.slice(0, LONGEST_READ);
  const [asPython, asScript] = [namesIn(head, python), namesIn(head, PARSERS.typescript)];
  const [pythonErrors = 0, scriptErrors = 0] = [asPython, asScript].map(
    (names) => names.filter((it) => it === ERROR).length,
  );
  const fewest = Math.min(pythonErrors, scriptErrors);
  const other = fewest > 0 ? OTHERS.find(({ mark }) => mark.test(head)) : undefined;
  if (other || fewest > 2 + MOST_ERRORS * head.split("\n").length) return other ?? UNKNOWN;
  // A few calls and assignments parse as either.
  const isScript =
    scriptErrors === pythonErrors ? /console\.|require\(|=>/.test(head) : scriptErrors === fewest;
  if (!isScript) return "python";
  return asScript.some((name) => TYPESCRIPT_ONLY.test(name)) ? "typescript" : "javascript";
}

export function languageOfFile(path: string): Language | OtherLanguage | undefined {
  const extension = /\.([cm](?=[jt]s$))?(\w+)$/.exec(path)?.[2];
  const languages = Object.keys(EXTENSIONS) as Language[];
  const own = languages.find((language) => EXTENSIONS[language] === extension);
  return own ?? OTHERS.find((other) => other.extension === extension);
}

function namesIn(source: string, parser: Parser): string[] {
  const names: string[] = [];
  for (const cursor = parser.parse(source).cursor(); cursor.next(); )
    names.push(cursor.type.isError ? ERROR : cursor.name);
  return names;
}
