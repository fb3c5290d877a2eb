// The ways of giving a program its input in the page, within what its owner has chosen.

import { isExample } from "../../runner/paths.ts";
import type { Argument, Invocation, Project, RunResult } from "../../runner/protocol.ts";
import type { Choices } from "../documents/program.ts";

export type ProgramFunction = NonNullable<RunResult["functions"]>[number];

const ARGUMENTS: Argument[] = ["text", "lines", "grid", "path"];

export interface Ways {
  /** The likeliest first. A call with no name is of the likeliest function, once that is known. */
  all: Invocation[];
  /** How many of the last are such calls. */
  guessed: number;
}

export function waysFor({ files }: Project, part: number, choices: Choices): Ways {
  const given = wordsOf(choices.arguments ?? "");
  const plain = { args: given, replacesExamples: false, skipsAssertions: false };
  const withFile = given.length > 0 ? plain : { ...plain, args: ["input.txt"] };
  const calls = ARGUMENTS.map((form) => ({
    ...withFile,
    calls: { name: choices.function ?? "", with: form, given: partArguments(part) },
  }));
  if (choices.function) return { all: calls, guessed: calls.length };
  const starts = [...new Set([plain, withFile])];
  const hasExamples = files.some(({ path }) => isExample(path));
  const all = [
    plain,
    ...(hasExamples ? [{ ...plain, replacesExamples: true, skipsAssertions: true }] : []),
    ...(given.length > 0 ? [] : [withFile, { ...plain, args: [String(part)] }]),
    ...starts.map((way) => ({ ...way, skipsAssertions: true })),
    ...calls,
  ];
  return { all, guessed: calls.length };
}

/** For `solve(text, part)` and `solve(text, is_part2)`. */
function partArguments(part: number): Record<string, number | boolean> {
  const all = (names: string, value: number | boolean) => names.split(" ").map((it) => [it, value]);
  return Object.fromEntries([
    ...all("part partno partnum partnumber", part),
    ...all("part1 partone parta ispart1 ispartone", part === 1),
    ...all("part2 parttwo partb ispart2 isparttwo pt2 p2", part === 2),
  ]);
}

/** As a shell splits them. */
export const wordsOf = (text: string) =>
  (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/(["'])(.*?)\1/g, "$2"),
  );

/**
 * The one named or numbered for the part, else the only one exported, else one named as a solver is.
 * In a program that prints numbers of its own, a lone function is likelier to be a helper.
 */
export function likeliestFunction(
  functions: ProgramFunction[],
  part: number,
  isSilent = true,
): string | undefined {
  const [number, ordinal] = part === 1 ? ["(1|one|a)", "first"] : ["(2|two|b)", "second"];
  const forPart = `(part|pt|star|task|puzzle|problem|solution|solve)${number}|^p${part}$|^(solve)?${ordinal}(part)?$`;
  const named = (pattern: string) =>
    functions
      .filter(({ name }) => new RegExp(pattern, "i").test(name.replace(/[_$]/g, "")))
      .toSorted(
        (a, b) => Number(b.isExported) - Number(a.isExported) || a.name.length - b.name.length,
      );
  const names = functions.map(({ name }) => name);
  const twinOf = (name: string) =>
    name.endsWith(String(part)) ? `${name.slice(0, -1)}${3 - part}` : "";
  const only = (some: ProgramFunction[]) => (isSilent && some.length === 1 ? some : []);
  return [
    ...named(`(${forPart})$`),
    ...functions.filter(({ name }) => names.includes(twinOf(name))),
    ...only(functions.filter(({ isExported }) => isExported)),
    ...named("^(solve|solution|default|main|run)$"),
    ...only(functions),
  ][0]?.name;
}
