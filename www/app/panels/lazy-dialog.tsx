import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Shell } from "../shell/shell.ts";

type Dialog = FunctionComponent<{ shell: Shell }>;

/** A dialog whose code is fetched when it is first opened. */
export function lazyDialog(load: () => Promise<Dialog>): Dialog {
  const loaded = signal<Dialog | undefined>(undefined);
  return ({ shell }) => {
    useLayoutEffect(() => {
      const take = (dialog: Dialog) => {
        loaded.value = dialog;
      };
      load().then(take, () => {
        shell.closeDialog();
        shell.workspace.player.notices.notify({
          topic: "loading",
          text: "That could not be loaded. Check your connection. Your work is kept.",
          isError: true,
          action: { label: "Reload", run: () => location.reload() },
        });
      });
    }, [shell]);
    const Loaded = loaded.value;
    return Loaded ? <Loaded shell={shell} /> : null;
  };
}
