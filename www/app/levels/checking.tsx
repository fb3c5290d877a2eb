// A search that a dialog is waiting on.

import { ProgressBar } from "../../player/notices.tsx";
import { Button } from "../../ui/button.tsx";
import "./checking.css";

interface Props {
  what: string;
  share: number | undefined;
  onCancel(): void;
}

export function Checking({ what, share, onCancel }: Props) {
  return (
    <div class="checking">
      <span class="muted">Checking {what}…</span>
      <ProgressBar share={share} aria-label="Progress" />
      <Button class="small" onPress={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
