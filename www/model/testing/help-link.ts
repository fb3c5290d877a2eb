// A link that asks for help: the failing input, and perhaps the program as it was tested.

import { isLibrary } from "../../runner/paths.ts";
import type { Draft } from "../documents/program.ts";
import { puzzleNamed, startOf } from "../engine/puzzles.ts";
import { fragmentFor, LONGEST_LINK, programSuffix } from "../workspace/sharing.ts";
import type { Finding } from "./finding.ts";
import { programOf, textOf } from "./project.ts";

const MOST_NAMED = 8;
const LIST = new Intl.ListFormat("en-GB");

/** With no `draft`, it has no code. It has no `fragment` if it would be too long. */
export function helpLink(finding: Finding, draft?: Draft) {
  const { puzzle, part, failing = "", isOwnInput, tested } = finding;
  const input = isOwnInput ? "your own puzzle input" : "the failing input";
  const { id } = puzzleNamed(puzzle);
  const files = tested.files.map(({ path, text }) => ({
    path,
    text: (isLibrary(path) && textOf(draft?.helpers ?? [], path)) || text,
  }));
  const program = draft && { ...programOf({ main: tested.main, files }), choices: draft.choices };
  const start = fragmentFor(startOf(id, failing, part));
  const whole = start && start + (program ? programSuffix(program, id) : "");
  const names = files.slice(0, MOST_NAMED).map(({ path }) => path);
  const contents = [
    input,
    ...names,
    ...(files.length > MOST_NAMED ? [`${files.length - MOST_NAMED} more files`] : []),
    ...(program?.choices?.arguments ? ["your arguments"] : []),
  ];
  return {
    fragment: whole && whole.length <= LONGEST_LINK ? whole : undefined,
    contents: program ? LIST.format(contents) : `${input}, and none of your code`,
  };
}
