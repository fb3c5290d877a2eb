// What goes to and from other Sokoban programs, besides collections: solutions, and single levels.

import { __readSolution, __writeSolution, __writeXsb } from "../../pkg/gridyard.js";
import { counted } from "../../text/words.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import type { Board } from "../play/board.ts";
import { ABOUT_SOLUTION } from "../play/notices.ts";
import type { PlayerModel } from "../play/player-model.ts";
import type { Copy } from "./sharing.ts";

/**
 * Plays a LURD solution from the start of the level on the board, and says what came of it.
 * Returns false, and does nothing, if the text is not one or there is no level to play.
 */
export function replaySolution(player: PlayerModel, text: string): boolean {
  const { session, notices, playback } = player;
  const setup = session.setup.value;
  if (!setup?.level || session.problem.value) return false;
  let isSolution = true;
  const problem = attempt(() => {
    const replay = __readSolution(setup.text, text);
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
  if (problem)
    notices.notify({ topic: ABOUT_SOLUTION, text: describeProblem(problem), isError: true });
  return isSolution;
}

export function levelAsXsb(level: string): Copy {
  let text = "";
  const problem = attempt(() => {
    text = __writeXsb(level);
  });
  return problem ? { refusal: describeProblem(problem) } : { text, what: "the level as XSB" };
}

/** Up to the win, or else every move on the timeline. */
export function movesAsLurd({ setup, frame, position, length }: Board): Copy {
  const moves = setup.simulation.labels(0, frame.won ? position : length).join("");
  const text = __writeSolution(setup.text, moves);
  if (!text) return { refusal: "There are no moves to copy yet." };
  const count = counted(text.length, "move");
  return { text, what: frame.won ? `the solution, ${count}, as LURD` : `${count} as LURD` };
}
