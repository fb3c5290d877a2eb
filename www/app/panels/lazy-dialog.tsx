import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Shell } from "../shell/shell.ts";
import { ABOUT_LOADING } from "../shell/tool-loader.ts";

type Dialog = FunctionComponent<{ shell: Shell }>;

/** A dialog whose code is fetched when it is first opened. */
export function lazyDialog(load: () => Promise<Dialog>): Dialog {
  const loaded = signal<Dialog | undefined>(undefined);
  return ({ shell }) => {
    useLayoutEffect(() => {
      const take = (dialog: Dialog) => {
        loaded.value = dialog;
        shell.workspace.player.notices.dismiss(ABOUT_LOADING);
      };
      load().then(take, () => {
        shell.closeDialog();
        shell.loader.reportFailure();
      });
    }, [shell]);
    const Loaded = loaded.value;
    return Loaded ? <Loaded shell={shell} /> : null;
  };
}
