// How a program was run and read, in one line.

import type { LineEndings } from "../../pkg/gridyard.js";
import type { Checked } from "./check.ts";
import { quoted } from "./hindrance-words.ts";

const ARGUMENTS = {
  text: "the input's text",
  lines: "the input's lines",
  grid: "the input's rows of characters",
  path: "the input's path",
};

export const describeEndings = ({ isCrlf, endsLastLine }: LineEndings) =>
  `${isCrlf ? "Windows" : "Unix"} line endings and ${endsLastLine ? "a" : "no"} last newline`;

export function describeSettled({ result, way, attempts }: Checked, main: string): string {
  const { conditions, printed } = result.conclusion.settled;
  const readFrom = attempts.find((it) => it.way === way && it.readFrom)?.readFrom;
  const answer = printed.find(({ isTaken }) => isTaken)?.answer;
  const words = way.args.map((word) => (/^\S+$/.test(word) ? word : `"${word}"`));
  const parts = [
    way.calls
      ? `Called ${quoted(way.calls.name)} of ${quoted(main)} with ${ARGUMENTS[way.calls.with]}`
      : `Ran ${quoted([main, ...words].join(" "))}`,
    !way.calls && readFrom && `input from ${readFrom}`,
    way.replacesExamples && "example files hold the input too",
    way.skipsAssertions && "assertions off",
    describeEndings(conditions.lineEndings),
    answer &&
      `answer read from a line such as ${quoted(answer.line)}${answer.stream === "errors" ? " on standard error" : ""}${answer.line === String(answer.value) ? "" : `, where it is ${answer.value}`}`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}
