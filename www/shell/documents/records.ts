// The best result for each level.

import type { Piece } from "../pieces.ts";
import { read, write } from "./storage.ts";

const unsaved = new Map<string, number>();
const keyOf = (level: Piece) => `best.${level.file}`;

export function bestFor(level: Piece): number | undefined {
  return unsaved.get(level.file) ?? (Number(read(keyOf(level))) || undefined);
}

export function recordWin(level: Piece, moves: number): void {
  if (moves >= (bestFor(level) ?? Number.POSITIVE_INFINITY)) return;
  if (write(keyOf(level), String(moves))) unsaved.set(level.file, moves);
}
