// In the editor: how many loads one push may move.

import type { Rule } from "../../pkg/gridyard.js";
import { Choices } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";

const RULES: { value: Rule; label: string }[] = [
  { value: "chains", label: "Chains" },
  { value: "classic", label: "Classic" },
];

export function RuleSwitch({ shell: { editor, workspace } }: { shell: Shell }) {
  const level = workspace.player.session.setup.value?.level;
  if (!level) return null;
  return (
    <div class="segments" title="Chains: a push moves every load in its way. Classic: only one.">
      <Choices options={RULES} chosen={level.rules} onChoose={(rule) => editor.setRule(rule)} />
    </div>
  );
}
