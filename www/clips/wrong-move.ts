// A wrong move as pictures, whichever tool found it.

import type { NamedDoc } from "../model/engine/puzzles.ts";
import { type Kind, type Point, type Rect, type Scene, Simulation } from "../pkg/gridyard.js";

/** How many steps before the wrong one a clip can show. */
const LEAD_UP = 5;
/** Cells. */
const MOST_PRINTED = 100_000;

export interface Picture {
  /** In the puzzle's own signs. */
  rows: string[];
  /** The right run's at that step. It says what signs cannot, such as which way the robot faces. */
  scene: Scene;
}

export interface WrongMove {
  puzzle: Kind;
  message: string;
  step: number;
  /** The last step known to be right, which is not the one before if a trace skips steps. */
  lastAgreed: number;
  /** The boards that lead up to that step, and its own. */
  agreed: Picture[];
  /** Where many moves would have been right, it is the board before the move. */
  right: Picture;
  hasRightResult: boolean;
  theirs: Picture;
  /** These count from the pictures' corner. */
  marked: Point[];
  closeUp: Rect;
}

/** What a tool knows of the wrong move. `doc` has the right run. */
export interface Evidence extends Omit<WrongMove, "puzzle" | "agreed" | "right" | "theirs"> {
  doc: NamedDoc;
  right: string[];
  theirs: string[];
  /** The board after `lastAgreed` or an earlier step. `printed` is the engine's whole board. */
  agreedAt(step: number, printed: string | undefined): string[] | undefined;
}

export function wrongMoveOf({ doc, right, theirs, agreedAt, ...rest }: Evidence): WrongMove {
  const simulation = Simulation.open(doc);
  simulation.seek(rest.step);
  const { scene } = simulation.frame();
  const { width, height } = simulation.info().bounds;
  const agreed: Picture[] = [];
  for (let step = rest.lastAgreed; step >= 0 && agreed.length < LEAD_UP; step--) {
    simulation.seek(step);
    const rows = agreedAt(step, width * height <= MOST_PRINTED ? simulation.toText() : undefined);
    if (!rows) break;
    agreed.unshift({ rows, scene: simulation.frame().scene });
  }
  simulation.free();
  const pictures = { agreed, right: { rows: right, scene }, theirs: { rows: theirs, scene } };
  const message = rest.message.replaceAll("`", "");
  return { ...rest, ...pictures, message, puzzle: doc.puzzle };
}
