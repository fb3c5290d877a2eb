// A level's card: its picture, its stars, and where it was left if it is half played.

import { useState } from "preact/hooks";
import type { Level } from "../../model/documents/levels.ts";
import { MOST_STARS } from "../../model/play/stars.ts";
import { grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { Stars } from "../../ui/stars.tsx";
import { isWon, subjectOf, Thumbnail } from "../panels/thumbnail.tsx";
import type { Shell } from "../shell/shell.ts";
import "./level-card.css";

/** CSS pixels. */
export const LEVEL_CARD = { leastWidth: 125, height: 164 };

export function LevelCard({ shell, level }: { shell: Shell; level: Level }) {
  const { packs, store } = shell.workspace;
  const [resumesAt, setResumesAt] = useState<number>();
  const { best, par, stars } = packs.resultOf(level);
  const attempt = packs.attemptAt(level);
  const loadPicture = async () => {
    const left = attempt?.visit.place.spot.position && (await subjectOf(store, attempt));
    const resumed = left && !isWon(left) ? left : undefined;
    setResumesAt(resumed?.position);
    return resumed ?? level.doc;
  };
  const figures = [best && `best ${grouped(best)}`, par && `par ${grouped(par)}`];
  const record = level.header.won ? "already won" : figures.filter(Boolean).join(", ");
  return (
    <Button
      class="card level-card"
      title={level.blurb || level.title}
      aria-current={level === shell.workspace.level.value}
      onPress={() => shell.playLevel(level)}
    >
      <Thumbnail key={attempt?.visit.stamp} load={loadPicture} />
      <span class="label">{level.title}</span> <Stars count={stars} of={MOST_STARS} />{" "}
      <small>{record.charAt(0).toUpperCase() + record.slice(1)}</small>{" "}
      {resumesAt && <small class="resume">Resume: move {grouped(resumesAt)}</small>}
    </Button>
  );
}
