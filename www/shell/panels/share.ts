// Share: a link to this moment, and the other ways to take it elsewhere.

import { type Doc, encodeLink } from "../../pkg/gridyard.js";
import { copy, download, downloadDocument } from "../documents/files.ts";
import { byId, choices, onClick, setText } from "../dom.ts";
import { freshDoc, type Session } from "../session.ts";
import { pictureOf } from "../stage/still.ts";
import { grouped } from "../words.ts";
import { openDialog } from "./dialogs.ts";

/** Browsers take more, but little that would carry a link does. */
const LONGEST_LINK = 32_000;
/** No input of real shape packs this much into a link, so it is not worth the wait. */
const LONGEST_PACKED = 2_000_000;
const PICTURE = { longestSide: 1000, largestCell: 48, smallestSide: 240 };

export function setUpSharing(session: Session): void {
  const link = byId("link", HTMLInputElement);
  const say = (text: string) => setText(byId("share-note"), text);
  let shared = session.doc;

  const copyLink = async () => {
    const facts = `It has ${grouped(link.value.length)} characters, and holds the input itself.`;
    say(facts);
    link.select();
    say(`${(await copy(link.value)) ? "Copied." : "Copy the link from the box."} ${facts}`);
  };

  const share = (choice: string) => {
    showChoice(choice);
    shared = choice === "moment" ? session.doc : startOf(session);
    const size = shared.text.length + (shared.branch?.actions.length ?? 0);
    const fragment = size > LONGEST_PACKED ? undefined : encodeLink(shared);
    const fits = fragment !== undefined && fragment.length <= LONGEST_LINK;
    link.value = fits ? location.origin + location.pathname + fragment : "";
    byId("link-row").hidden = !fits;
    byId("download").classList.toggle("primary", !fits);
    if (fits) copyLink();
    else say("This is too long for a link. Download it as a file, which Open file reads back.");
  };
  const showChoice = choices("share-choices", share);

  const copyText = async (text: string, name: string) => {
    if (await copy(text)) return say("Copied as text.");
    download(`${name}.txt`, new Blob([text], { type: "text/plain" }));
    say("The browser refused to copy, so the text was downloaded.");
  };

  onClick("share", () => {
    session.arrive();
    const { info, simulation } = session;
    const hasMap = simulation.toInput(0) !== undefined;
    setText(
      byId("share-start"),
      info.hasGoal && hasMap ? "As a challenge" : hasMap ? "Map alone" : "From the start",
    );
    byId("copy-moves").hidden = !hasMap;
    openDialog("share-dialog");
    share("moment");
  });
  onClick("copy-link", copyLink);
  onClick("download", () => downloadDocument({ doc: shared, info: session.info }));
  onClick("copy-board", () => copyText(session.simulation.toText(), "board"));
  onClick("copy-moves", () =>
    copyText(session.simulation.toInput(session.position) ?? "", "input"),
  );
  onClick("save-png", () => savePicture(session));
}

/** With no moves: neither those played nor those that came with the input. */
function startOf({ doc, info, simulation }: Session): Doc {
  const map = info.scriptLength > 0 ? simulation.toInput(0) : undefined;
  return freshDoc(map ?? doc.text, doc.part);
}

function savePicture({ simulation, info, position }: Session): void {
  const { width, height } = info.bounds;
  const cell = Math.min(PICTURE.longestSide / Math.max(width, height), PICTURE.largestCell);
  const side = (cells: number) => Math.max(Math.round(cells * cell) + 24, PICTURE.smallestSide);
  const picture = pictureOf(simulation, { width: side(width), height: side(height), density: 2 });
  picture.toBlob((blob) => blob && download(`${info.puzzle}-${position}.png`, blob));
}
