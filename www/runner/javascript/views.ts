// The variables that are in scope at a line, as a person reads them.

import { inspect } from "node-inspect-extracted";
import { LONGEST_VALUE } from "../recording-limits.ts";
import { type Call, read } from "./call.ts";
import { Values } from "./values.ts";

export class Views {
  /** Describing a value takes far longer than seeing that it has not changed. */
  private values = new Values();
  private texts = new Map<number, string>();

  from(call: Call, line: number, undeclared: string[]): [string, string][] {
    const values = new Map<string, unknown>();
    for (let it: Call | undefined = call; it; it = it.enclosing) {
      for (const [name, variable] of it.variables) {
        const isInScope = variable.firstLine <= line && line <= variable.lastLine;
        if (isInScope && !values.has(name)) values.set(name, read(variable));
      }
    }
    for (const name of undeclared)
      if (!values.has(name)) values.set(name, Reflect.get(globalThis, name));
    this.values.beginLook();
    const shown = [...values].filter(([name, value]) => isData(name, value));
    return shown.map(([name, value]) => [name, this.textOf(value)]);
  }

  private textOf(value: unknown): string {
    const place = this.values.read(value);
    // The list of values leaves out what these hold, or how it is written.
    const [kind, , parts = []] = this.values.list[place] ?? [];
    if (kind === "other" || parts.length === 0) return describe(value);
    const text = this.texts.get(place) ?? describe(value);
    this.texts.set(place, text);
    return text;
  }
}

const isData = (name: string, value: unknown) =>
  typeof value !== "function" &&
  (name !== "this" || (value !== undefined && value !== globalThis)) &&
  !Object.values(Object(value)).some((field) => typeof field === "function");

function describe(value: unknown): string {
  const text = inspect(value, {
    depth: 3,
    maxStringLength: 80,
    compact: true,
    breakLength: Infinity,
  });
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
