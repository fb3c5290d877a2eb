// What is on the board, read out of the engine once for each change.

import type {
  Branch,
  Frame,
  Info,
  Kind,
  PackLevel,
  PuzzleDescription,
} from "../../pkg/gridyard.js";
import { LEVEL_PUZZLE } from "../documents/levels.ts";
import type { Help, Play } from "../documents/records.ts";
import { engine, generation, type Simulation } from "../engine/instance.ts";
import { type NamedDoc, puzzleNamed, startOf } from "../engine/puzzles.ts";

/** How many steps on each side of the present one have their labels read. */
export const LABELLED_STEPS = 15;

/** One part of one text, open in the engine. It stays the same object throughout play. */
export class OpenPart {
  readonly info: Info;
  /** Only a level has one. */
  readonly level: PackLevel | undefined;
  /** The play that has been put on the timeline. */
  play: Play | undefined;
  private generation = generation.peek();

  /** Throws if the engine refuses the text. */
  constructor(
    puzzle: Kind,
    readonly text: string,
    private askedPart: number,
    readonly simulation: Simulation = engine().Simulation.open(startOf(puzzle, text, askedPart)),
  ) {
    this.info = this.simulation.info();
    const isLevel = this.info.hasGoal && puzzle === LEVEL_PUZZLE;
    this.level = (isLevel && engine().__levelHeader(text)) || undefined;
  }

  /** For a text that has just arrived, which must be of `expected` if that is given. */
  static ofFreshText(text: string, part: number, expected?: Kind): OpenPart {
    const simulation = engine().Simulation.__openFresh(text, part, expected);
    return new OpenPart(simulation.info().puzzle, text, part, simulation);
  }

  get puzzle(): PuzzleDescription {
    return puzzleNamed(this.info.puzzle);
  }

  /** Whether play in one part is play in the other. */
  get sharesSteps(): boolean {
    return this.info.partsShareSteps || !this.info.hasBothParts;
  }

  matches(puzzle: string | null, text: string, part: number): boolean {
    const isAlive = this.generation === generation.peek();
    return isAlive && puzzle === this.puzzle.id && part === this.askedPart && text === this.text;
  }

  playAmong(plays: Play[]): Play | undefined {
    return plays.find(({ part }) => this.sharesSteps || part === this.info.part);
  }

  /** Throws, and leaves the timeline alone, if the rules refuse the play. */
  load(play: Play): void {
    this.simulation.seek(play.branch.from);
    this.simulation.queue(play.branch.actions);
    this.play = play;
  }

  free(): void {
    if (this.generation === generation.peek()) this.simulation.free();
  }
}

/** How the board came to its step from the one shown before. */
export interface Arrival {
  from: number;
  /** What the player did, if the step was by hand. */
  action?: string;
}

export interface Board {
  openPart: OpenPart;
  branch: Branch | null;
  help: Help | null;
  position: number;
  length: number;
  score: number;
  frame: Frame;
  /** The labels of the actions from step `start` on. */
  nearby: { start: number; labels: string[] };
  /** Absent when the text or the part has only just been opened. */
  arrival: Arrival | undefined;
}

export function readBoard(openPart: OpenPart, arrival: Arrival | undefined): Board {
  const { simulation, play } = openPart;
  const position = simulation.position();
  const start = Math.max(position - LABELLED_STEPS, 0);
  return {
    openPart,
    branch: play?.branch ?? null,
    help: play?.help ?? null,
    position,
    length: simulation.length(),
    score: simulation.score(),
    frame: simulation.frame(),
    nearby: { start, labels: simulation.labels(start, position + LABELLED_STEPS) },
    arrival,
  };
}

export function docOf({ openPart, branch, position }: Board): NamedDoc {
  return {
    puzzle: openPart.puzzle.id,
    text: openPart.text,
    part: openPart.info.part,
    branch,
    position,
  };
}

/** Whether the timeline starts with steps that came in the text. */
const hasOwnSteps = ({ branch, openPart }: Board) =>
  (branch?.from ?? openPart.info.scriptLength) > 0;

/** Who else played any of the steps so far. */
export function helperOf(board: Board): Help["by"] | undefined {
  const { help, position } = board;
  if (help && help.from < position) return help.by;
  return position > 0 && hasOwnSteps(board) ? "elsewhere" : undefined;
}

/** Whether any step on the timeline, played or still to come, is not the player's own. */
export const isReplay = (board: Board) =>
  board.length > 0 && (board.help !== null || hasOwnSteps(board));

export const isLevelWon = ({ openPart, frame }: Board) => openPart.level !== undefined && frame.won;

/** A level that is not won, with nobody else's steps still to come. */
export const isBeingPlayed = (board: Board) =>
  board.openPart.level !== undefined &&
  !board.frame.won &&
  !(isReplay(board) && board.position < board.length);

export const hasPushed = ({ frame: { scene } }: Board) => "pushed" in scene && scene.pushed;

export const pushesOf = ({ frame: { scene } }: Board) => ("pushes" in scene ? scene.pushes : 0);

export const isBlocked = ({ scene }: Frame) => "wall" in scene && scene.wall !== null;
