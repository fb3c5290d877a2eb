// How far the import of a library file has come, over the board or in the gallery.

import { ProgressBar } from "../../player/notices.tsx";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";

export function ImportProgress({ shell }: { shell: Shell }) {
  const { library } = shell.tools.intake;
  const progress = library.progress.value;
  if (!progress) return null;
  return (
    <div class="notice">
      <p>
        Importing documents…
        <ProgressBar share={progress.share} aria-label="Import" />
      </p>
      <Button onPress={() => library.cancel()}>Cancel</Button>
    </div>
  );
}
