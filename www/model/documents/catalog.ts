// The levels and examples that ship with the page.

import index from "../../../gallery/index.json";
import { allPuzzles, type NamedDoc, recognise, startOf } from "../engine/puzzles.ts";

const LEVEL_TEXTS = import.meta.glob<string>("../../../gallery/levels/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface CatalogEntry {
  /** A level's best result is kept under this. */
  id: string;
  title: string;
  blurb: string;
  /** Only a level has one. */
  par?: number | undefined;
  doc: NamedDoc;
}

interface Catalog {
  levels: CatalogEntry[];
  examples: CatalogEntry[];
}

let built: Catalog | undefined;

/** Needs the engine, so it is built on first use. */
export function catalog(): Catalog {
  built ??= {
    levels: index.map(({ file, title, blurb, par }, number) => {
      const text = LEVEL_TEXTS[`../../../gallery/${file}`] ?? "";
      const doc = startOf(recognise(text), text);
      return { id: file, title: `${number + 1}. ${title}`, blurb, par, doc };
    }),
    examples: allPuzzles().flatMap(({ id, examples }) =>
      examples.map(({ name, title, blurb, text, part }) => ({
        id: `${id}/${name}`,
        title,
        blurb,
        doc: startOf(id, text, part),
      })),
    ),
  };
  return built;
}

/** By content, so that a level is still itself when it arrives in a link. */
export function entryWithText(text: string | undefined): CatalogEntry | undefined {
  const { levels, examples } = catalog();
  return [...levels, ...examples].find(({ doc }) => doc.text === text);
}

export function firstLevel(): CatalogEntry {
  const [level] = catalog().levels;
  if (!level) throw new Error("the gallery has no level");
  return level;
}

export function levelAfter(entry: CatalogEntry | undefined): CatalogEntry | undefined {
  const { levels } = catalog();
  return entry && levels.includes(entry) ? levels[levels.indexOf(entry) + 1] : undefined;
}
