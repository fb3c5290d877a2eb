// How far the player has come in a pack: above the board, and beside it on a wide screen.

import { catalog } from "../../model/documents/catalog.ts";
import type { Level, Pack } from "../../model/documents/levels.ts";
import { MOST_STARS } from "../../model/play/stars.ts";
import type { Tally } from "../../model/workspace/packs.ts";
import { counted, grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { Star, Stars } from "../../ui/stars.tsx";
import type { Shell } from "../shell/shell.ts";
import "./progress.css";

const MOST_PIPS = 12;
const MOST_TILES = 16;

export const kindOf = ({ chapter }: Pack) => (chapter ? `Chapter ${chapter}` : "Level pack");

/** A long pack is shown a page at a time. */
function pageAround(level: Level, size: number): Level[] {
  const { levels } = level.pack;
  const start = Math.floor(levels.indexOf(level) / size) * size;
  return levels.slice(start, start + size);
}

export function StarCount({ tally }: { tally: Tally }) {
  return (
    <span class="star-count">
      <Star />
      <span>
        <b>{grouped(tally.stars)}</b> / {grouped(tally.mostStars)}
        <span class="unseen"> stars</span>
      </span>
    </span>
  );
}

export function Trail({ shell, level }: { shell: Shell; level: Level }) {
  const { pack, number } = level;
  const classOf = (it: Level) =>
    `${shell.workspace.packs.isWon(it) ? "won" : ""} ${it === level ? "present" : ""}`;
  return (
    <Button class="trail" title="See all its levels" onPress={() => shell.showPack(pack.id)}>
      <span class="pack-name">{pack.title}</span>{" "}
      <span>
        {grouped(number)} of {grouped(pack.record.levels.length)}
      </span>
      <span class="pips">
        {pageAround(level, MOST_PIPS).map((it) => (
          <i key={it.number} class={classOf(it)} />
        ))}
      </span>
    </Button>
  );
}

export function PackProgress({ shell, level }: { shell: Shell; level: Level }) {
  const { pack } = level;
  const { packs } = shell.workspace;
  const { about, author } = pack.record;
  return (
    <section class="pack-progress">
      <div class="row">
        <p class="kind">{kindOf(pack)}</p>
        <StarCount tally={packs.tally(pack.levels)} />
      </div>
      <h3>{pack.title}</h3>
      {author && <p class="muted">by {author}</p>}
      {about && <p class="muted about">{about}</p>}
      <div class="tiles">
        {pageAround(level, MOST_TILES).map((it) => (
          <Button
            key={it.number}
            title={it.title}
            aria-current={it === level}
            onPress={() => shell.playLevel(it)}
          >
            <span>
              <span class="unseen">Level </span>
              {it.label}
            </span>{" "}
            <Stars count={packs.resultOf(it).stars} of={MOST_STARS} />
          </Button>
        ))}
      </div>
      <Button
        onPress={() => (pack.chapter ? shell.openDialog("gallery") : shell.showPack(pack.id))}
      >
        {pack.chapter ? "All chapters" : "All levels"}
      </Button>
    </section>
  );
}

/** Beside a level that came alone. */
export function Invitation({ shell }: { shell: Shell }) {
  const { levels, chapters } = catalog();
  return (
    <section class="pack-progress invitation">
      <p class="kind">Sent to you</p>
      <h3>There is more</h3>
      <p class="muted">
        Gridyard has {counted(levels.length, "level")} in {counted(chapters.length, "chapter")}, and
        an editor for making your own.
      </p>
      <Button onPress={() => shell.openDialog("gallery")}>All chapters</Button>
    </section>
  );
}
