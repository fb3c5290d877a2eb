// What happens after the engine crashes.

import { batch } from "@preact/signals";
import { restartEngine } from "../engine/instance.ts";
import { isCrash } from "../engine/problems.ts";
import type { Workspace } from "./workspace.ts";

/** A second crash this soon, in milliseconds, means that the document itself causes it. */
const RELAPSE_TIME = 100;

export class Recovery {
  private lastCrash = Number.NEGATIVE_INFINITY;

  constructor(private workspace: Workspace) {}

  /** Takes anything that was thrown, and acts only on a crash of the engine. */
  handle(thrown: unknown): void {
    if (!isCrash(thrown)) return;
    const isRelapse = performance.now() - this.lastCrash < RELAPSE_TIME;
    if (!isRelapse && this.reopens()) {
      this.tell("The engine crashed and was restarted. Your document is intact.");
    } else {
      // One batch, so that the restart finds the new document open and leaves the old one alone.
      batch(() => {
        restartEngine();
        this.workspace.setAside();
      });
      this.tell("The engine crashes on that document, so it is set aside, intact, in the gallery.");
    }
    this.lastCrash = performance.now();
  }

  private reopens(): boolean {
    try {
      restartEngine();
      return true;
    } catch {
      return false;
    }
  }

  private tell(text: string): void {
    this.workspace.player.notices.notify({ topic: "engine", text, isError: true });
  }
}
