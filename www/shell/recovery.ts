// What the page does when the engine crashes, or never arrives.

import { __wbg_reset_state as replaceInstance } from "../pkg/gridyard.js";
import { Shelf } from "./documents/shelf.ts";
import { byId } from "./dom.ts";
import { notify } from "./notices.ts";
import { firstIn } from "./pieces.ts";
import type { Session } from "./session.ts";

/** A second crash this soon, in milliseconds, means that the document itself causes it. */
const RELAPSE_TIME = 100;

export function explainFailedLoad(retry: () => void): void {
  const input = byId("input", HTMLTextAreaElement);
  input.value ||= new Shelf().list()[0]?.doc.text ?? "";
  notify({
    topic: "engine",
    text: "The puzzle engine could not be loaded. Your work is kept. Check your connection, or update a browser from before 2023.",
    isError: true,
    action: { label: "Try again", run: retry },
  });
}

const isCrash = (thrown: unknown) => thrown instanceof WebAssembly.RuntimeError;

/** `setAside` puts the document somewhere safe, before another takes its place. */
export function recoverFromCrashes(session: Session, setAside: () => void): void {
  let lastCrash = Number.NEGATIVE_INFINITY;
  const tell = (text: string) => notify({ topic: "engine", text, isError: true });

  const reopen = (): boolean => {
    try {
      replaceInstance();
      session.revive(session.doc);
      return true;
    } catch {
      return false;
    }
  };

  const recover = (thrown: unknown) => {
    if (!isCrash(thrown)) return;
    const isRelapse = performance.now() - lastCrash < RELAPSE_TIME;
    lastCrash = performance.now();
    if (!isRelapse && reopen())
      return tell("The engine crashed and was restarted. Your document is intact.");
    setAside();
    replaceInstance();
    session.revive(firstIn("levels"));
    tell("The engine crashes on that document, so it is set aside, intact, in the gallery.");
  };

  addEventListener("error", ({ error }) => recover(error));
  addEventListener("unhandledrejection", ({ reason }) => recover(reason));
}
