// embed.html: one player that fills the frame, with its options in the query and its link after that.

import { GridyardPlayer } from "./element.tsx";
import { OPTION_NAMES } from "./options.ts";
import "./page.css";

const player = new GridyardPlayer();
for (const [name, value] of new URLSearchParams(location.search))
  if (OPTION_NAMES.includes(name)) player.setAttribute(name, value);

function showLink(): void {
  player.link = new URL(`./${location.hash}`, location.href).href;
}

addEventListener("hashchange", showLink);
showLink();
document.querySelector("main")?.replaceChildren(player);
