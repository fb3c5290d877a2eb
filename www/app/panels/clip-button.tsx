import type { Evidence } from "../../clips/wrong-move.ts";
import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";

interface Props {
  shell: Shell;
  class?: string;
  evidence(): Evidence;
}

/** Makes a clip of a wrong move. */
export function ClipButton({ shell, evidence, ...look }: Props) {
  return (
    <Button
      {...look}
      // Share has a button of this name, and nothing behind a dialog can be used.
      aria-hidden={shell.dialog.value === "share"}
      onPress={() => shell.makeClip(evidence())}
    >
      Make a clip
    </Button>
  );
}
