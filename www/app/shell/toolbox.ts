// Loads the tools, and holds what the user asks of them in the meantime.

import { signal } from "@preact/signals";
import { loadedOnce } from "../../model/engine/fetching.ts";
import { watch } from "../../model/play/watch.ts";
import type { Workspace } from "../../model/workspace/workspace.ts";
import type { EarlyTexts } from "./early-text.ts";
import type { Tools } from "./tools.ts";

export const ABOUT_LOADING = "loading";
/** Milliseconds. A shorter wait is not worth a word. */
const NOTICED_WAIT = 300;

export type Action = (tools: Tools) => unknown;

export class Toolbox {
  readonly tools = signal<Tools | undefined>(undefined);
  /** Text has arrived whole, and will take the place of the board once it can be read. */
  readonly hasTextWaiting = signal(false);
  /** The user has asked for something that needs them. */
  readonly isAwaited = signal(false);
  private loadOnce: () => Promise<Tools>;
  /** Every text is taken in the end, in its order. */
  private texts: Action[] = [];
  /** Of all else that was asked for, only the latest still matters. */
  private request: Action | undefined;
  /** The user has gone back to play since the last text, which must not interrupt that. */
  private hasMovedOn = false;

  constructor(
    create: () => Promise<Tools>,
    private workspace: Workspace,
    private earlyTexts: EarlyTexts,
  ) {
    this.loadOnce = loadedOnce(async () => {
      const tools = await create();
      this.tools.value = tools;
      this.hasTextWaiting.value = false;
      workspace.player.notices.dismiss(ABOUT_LOADING);
      void this.catchUp(tools);
      return tools;
    });
    watch(workspace.document, () => this.tools.peek() ?? this.moveOn());
  }

  /** For code that runs only once they are there. */
  get loaded(): Tools {
    if (!this.tools.value) throw new Error("a tool was used before it was loaded");
    return this.tools.value;
  }

  /** When it looks as if they will be wanted. */
  prepare(): void {
    this.loadOnce().catch(() => {});
  }

  /** For a user who is waiting. */
  load(): Promise<Tools> {
    const timer = setTimeout(() => {
      if (this.hasTextWaiting.value) return;
      this.workspace.player.notices.notify({ topic: ABOUT_LOADING, text: "Loading…" });
    }, NOTICED_WAIT);
    return this.loadOnce().finally(() => clearTimeout(timer));
  }

  /** At once if they are there. Otherwise when they come, unless the user has moved on. */
  use(action: Action): void {
    const tools = this.tools.peek();
    if (tools) action(tools);
    else this.wait(action);
  }

  takeText(action: Action, how: "whole" | "typed"): void {
    const tools = this.tools.peek();
    if (tools) {
      action(tools);
      return;
    }
    this.texts.push(action);
    this.hasMovedOn = false;
    if (how === "whole") this.hasTextWaiting.value = true;
    this.wait(undefined);
  }

  /** For any part of the page that could not be loaded. */
  reportFailure(): void {
    this.workspace.player.notices.notify({
      topic: ABOUT_LOADING,
      text: `That could not be loaded. Check your connection. ${this.earlyTexts.assurance}`,
      isError: true,
      action: { label: "Reload", run: () => location.reload() },
    });
  }

  private wait(request: Action | undefined): void {
    this.request = request;
    this.isAwaited.value = true;
    this.load().catch(() => {
      this.moveOn();
      this.reportFailure();
    });
  }

  private moveOn(): void {
    this.request = undefined;
    this.isAwaited.value = false;
    this.hasMovedOn = true;
    this.hasTextWaiting.value = false;
  }

  private async catchUp(tools: Tools): Promise<void> {
    const [texts, { id }] = [this.texts.splice(0), this.workspace.document.value];
    for (const take of texts) {
      // One that throws is reported, and does not take the later ones with it.
      await Promise.resolve(tools).then(take).catch(reportError);
    }
    if (texts.length > 0 && this.hasMovedOn) await this.workspace.resume(id);
    this.isAwaited.value = false;
    this.request?.(tools);
  }
}
