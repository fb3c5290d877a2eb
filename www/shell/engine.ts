// Loading the wasm module, and telling its refusals from its crashes.

import init, { type Problem } from "../pkg/gridyard.js";
import { sentence } from "./words.ts";

/** Returns the compiled module, which the worker then shares. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("../pkg/gridyard_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

/** Throws a refusal of the shell's own, in the shape of the engine's. */
export function refuse(message: string, hint: string): never {
  const error: Problem = { message, hint, line: null, column: null };
  throw Object.assign(new Error(message), { error });
}

/** The refusal that was thrown. Anything else is a crash, and is thrown on. */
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

export function describe({ message, hint }: Problem): string {
  return hint ? `${sentence(message)} ${sentence(hint)}` : sentence(message);
}
