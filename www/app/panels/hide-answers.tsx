import type { Shell } from "../shell/shell.ts";

export function HideAnswers({ shell }: { shell: Shell }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={shell.hidesAnswers.value}
        onChange={({ currentTarget }) => shell.hideAnswers(currentTarget.checked)}
      />
      Hide answers
    </label>
  );
}
