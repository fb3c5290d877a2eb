// Under a pack's levels: the ways to add one.

import type { PackBuilder } from "../../model/workspace/pack-builder.ts";
import { Button, once } from "../../ui/button.tsx";
import { CardSection } from "../panels/cards.tsx";
import { subjectOf, Thumbnail } from "../panels/thumbnail.tsx";
import type { Shell } from "../shell/shell.ts";

export function LevelPicker({ shell, builder }: { shell: Shell; builder: PackBuilder }) {
  const { workspace } = shell;
  const cards = builder.candidates.value.map((listing) => (
    <Button key={listing.id} class="card" onPress={once(() => builder.addDocument(listing))}>
      <Thumbnail
        load={async () => {
          const subject = await subjectOf(workspace.store, listing);
          return subject && { ...subject, position: 0 };
        }}
      />
      <span>
        <span class="add">Add</span> {listing.title}
      </span>
    </Button>
  ));
  return (
    <>
      <div class="buttons">
        <Button icon="edit" onPress={once(() => shell.drawForPack(builder.pack.value))}>
          Draw a new level
        </Button>
      </div>
      <CardSection title="Your other levels" cards={cards} />
    </>
  );
}
