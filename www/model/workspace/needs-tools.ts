// What the starter cannot open by itself. Whatever it does open, the whole engine would open alike.

import { packIn } from "../documents/levels.ts";
import { PROGRAM_MARK } from "../documents/program-mark.ts";
import { engine, engines, type Simulation } from "../engine/instance.ts";
import { attempt } from "../engine/problems.ts";
import { puzzleNamed, startOf } from "../engine/puzzles.ts";
import type { OpenDocument } from "./open-document.ts";

/** Characters. The starter is built for size, and would be slow on a longer paste. */
const LONGEST_PASTE = 1_000_000;

const isRefused = (job: () => void) => !engines.whole && attempt(job) !== undefined;

const open = (text: string, puzzle: string | null | undefined): Simulation =>
  engine().Simulation.open(startOf(puzzleNamed(puzzle ?? "").id, text));

export const pasteNeedsTools = (text: string) =>
  text.length > LONGEST_PASTE || isRefused(() => engine().Simulation.__openFresh(text, 1).free());

export const linkNeedsTools = (link: string) =>
  link.includes(PROGRAM_MARK) ||
  isRefused(() => {
    const { text, puzzle, branch } = engine().decodeLink(link);
    if (branch || !packIn(text)) open(text, puzzle).free();
  });

/** One's own document may have earlier texts of any kind. */
export const documentNeedsTools = ({ origin, history }: OpenDocument) =>
  origin.value === "own" ||
  isRefused(() => open(history.shownText.value, history.version.value.puzzle).free());
