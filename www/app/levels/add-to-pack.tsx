// Chooses the pack that the level on the board goes into.

import { PackBuilder } from "../../model/workspace/pack-builder.ts";
import { Button, once } from "../../ui/button.tsx";
import { Dialog } from "../panels/frames.tsx";
import type { Shell } from "../shell/shell.ts";
import "./add-to-pack.css";

export function AddToPack({ shell }: { shell: Shell }) {
  const { workspace } = shell;
  const addTo = async (id: string | undefined) => {
    await workspace.store.refresh();
    const listing = workspace.store.listing(workspace.document.value.id);
    const builder = await PackBuilder.open(workspace, id, shell.author.value);
    if (listing) await builder?.addDocument(listing);
    shell.buildPack(builder?.pack.value.id ?? id);
  };
  const own = workspace.packs.listings.value.filter(({ header }) => header.origin === "own");
  return (
    <Dialog shell={shell} title="Add this level to" class="sheet choice">
      <div class="content">
        {own.map(({ id, title }) => (
          <Button key={id} onPress={once(() => addTo(id))}>
            {title}
          </Button>
        ))}
        <Button class="primary" icon="plus" onPress={once(() => addTo(undefined))}>
          A new pack
        </Button>
      </div>
    </Dialog>
  );
}
