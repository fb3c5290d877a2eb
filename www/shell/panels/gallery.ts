// The gallery: one's own documents, the levels, and examples of each puzzle.

import { type Doc, Simulation } from "../../pkg/gridyard.js";
import { KINDS, VIEWS } from "../../puzzles/index.ts";
import { bestFor } from "../documents/records.ts";
import { type Entry, titleFor } from "../documents/shelf.ts";
import type { Workspace } from "../documents/workspace.ts";
import { byId, make, onClick } from "../dom.ts";
import { PIECES, type Piece, pieceWith, titleOf } from "../pieces.ts";
import { pictureOf } from "../stage/still.ts";
import { focusBoard } from "../stage/transport.ts";
import { grouped } from "../words.ts";
import { closeDialog, openDialog } from "./dialogs.ts";

/** A longer text is not worth opening for a thumbnail. */
const LONGEST_PICTURED = 100_000;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function setUpGallery(workspace: Workspace): void {
  const card = (
    doc: Doc,
    [title = "", blurb = "", record]: (string | undefined)[],
    open: () => void,
  ) => {
    const onclick = () => {
      closeDialog("gallery-dialog");
      open();
      scrollTo(0, 0);
      focusBoard();
    };
    const lines = [make("span", {}, title), make("small", {}, blurb)];
    if (record) lines.push(make("small", { className: "record" }, record));
    return make("button", { type: "button", className: "card", onclick }, thumbnail(doc), ...lines);
  };

  const pieceCard = (piece: Piece) =>
    card(piece.doc, [titleOf(piece), piece.blurb, recordOf(piece)], () =>
      workspace.open(piece.doc, "seen"),
    );

  const entryCard = (entry: Entry) => {
    const piece = pieceWith(entry.doc.text);
    const title = piece?.title ?? titleFor(entry.standing, new VIEWS[entry.puzzle]().nouns.input);
    return card(
      entry.doc,
      [title, DATE.format(entry.savedAt), `Step ${grouped(entry.doc.position)}`],
      () => workspace.resume(entry),
    );
  };

  const section = (title: string, cards: HTMLElement[]) =>
    cards.length > 0 ? [make("h3", {}, title), make("div", { className: "cards" }, ...cards)] : [];
  const cardsIn = (folder: string) =>
    PIECES.filter((piece) => piece.folder === folder).map(pieceCard);

  onClick("open-gallery", () => {
    workspace.flush();
    const entries = workspace.shelf.list();
    const withStanding = (wanted: string) =>
      entries.filter(({ standing }) => standing === wanted).map(entryCard);
    byId("gallery").replaceChildren(
      ...section("Your documents", withStanding("own")),
      ...section("Levels", cardsIn("levels")),
      ...KINDS.flatMap((kind) => section(new VIEWS[kind]().title, cardsIn(kind))),
      ...section("Played lately", withStanding("played")),
    );
    openDialog("gallery-dialog");
  });
}

function recordOf(piece: Piece): string | undefined {
  const best = bestFor(piece);
  if (piece.par === undefined) return undefined;
  return best === undefined
    ? `Par ${piece.par}`
    : `${best === piece.par ? "★" : "✓"} Best ${best}, par ${piece.par}`;
}

function thumbnail(doc: Doc): HTMLCanvasElement {
  if (doc.text.length > LONGEST_PICTURED) return make("canvas", {});
  // A saved document may be one that the engine refuses, or even crashes on. It keeps its card.
  try {
    const simulation = Simulation.open(doc);
    // A pour is known by its pile, and a map by its start.
    if (simulation.toInput(0) === undefined && !simulation.info().hasGoal)
      simulation.seek(simulation.length());
    const picture = pictureOf(simulation, { width: 168, height: 112, density: 2 });
    simulation.free();
    return picture;
  } catch {
    return make("canvas", {});
  }
}
