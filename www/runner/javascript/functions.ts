// The functions of a script that prints nothing itself, and calling one as its owner's runner would.

import type { RunResult, Way } from "../protocol.ts";
import type { Module } from "./modules.ts";
import type { Host } from "./node/host.ts";

const DECLARED = /\b(?:function\s*\*?|const|let|var)\s+([\w$]+)/g;

function exportsOf({ exports }: Module): Record<string, unknown> {
  const { default: main, ...named } = Object(exports);
  const lone = typeof exports === "function" ? exports : main;
  return {
    ...main,
    ...named,
    ...(typeof lone === "function" && { [lone.name || "default"]: lone }),
  };
}

function valueNamed(module: Module, name: string): unknown {
  try {
    return exportsOf(module)[name] ?? module.lookUp?.(name);
  } catch {
    return undefined;
  }
}

export function functionsOf(module: Module, script: string): RunResult["functions"] {
  const exported = Object.keys(exportsOf(module));
  const declared = [...script.matchAll(DECLARED)].map(([, name = ""]) => name);
  return [...new Set([...exported, ...declared])]
    .filter((name) => !name.startsWith("_") && typeof valueNamed(module, name) === "function")
    .map((name) => ({ name, isExported: exported.includes(name) }));
}

export async function callFunction(module: Module, call: NonNullable<Way["calls"]>, host: Host) {
  const solve = valueNamed(module, call.name);
  if (typeof solve !== "function") return;
  const text = () => host.files.takeInput("its argument");
  const lines = () => text().trimEnd().split(/\r?\n/);
  const grid = () => lines().map((line) => [...line]);
  const answer = await solve({ text, lines, grid, path: () => "input.txt" }[call.with]());
  if (answer !== undefined) console.log(answer);
}
