// In the editor: how many loads one push may move.

import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";

export function RuleSwitch({ shell }: { shell: Shell }) {
  const [{ workspace }, { editor }] = [shell, shell.tools];
  const level = workspace.player.session.openPart.value?.level;
  if (!level) return null;
  const isClassic = level.rules === "classic";
  return (
    <Button
      title="Sokoban's rule: a push moves only one box. Otherwise it moves every load in its way."
      aria-pressed={isClassic}
      onPress={() => editor.setRule(isClassic ? "chains" : "classic")}
    >
      Classic<span class="unseen"> rule</span>
    </Button>
  );
}
