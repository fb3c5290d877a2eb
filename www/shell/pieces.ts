// The gallery's levels and examples, which ship inside the page.

import index from "../../gallery/index.json";
import type { Doc, Kind } from "../pkg/gridyard.js";
import { freshDoc } from "./session.ts";

const TEXTS = import.meta.glob<string>("../../gallery/*/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface Piece {
  /** `levels`, or the puzzle's name. */
  folder: string;
  title: string;
  blurb: string;
  par: number | undefined;
  doc: Doc;
  file: string;
}

interface Listing {
  file: string;
  title: string;
  blurb: string;
  par?: number | undefined;
  part?: number | undefined;
}

export const PIECES: Piece[] = index.map(({ file, title, blurb, par, part }: Listing) => {
  const doc = freshDoc(TEXTS[`../../gallery/${file}`] ?? "", part);
  return { folder: file.replace(/\/.*/, ""), file, title, blurb, par, doc };
});

export const LEVELS = PIECES.filter(({ folder }) => folder === "levels");

/** By content, so a level is still itself when it arrives in a link. */
export const pieceWith = (text: string) => PIECES.find(({ doc }) => doc.text === text);

export function firstIn(folder: Kind | "levels"): Doc {
  const piece = PIECES.find((it) => it.folder === folder);
  if (!piece) throw new Error(`the gallery has nothing in ${folder}`);
  return piece.doc;
}

export function titleOf(piece: Piece): string {
  const number = LEVELS.indexOf(piece) + 1;
  return number > 0 ? `${number}. ${piece.title}` : piece.title;
}
