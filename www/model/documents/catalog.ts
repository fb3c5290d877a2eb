// The chapters and examples that ship with the page.

import { allPuzzles, startOf } from "../engine/puzzles.ts";
import { type Entry, type Level, type Pack, readPack } from "./levels.ts";

const CHAPTER_TEXTS = import.meta.glob<string>("../../../gallery/chapters/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

interface Catalog {
  chapters: Pack[];
  levels: Level[];
}

let built: Catalog | undefined;

/** Needs the engine, so it is built on first use. */
export function catalog(): Catalog {
  built ??= readChapters();
  return built;
}

function readChapters(): Catalog {
  const [chapters, levels]: [Pack[], Level[]] = [[], []];
  const paths = Object.keys(CHAPTER_TEXTS).sort(new Intl.Collator("en", { numeric: true }).compare);
  for (const path of paths) {
    const placing = { chapter: chapters.length + 1, levelsBefore: levels.length };
    const pack = readPack(path.replace(/.*\//, ""), CHAPTER_TEXTS[path] ?? "", placing);
    if (!pack) throw new Error(`${path} is no pack`);
    chapters.push(pack);
    levels.push(...pack.levels);
  }
  return { chapters, levels };
}

export function examples(): Entry[] {
  return allPuzzles().flatMap(({ id, examples }) =>
    examples.map(({ name, title, blurb, text, part }) => ({
      id: `${id}/${name}`,
      title,
      blurb,
      doc: startOf(id, text, part),
    })),
  );
}

/** By identity, so that a level is still itself when it arrives in a link. */
export const chapterLevel = (id: string | undefined) =>
  id === undefined ? undefined : catalog().levels.find((level) => level.id === id);

export const exampleWithText = (text: string | undefined) =>
  examples().find(({ doc }) => doc.text === text);

export function firstLevel(): Level {
  const [level] = catalog().levels;
  if (!level) throw new Error("the gallery has no level");
  return level;
}

export const chapterAfter = ({ chapter }: Pack) =>
  chapter === undefined ? undefined : catalog().chapters[chapter];
