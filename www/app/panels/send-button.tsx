import { Button } from "../../ui/button.tsx";

/** Opens the system's share sheet. It is absent where there is none that takes `data`. */
export function SendButton({ data }: { data: ShareData }) {
  if (!navigator.canShare?.(data)) return null;
  // Closing the sheet counts as a failure, and the other ways to send are still there.
  const send = () => navigator.share(data).catch(() => {});
  return (
    <Button icon="share" onPress={send}>
      Send…
    </Button>
  );
}
