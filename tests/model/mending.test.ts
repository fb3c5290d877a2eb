// Cut or damage any input anywhere, and mend it as the error suggests, at the place that the page
// selects. The answers are then the clean ones, or there is an error: never other answers.

import { expect, test } from "vitest";
import { placeOfError } from "../../www/model/documents/error-place.ts";
import type { Selection } from "../../www/model/workspace/overlap.ts";
import type { Joins } from "../../www/model/workspace/pasted-text.ts";
import { __examine, solve } from "../../www/pkg/gridyard.js";
import { openTab, type Tab } from "./support/browser.ts";
import { BUILDING, FULL_A, FULL_B, read } from "./support/inputs.ts";
import { random } from "./support/random.ts";

/** An input is harmed at this many places. `PLACES=400 npx vitest run mending` tries more. */
const PLACES = Number(process.env.PLACES ?? 15);
const ERROR = "an error";
const example = (puzzle: string, name: string) =>
  read(`../crate/puzzles/${puzzle}/examples/${name}.txt`);
const clean = (name: string) => read(`cases/clean/${name}.txt`);
const MAP = "#######\n#..O..#\n#.O.#.#\n#.@O..#\n#.....#\n#######\n\n>^<v\n>>^\n";

/** Each with another input of its puzzle, which is as wide if it is a map. */
const INPUTS: [name: string, text: string, other: string][] = [
  ["a warehouse", MAP, MAP.replace("..O", "O..")],
  ["a warehouse of containers", "########\n#.[]...#\n#..[]@.#\n#......#\n########\n\n<<^\n", MAP],
  ["a full warehouse", FULL_A, FULL_B],
  [
    "a cave",
    "497,5 -> 497,12 -> 502,12\n494,15 -> 507,15\n494,15 -> 507,15\n505,9\n",
    "499,15 -> 499,12\n497,7 -> 501,7\n",
  ],
  ["a full cave", clean("sand-full-2"), clean("sand-full-1")],
  ["a building", example("elevator", "three-pairs"), clean("elevator-chip-on-top")],
  ["a diagram", BUILDING, BUILDING.replace("F3\nF2 boronG", "F3 boronG\nF2")],
  ["a square map", "..#..\n....#\n.....\n..^..\n...#.\n", ".#...\n.^..#\n.....\n.....\n#....\n"],
  ["a tall map", "....\n....\n.#..\n...#\n.^..\n....\n", ".#..\n.^.#\n....\n"],
  ["a full map", example("guard", "night-shift"), example("guard", "spiral")],
];

interface Harm {
  text: string;
  /** What belongs where the harm is. */
  lost: string;
  /** The same, from a user who copies a line that is there already. */
  overlapping?: string;
}

/** The last whole line, and any piece of one after it. */
const lastLines = (text: string) => /[^\n]+\n+[^\n]*$/.exec(text)?.[0] ?? "";

const HARMS: Record<string, (before: string, after: string) => Harm> = {
  cut: (before, after) => ({ text: before, lost: after }),
  "cut, with a newline": (before, after) => ({ text: `${before}\n`, lost: after }),
  "cut, with an ellipsis": (before, after) => ({
    text: `${before}…`,
    lost: after,
    overlapping: lastLines(before) + after,
  }),
  "cut, with a mark below": (before, after) => ({
    text: `${before.replace(/\n?$/, "\n")}[Message clipped]\n`,
    lost: after,
  }),
  "cut at the top": (before, after) => ({ text: `[...]\n${after}`, lost: before }),
  "without its first lines": (before, after) => {
    const start = before.lastIndexOf("\n") + 1;
    return { text: before.slice(start) + after, lost: before.slice(0, start) };
  },
  "short of a line's end": (before, after) => {
    const [lost = ""] = before.endsWith("\n") ? [] : after.split("\n");
    return { text: before + after.slice(lost.length), lost };
  },
  "with a wrong character": (before, after) => ({
    text: `${before}?${after.slice(1)}`,
    lost: after.slice(0, 1),
  }),
};

/** Most mends end in the same few texts. */
const outcomes = new Map<string, string>();

function outcomeOf(text: string): string {
  const known = outcomes.get(text);
  if (known) return known;
  const solved = solve(text);
  const outcome = "error" in solved ? ERROR : `${solved.puzzle} ${solved.part1} ${solved.part2}`;
  outcomes.set(text, outcome);
  return outcome;
}

const outcomeIn = (tab: Tab) => (tab.intake.problem.value ? ERROR : outcomeOf(tab.text));

/** Answers any question truthfully. */
function paste(tab: Tab, text: string, at: Selection | undefined, truth: "input" | keyof Joins) {
  tab.intake.paste(text, at);
  if (tab.intake.question.value) tab.intake.takePasteAs(truth);
}

/** Many cuts fall between two lines, so a sample has more than its share of those. */
function placesIn(text: string): number[] {
  if (text.length <= PLACES) return Array.from(text, (_, at) => at).slice(1);
  const { below } = random(text.length);
  const sample = Array.from({ length: PLACES }, (_, index) => {
    const at = 1 + below(text.length - 1);
    return index % 3 === 0 ? text.lastIndexOf("\n", at) + 1 || at : at;
  });
  const belowMap = text.indexOf("\n\n") + 2;
  return belowMap > 1 ? [...sample, belowMap] : sample;
}

test.for(INPUTS)("%s never gets other answers by being mended", async ([, whole, other]) => {
  const [right, otherRight] = [outcomeOf(whole), outcomeOf(other)];
  expect(new Set([right, otherRight, ERROR]).size).toBe(3);
  const faults: string[] = [];
  let refused = 0;
  for (const at of placesIn(whole)) {
    const tab = await openTab();
    for (const [harm, apply] of Object.entries(HARMS)) {
      const { text, lost, overlapping } = apply(whole.slice(0, at), whole.slice(at));
      tab.intake.pasteWhole(text);
      const { id } = tab.document;
      const problem = tab.intake.problem.value;
      // No reader can see a loss that leaves valid text.
      if (!problem) continue;
      refused++;
      const versionId = tab.document.history.version.value.id;
      // With no place to select, the caret stays where the paste left it.
      const { start = text.length, end = text.length } = placeOfError(text, problem) ?? {};
      const caret = { before: text.slice(0, start), after: text.slice(end) };
      const row = (problem.line ?? 1) - 1;
      const lines = text.split("\n");
      const aroundLine = {
        before: lines
          .slice(0, row)
          .map((line) => `${line}\n`)
          .join(""),
        after: lines
          .slice(row + 1)
          .map((line) => `\n${line}`)
          .join(""),
      };
      // What a cut took is sure to join the text, unless the floor before it passes for an ellipsis.
      const mended = harm === "cut" && !text.endsWith("...") ? [right] : [right, ERROR];
      const side = harm === "without its first lines" ? "above" : "atCaret";
      // A scrap that is no puzzle's asks for a whole input, which its lost top may be.
      if (side === "above" && !__examine(text).puzzle) mended.push(outcomeOf(lost));
      const mends: [string, string[], () => void][] = [
        ["paste it again", [right], () => paste(tab, whole, caret, "input")],
        [
          "paste it with CRLF",
          [right],
          () => paste(tab, whole.replaceAll("\n", "\r\n"), caret, "input"),
        ],
        ["paste it outside the box", [right], () => paste(tab, whole, undefined, "input")],
        ["paste another input", [otherRight], () => paste(tab, other, caret, "input")],
        ["paste what is lost", mended, () => paste(tab, lost, caret, side)],
        // What does not mend the text is a document of its own.
        [
          "paste what is lost outside the box",
          [...mended, outcomeOf(lost)],
          () => paste(tab, lost, undefined, side),
        ],
      ];
      // Nobody types the top of a text at its end.
      if (side === "atCaret" || start === 0)
        mends.push([
          "type what is lost",
          mended,
          () => tab.intake.type(caret.before + lost + caret.after),
        ]);
      if (overlapping && overlapping !== lost)
        mends.push([
          "paste too much",
          [right, ERROR],
          () => paste(tab, overlapping, caret, "once"),
        ]);
      if (
        lines.length === whole.split("\n").length &&
        !harm.startsWith("cut") &&
        side === "atCaret"
      ) {
        const line = whole.split("\n")[row] ?? "";
        mends.push([
          "paste the line",
          [right, ERROR],
          () => paste(tab, line, aroundLine, "atCaret"),
        ]);
      }
      for (const [mend, allowed, perform] of mends) {
        await tab.workspace.resume(id);
        tab.session.restoreVersion(versionId);
        perform();
        const outcome = outcomeIn(tab);
        const near = JSON.stringify(`${caret.before.slice(-20)}‸${caret.after.slice(0, 12)}`);
        if (!allowed.includes(outcome))
          faults.push(`${harm} at ${at}, ${near}, ${mend}: ${outcome}`);
      }
    }
    tab.close();
  }
  expect(faults).toEqual([]);
  expect(refused).toBeGreaterThan(placesIn(whole).length * 2);
});
