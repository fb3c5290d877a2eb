// Steps that are pasted with no map or building: they are meant for the open board.

import { __examine, __readBareMoves, __writeSolution, Simulation } from "../../pkg/gridyard.js";
import { counted, grouped } from "../../text/words.ts";
import { attempt, describeProblem } from "../engine/problems.ts";
import { startOf } from "../engine/puzzles.ts";
import type { OpenPart } from "../play/board.ts";
import { ABOUT_SOLUTION } from "../play/notices.ts";
import type { PlayerModel } from "../play/player-model.ts";
import { passesFromItsStart, startOfText } from "./long-text.ts";
import type { Selection } from "./overlap.ts";
import { replaySolution } from "./sokoban.ts";

/** Another puzzle's input can be spelt as steps are: `R 4`. */
function isOtherPuzzle(pasted: string, { puzzle }: OpenPart): boolean {
  return (__examine(startOfText(pasted)).puzzle ?? puzzle.id) !== puzzle.id;
}

/** On a board with a goal, plays steps from the start. Says whether the text was steps. */
export function playSolution(player: PlayerModel, pasted: string): boolean {
  const openPart = player.session.openPart.value;
  if (!openPart?.info.hasGoal || player.session.problem.value) return false;
  if (isOtherPuzzle(pasted, openPart)) return false;
  if (!openPart.level) return playPlan(player, openPart, pasted);
  if (replaySolution(player, pasted)) return true;
  const moves = movesIn(pasted);
  if (moves === undefined) return false;
  if (!replaySolution(player, __writeSolution(openPart.text, moves)))
    complain(player, "This is no solution: every move is blocked.");
  return true;
}

/**
 * Adds steps to an input that holds its own: at the caret if that is among them, and otherwise at
 * their end. Says whether the text was steps.
 */
export function addSteps(player: PlayerModel, pasted: string, selection?: Selection): boolean {
  const { session, notices } = player;
  const openPart = session.openPart.value;
  if (!openPart?.info.capabilities.writeSteps || session.problem.value) return false;
  const moves = movesIn(pasted);
  if (moves === undefined || isOtherPuzzle(pasted, openPart)) return false;
  const [own, added] = [openPart.info.scriptLength, moves.replaceAll("\n", "").length];
  if (selection) {
    const { before, after } = selection;
    const [kept, spliced] = [countSteps(before + after), before + pasted + after];
    if (kept !== undefined && countSteps(spliced) === kept + added) {
      session.write(spliced, "pasted");
      return true;
    }
  }
  const below = (text: string) => `${text.trimEnd()}\n${own > 0 ? "" : "\n"}${moves}`;
  // Below a wrapping, such as the end of a string, steps would not be read.
  const isBare = countSteps(below(openPart.text)) === own + added;
  const clean = () => usingFresh(openPart.text, (it) => it.toInput(own)) ?? "";
  session.write(below(isBare ? openPart.text : clean()), "pasted");
  if (own > 0) {
    const text = `Added ${counted(added, openPart.puzzle.nouns.step)} after the input's ${grouped(own)}.`;
    const action = { label: "Take back", run: () => player.paused().skipToEdit(-1) };
    notices.notify({ topic: ABOUT_SOLUTION, text, action });
  }
  return true;
}

function playPlan(player: PlayerModel, { puzzle, text, info }: OpenPart, pasted: string): boolean {
  const steps = pasted.replace(/\r\n?/g, "\n");
  const trial = Simulation.open(startOf(puzzle.id, text, info.part));
  const problem = attempt(() => trial.queue(steps));
  const count = trial.length();
  trial.free();
  // A problem with a place is in the notation, and one without is a step against the rules.
  if (problem ? problem.line !== null : count === 0) return false;
  if (problem) complain(player, `This is no solution. ${describeProblem(problem)}`);
  else {
    player.paused().setEditing(false);
    player.session.restart();
    player.session.queue(steps, "played", "elsewhere");
    player.notices.dismiss(ABOUT_SOLUTION);
    player.playback.play("replay");
  }
  return true;
}

function complain({ notices }: PlayerModel, text: string): void {
  notices.notify({ topic: ABOUT_SOLUTION, text, isError: true });
}

function movesIn(text: string): string | undefined {
  let moves: string | undefined;
  const areMoves = passesFromItsStart(text, (it) => {
    moves = __readBareMoves(it);
    return moves !== undefined;
  });
  return areMoves ? moves : undefined;
}

const countSteps = (text: string) => usingFresh(text, (it) => it.length());

/** Gives nothing if the text is no input. */
function usingFresh<T>(text: string, use: (simulation: Simulation) => T): T | undefined {
  let result: T | undefined;
  attempt(() => {
    const simulation = Simulation.__openFresh(text, 1);
    result = use(simulation);
    simulation.free();
  });
  return result;
}
