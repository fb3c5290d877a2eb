// The gallery's levels: the total, our chapters, and anyone's packs.

import { catalog } from "../../model/documents/catalog.ts";
import type { Level, Pack } from "../../model/documents/levels.ts";
import type { Listing } from "../../model/storage/store.ts";
import { when } from "../../text/dates.ts";
import { counted, grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { Thumbnail } from "../panels/thumbnail.tsx";
import type { Shell } from "../shell/shell.ts";
import { LevelCard } from "./level-card.tsx";
import { kindOf, StarCount } from "./progress.tsx";
import "./chapters.css";

export function Total({ shell }: { shell: Shell }) {
  const { packs } = shell.workspace;
  const { levels } = catalog();
  const [tally, next] = [packs.tally(levels), packs.firstUnsolved(levels)];
  return (
    <div class="total">
      <StarCount tally={tally} />
      <p>
        {grouped(tally.solved)} of {counted(tally.levels, "level")} won
        <progress aria-label="Levels won" max={tally.levels} value={tally.solved} />
      </p>
      {next && (
        <Button class="primary" icon="play" onPress={() => shell.playLevel(next)}>
          {tally.solved > 0 ? "Continue" : "Start"}
        </Button>
      )}
      <Button icon="plus" onPress={() => shell.buildPack(undefined)}>
        Make a pack
      </Button>
    </div>
  );
}

/** `levels` are those of the chapter that are to be shown. */
export function Chapter({ shell, pack, levels }: { shell: Shell; pack: Pack; levels: Level[] }) {
  return (
    <>
      <div class="row chapter">
        <div>
          <p class="kind">{kindOf(pack)}</p>
          <h3>{pack.title}</h3>
          <p class="muted">{pack.record.about}</p>
        </div>
        <StarCount tally={shell.workspace.packs.tally(pack.levels)} />
      </div>
      <div class="cards">
        {levels.map((level) => (
          <LevelCard key={level.number} shell={shell} level={level} />
        ))}
      </div>
    </>
  );
}

interface PackCardProps {
  shell: Shell;
  listing: Listing;
  onDelete(): void;
}

export function PackCard({ shell, listing: { id, title, visit }, onDelete }: PackCardProps) {
  const { packs } = shell.workspace;
  const pack = packs.find(id);
  return (
    <div class="holder">
      <Button class="card" onPress={() => shell.showPack(id)}>
        <Thumbnail load={async () => (await packs.load(id))?.levels[0]?.doc} />
        <span>{pack?.title ?? title}</span>{" "}
        <small>
          {pack ? counted(pack.levels.length, "level") : when(visit.stamp)}
          {pack?.record.author && `, by ${pack.record.author}`}
        </small>{" "}
        <small class="record">{pack && <StarCount tally={packs.tally(pack.levels)} />}</small>
      </Button>
      <Button class="corner" icon="trash" labelClass="unseen" title="Delete" onPress={onDelete}>
        Delete {pack?.title ?? title}
      </Button>
    </div>
  );
}
