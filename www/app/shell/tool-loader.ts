// Loads the tools when they are first needed.

import { signal } from "@preact/signals";
import { loadedOnce } from "../../model/engine/fetching.ts";
import type { Notices } from "../../model/play/notices.ts";
import type { EarlyTexts } from "./early-text.ts";

export const ABOUT_LOADING = "loading";
/** Milliseconds. A shorter wait is not worth a word. */
const NOTICED_WAIT = 300;

export class ToolLoader<Tools> {
  readonly tools = signal<Tools | undefined>(undefined);
  readonly isLoading = signal(false);
  /** Rejects, and can be called again, if they do not come. */
  readonly load: () => Promise<Tools>;
  /** It outlasts a failure, so that what waits on it is done after a later try. */
  private arrival = new Promise<Tools>((resolve) => {
    this.tools.subscribe((tools) => tools && resolve(tools));
  });

  constructor(
    create: () => Promise<Tools>,
    private notices: Notices,
    private earlyTexts: EarlyTexts,
  ) {
    this.load = loadedOnce(async () => {
      const timer = setTimeout(
        () => notices.notify({ topic: ABOUT_LOADING, text: "Loading…" }),
        NOTICED_WAIT,
      );
      this.isLoading.value = true;
      // The page is drawn again before what waits is done, so that the board can take the focus.
      const tools = await create().finally(() => {
        clearTimeout(timer);
        notices.dismiss(ABOUT_LOADING);
        this.isLoading.value = false;
      });
      this.tools.value = tools;
      return tools;
    });
  }

  /** At once if they are there. Otherwise when they come, in the order asked. */
  use(action: (tools: Tools) => unknown): void {
    const tools = this.tools.peek();
    if (tools) return void action(tools);
    void this.arrival.then(action);
    this.load().catch(() => this.reportFailure());
  }

  /** For any part of the page that could not be loaded. */
  reportFailure(): void {
    this.notices.notify({
      topic: ABOUT_LOADING,
      text: `That could not be loaded. Check your connection. ${this.earlyTexts.assurance}`,
      isError: true,
      action: { label: "Reload", run: () => location.reload() },
    });
  }
}
