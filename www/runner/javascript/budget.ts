// When a recording has had enough. python/gridyard_harness/budget.py does the same.

import type { Observation } from "../protocol.ts";
import {
  EVENTS_AFTER_ANSWER,
  FEW_TURNS,
  LONGEST_RECORDING,
  LONGEST_VALUE,
  MOST_EVENTS,
  MOST_PARTS,
  MOST_PARTS_IN_A_ROW,
  MOST_TURNS,
  RARE_RUNS,
  SKIMMING_SHARE,
  TIME_AFTER_ANSWER,
} from "../recording-limits.ts";
import { now } from "../worker/output.ts";

export class Budget {
  /** Whether a limit came before the answer. */
  hasRunOut = false;
  private mostTurns = MOST_TURNS;
  /** Since a new line last ran: the turns at each site, and how many parts there were then. */
  private turns = new Map<number, number>();
  private partsBefore = 0;
  private mostPartsInARow: number;
  private deadline: number;
  private lastEvent: number;
  private mostParts: number;
  private maySkim: boolean;
  private lastWords: string | undefined;
  /** The end of what the program has printed. */
  private printed = "";

  constructor(observation: Observation) {
    const { share = 1 } = observation;
    this.deadline = now() + (observation.focus?.timeLimit ?? share * LONGEST_RECORDING);
    this.mostParts = Math.max(share, 1) * MOST_PARTS;
    this.lastEvent = observation.kind === "views" ? observation.to : share * MOST_EVENTS;
    this.mostPartsInARow = share * MOST_PARTS_IN_A_ROW;
    this.maySkim = observation.kind === "variables" && !observation.focus;
    this.lastWords = observation.kind === "variables" ? observation.lastWords : undefined;
  }

  noteNewLine(parts: number): void {
    this.turns.clear();
    this.partsBefore = parts;
  }

  /** Counts a turn of a loop or a function, if there is room for it. */
  takeTurn(site: number, parts: number): boolean {
    const turns = this.turns.get(site) ?? 0;
    if (turns >= this.mostTurns || this.isHeavy(parts)) return false;
    this.turns.set(site, turns + 1);
    return true;
  }

  /** Whether a statement that has run this often is recorded even in a turn that is not. */
  isRare(runs: number, parts: number): boolean {
    return runs <= RARE_RUNS && (runs <= FEW_TURNS || !(this.hasRunOut || this.isHeavy(parts)));
  }

  private isHeavy(parts: number): boolean {
    return parts > this.partsBefore + this.mostPartsInARow;
  }

  notePrint(text: string, events: number): void {
    this.printed = this.printed.slice(-LONGEST_VALUE) + text;
    if (!this.lastWords || !this.printed.includes(this.lastWords)) return;
    [this.lastWords, this.maySkim] = [undefined, false];
    this.lastEvent = events + EVENTS_AFTER_ANSWER;
    this.deadline = now() + TIME_AFTER_ANSWER;
  }

  isSpent(events: number, parts: number): boolean {
    if (events <= this.lastEvent && parts <= this.mostParts && now() <= this.deadline) return false;
    if (!this.maySkim) return true;
    [this.maySkim, this.hasRunOut] = [false, true];
    this.mostTurns = FEW_TURNS;
    this.lastEvent = events + SKIMMING_SHARE * MOST_EVENTS;
    this.mostParts = parts + SKIMMING_SHARE * MOST_PARTS;
    this.deadline = now() + SKIMMING_SHARE * LONGEST_RECORDING;
    return false;
  }
}
