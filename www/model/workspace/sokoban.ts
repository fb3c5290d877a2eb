// What goes to and from other Sokoban programs, besides collections: solutions, and single levels.

import { __readSolution, __writeSolution, __writeXsb } from "../../pkg/gridyard.js";
import { counted, grouped } from "../../text/words.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import type { Board } from "../play/board.ts";
import { ABOUT_SOLUTION } from "../play/notices.ts";
import type { PlayerModel } from "../play/player-model.ts";
import type { Copy } from "./sharing.ts";

/** What a sentence or a program puts around a solution. */
const OPENING = /^["'`“‘[]{1,3}/;
const CLOSING = /["'`”’\].,;!]{1,4}$/;
/** Enough of a text to tell whether it is meant as LURD. */
const SAMPLE_LENGTH = 2000;
const LABEL = /^solution[^\n]*:/i;
const STRAY = /[^lurd\d\s()]/giu;
/** A text with fewer letters of LURD than this for each stray character is something else. */
const LETTERS_PER_STRAY = 6;

/** Spares the engine a long text whose start has many signs that no solution has. */
function mayBeLurd(text: string): boolean {
  const strays = text.slice(0, SAMPLE_LENGTH).match(STRAY) ?? [];
  return strays.length < SAMPLE_LENGTH / LETTERS_PER_STRAY;
}

/** Names the first character that keeps a text from being LURD, if it nearly is. */
function strayIn(text: string): string | undefined {
  const signs = text.replace(LABEL, "").trim();
  const sample = signs.slice(0, SAMPLE_LENGTH);
  const [strays, letters] = [sample.match(STRAY) ?? [], sample.match(/[lurd]/gi) ?? []];
  const at = signs.search(STRAY);
  if (at < 0 || letters.length < LETTERS_PER_STRAY * Math.max(strays.length, 1)) return undefined;
  const [stray] = signs.slice(at, at + 2);
  return `That looks like a LURD solution, but character ${grouped(at + 1)} is \`${stray}\`. Its moves can only be l, u, r and d.`;
}

/**
 * Plays a LURD solution from the start of the level on the board, and says what came of it.
 * Returns false, and does nothing, if the text is not one or there is no level to play.
 */
export function replaySolution(player: PlayerModel, pasted: string): boolean {
  const { session, notices, playback } = player;
  const openPart = session.openPart.value;
  if (!openPart?.level || session.problem.value) return false;
  const text = pasted.trim().replace(OPENING, "").replace(CLOSING, "");
  let isSolution = true;
  const problem = attempt(() => {
    const replay = mayBeLurd(text) ? __readSolution(openPart.text, text) : undefined;
    isSolution = replay !== undefined;
    if (!replay) return;
    if (replay.moves) {
      player.paused().setEditing(false);
      session.restart();
      session.queue(replay.moves, "played", "elsewhere");
      playback.play("replay");
    }
    notices.notify({ topic: ABOUT_SOLUTION, text: replay.verdict, isError: !replay.won });
  });
  const complaint = problem ? describeProblem(problem) : isSolution ? undefined : strayIn(text);
  if (complaint) notices.notify({ topic: ABOUT_SOLUTION, text: complaint, isError: true });
  return isSolution || complaint !== undefined;
}

export function levelAsXsb(level: string): Copy {
  let text = "";
  const problem = attempt(() => {
    text = __writeXsb(level);
  });
  return problem ? { refusal: describeProblem(problem) } : { text, what: "the level as XSB" };
}

/** Up to the win, or else every move on the timeline. */
export function movesAsLurd({ openPart, frame, position, length }: Board): Copy {
  const moves = openPart.simulation.labels(0, frame.won ? position : length).join("");
  const text = __writeSolution(openPart.text, moves);
  if (!text) return { refusal: "There are no moves to copy yet." };
  const count = counted(text.length, "move");
  return { text, what: frame.won ? `the solution, ${count}, as LURD` : `${count} as LURD` };
}
