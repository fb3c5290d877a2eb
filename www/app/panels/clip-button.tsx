import type { Evidence } from "../../clips/wrong-move.ts";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";

/** Makes a clip of a wrong move. */
export function ClipButton({ shell, evidence }: { shell: Shell; evidence(): Evidence }) {
  return (
    <Button
      // Share has a button of this name, and nothing behind a dialog can be used.
      aria-hidden={shell.dialog.value === "share"}
      onPress={() => shell.makeClip(evidence())}
    >
      Make a clip
    </Button>
  );
}
