// Loads the tools, and holds what the user asks of them in the meantime.

import { signal } from "@preact/signals";
import { loadedOnce } from "../../model/engine/fetching.ts";
import type { Notices } from "../../model/play/notices.ts";
import type { Tools } from "./tools.ts";

const TOPIC = "loading";
/** Milliseconds. A shorter wait is not worth a word. */
const NOTICED_WAIT = 300;

export class Toolbox {
  readonly tools = signal<Tools | undefined>(undefined);
  /** Text has arrived, and will take the place of the board once it can be read. */
  readonly hasTextWaiting = signal(false);
  readonly load: () => Promise<Tools>;
  private waiting: ((tools: Tools) => void)[] = [];

  constructor(
    create: () => Promise<Tools>,
    private notices: Notices,
  ) {
    this.load = loadedOnce(async () => {
      const tools = await create();
      this.tools.value = tools;
      this.hasTextWaiting.value = false;
      notices.dismiss(TOPIC);
      // An action that throws is reported, and does not take the later ones with it.
      for (const action of this.waiting.splice(0)) queueMicrotask(() => action(tools));
      return tools;
    });
  }

  /** For code that runs only once they are there. */
  get loaded(): Tools {
    if (!this.tools.value) throw new Error("a tool was used before it was loaded");
    return this.tools.value;
  }

  /** When it looks as if they will be wanted. */
  prepare(): void {
    this.load().catch(() => {});
  }

  /** At once if they are there. Otherwise in its turn, and never if they fail to come. */
  use(action: (tools: Tools) => void): void {
    const tools = this.tools.peek();
    if (tools) action(tools);
    else this.wait(action, () => this.waiting.splice(this.waiting.indexOf(action), 1));
  }

  /** Unlike other actions, the taking of text outlasts a failure, and is done once they do come. */
  takeText(action: (tools: Tools) => void, how: "whole" | "typed" = "whole"): void {
    const tools = this.tools.peek();
    if (tools) {
      action(tools);
      return;
    }
    if (how === "whole") this.hasTextWaiting.value = true;
    this.wait(action, () => {
      this.hasTextWaiting.value = false;
    });
  }

  private wait(action: (tools: Tools) => void, onFailure: () => void): void {
    this.waiting.push(action);
    const timer = setTimeout(
      () => this.notices.notify({ topic: TOPIC, text: "Loading…" }),
      NOTICED_WAIT,
    );
    this.load().then(
      () => clearTimeout(timer),
      () => {
        clearTimeout(timer);
        onFailure();
        reportLoadFailure(this.notices);
      },
    );
  }
}

export function reportLoadFailure(notices: Notices): void {
  notices.notify({
    topic: TOPIC,
    text: "That could not be loaded. Check your connection. Your work is kept.",
    isError: true,
    action: { label: "Reload", run: () => location.reload() },
  });
}
