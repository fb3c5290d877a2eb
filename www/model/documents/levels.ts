// Levels and packs, as the page lists them. Our own chapters are packs like any other.

import type { BadLevel, PackLevel, Pack as PackRecord } from "../../pkg/gridyard.js";
import { type Engine, engine } from "../engine/instance.ts";
import { type NamedDoc, startOf } from "../engine/puzzles.ts";

/** The puzzle that has levels. */
export const LEVEL_PUZZLE = "warehouse";
/** In place of a puzzle's name, this marks a document whose text is a pack. */
export const PACK = "pack";
/** A longer text is not read again just to find its title. */
const LONGEST_TITLED = 100_000;
const NUMBERING = /^(?:level\s*)?#?(\d+)(?:$|[.:]\s+|\s+(?=['"(-]))/i;

/** What a card in the gallery opens. */
export interface Entry {
  /** A level's is its identity, under which its best result is kept. */
  id: string;
  title: string;
  blurb: string;
  doc: NamedDoc;
}

export interface Level extends Entry {
  /** Its place in the pack, from 1. */
  number: number;
  /** The number on its card, which runs on through our chapters. */
  label: number;
  header: PackLevel;
  pack: Pack;
}

export interface Pack {
  /** The id of its document, or a chapter's file name. */
  id: string;
  /** From 1. Only the par of a chapter's level is known to be right. */
  chapter: number | undefined;
  title: string;
  record: PackRecord;
  text: string;
  levels: Level[];
  problems: BadLevel[];
}

interface Placing {
  chapter?: number;
  levelsBefore?: number;
  /** For a pack that has no title of its own. */
  name?: string;
}

let lastPack: { text: string; record: PackRecord } | undefined;

/** Opening or saving a pack asks several times, so the last one is kept. */
export function packIn(text: string, isSaved = false): PackRecord | undefined {
  const record = text === lastPack?.text ? lastPack.record : engine().__readPack(text, isSaved);
  if (record) lastPack = { text, record };
  return record ?? undefined;
}

/** For a text that has been taken, whatever its size. Gives nothing if it is no pack. */
export function readPack(id: string, text: string, placing: Placing = {}): Pack | undefined {
  const record = packIn(text, true);
  if (!record) return undefined;
  const { chapter, levelsBefore = 0, name } = placing;
  const title = record.title || name || "Untitled pack";
  const pack: Pack = { id, chapter, title, record, text, levels: [], problems: [] };
  for (const [index, header] of record.levels.entries()) {
    const [number, label] = [index + 1, levelsBefore + index + 1];
    if ("problem" in header) pack.problems.push(header);
    else pack.levels.push({ ...entryOf(header, label), number, label, header, pack });
  }
  return pack;
}

function entryOf({ id, title, about, text }: PackLevel, label: number): Entry {
  // A collection may number its own titles.
  const name = title?.replace(NUMBERING, (all, number) => (Number(number) === label ? "" : all));
  return {
    id,
    title: name ? `${label}. ${name}` : `Level ${label}`,
    blurb: about ?? "",
    doc: startOf(LEVEL_PUZZLE, text),
  };
}

export const levelAfter = ({ pack, number }: Level) => pack.levels.find((it) => it.number > number);

/** Finds a level again in a pack that may have changed. `number` chooses between twins. */
export function levelAt(pack: Pack | undefined, id: string | undefined, number?: number) {
  const twins = pack?.levels.filter((level) => level.id === id);
  return twins?.find((level) => level.number === number) ?? twins?.[0];
}

export function withoutMoves({ text }: PackLevel): string {
  const simulation = engine().Simulation.open(startOf(LEVEL_PUZZLE, text));
  const challenge = simulation.toInput(0) ?? text;
  simulation.free();
  return challenge;
}

let lastRead: { text: string; reader: Engine; header: PackLevel | undefined } | undefined;

/** The header and identity of a text that is a level. Each step of play asks, so the last is kept. */
export function headerIn(text: string | undefined, puzzle: string | null): PackLevel | undefined {
  if (text === undefined || puzzle !== LEVEL_PUZZLE || text.length > LONGEST_TITLED)
    return undefined;
  const reader = engine();
  if (text !== lastRead?.text || reader !== lastRead.reader)
    lastRead = { text, reader, header: reader.__levelHeader(text) ?? undefined };
  return lastRead.header;
}
