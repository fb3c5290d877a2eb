// The engine refuses bad input with a `Problem`. Anything else that it throws is a crash.

import type { Problem } from "../../pkg/gridyard.js";
import { sentence } from "../../text/words.ts";

/** Throws a refusal of the page's own, in the shape of the engine's. */
export function refuse(message: string, hint: string): never {
  const error: Problem = { message, hint, line: null, column: null };
  throw Object.assign(new Error(message), { error });
}

/** The refusal that was thrown. Anything else is thrown on. */
export function problemIn(thrown: unknown): Problem {
  if (thrown instanceof Error && "error" in thrown) return thrown.error as Problem;
  throw thrown;
}

/** Runs `job`, and returns the problem if it is refused. */
export function attempt(job: () => void): Problem | undefined {
  try {
    job();
    return undefined;
  } catch (thrown) {
    return problemIn(thrown);
  }
}

export function describeProblem({ message, hint }: Problem): string {
  return hint ? `${sentence(message)} ${sentence(hint)}` : sentence(message);
}

export const isCrash = (thrown: unknown) => thrown instanceof WebAssembly.RuntimeError;
