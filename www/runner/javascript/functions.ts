// The functions of a script that prints nothing itself, and calling one as its owner's runner would.

import type { Invocation, RunResult } from "../protocol.ts";
import type { Module } from "./modules.ts";
import type { Host } from "./node/host.ts";

type Solver = (...values: unknown[]) => unknown;

/** A class's `prototype` cannot be replaced, and a function's can. */
const isSolver = (value: unknown): value is Solver =>
  typeof value === "function" &&
  Object.getOwnPropertyDescriptor(value, "prototype")?.writable !== false;

/** Own members, and the methods of an instance. Each keeps its `this`. */
function methodsOf(owner: unknown): [name: string, value: Solver, owner: unknown][] {
  if (Object(owner) !== owner || Array.isArray(owner)) return [];
  const kind = Object.getPrototypeOf(owner);
  const isInstance = kind && /^class\b/.test(String(kind.constructor));
  const inherited = isInstance ? Object.getOwnPropertyNames(kind) : [];
  return [...Object.keys(Object(owner)), ...inherited].flatMap((name) => {
    const value = Object(owner)[name];
    return isSolver(value) ? [[name, value, owner]] : [];
  });
}

/** By name, the exported ones first. One that has two names is listed once. */
function solversOf({ exports, declared }: Module) {
  const main = Object(exports).default ?? exports;
  const lone: ReturnType<typeof methodsOf> = isSolver(main)
    ? [[main.name || "default", main, undefined]]
    : [];
  const exported = [...methodsOf(exports), ...methodsOf(main)].filter(
    ([name]) => name !== "default",
  );
  const solvers = new Map<string, { solve: Solver; owner: unknown; isExported: boolean }>();
  const add = (entries: typeof lone, isExported: boolean) => {
    for (const [name, solve, owner] of entries) {
      const isListed = solvers.has(name) || [...solvers.values()].some((it) => it.solve === solve);
      if (!isListed) solvers.set(name, { solve, owner, isExported });
    }
  };
  add([...exported, ...lone], true);
  add(methodsOf(declared?.()), false);
  return solvers;
}

/** In small letters and with no `_`. One that is a pattern has no name. */
function parametersOf(solve: Solver): string[] {
  const [, list = ""] = /^[^(=]*\(([^)]*)/.exec(String(solve)) ?? [];
  const flat = list.toLowerCase().replace(/\{[^}]*\}|\[[^\]]*\]|_/g, "");
  return flat.split(",").map((it) => /^\s*([\w$]*)/.exec(it)?.[1] ?? "");
}

export const functionsOf = (module: Module): RunResult["functions"] =>
  [...solversOf(module)].map(([name, { isExported }]) => ({ name, isExported }));

export async function callFunction(
  module: Module,
  call: NonNullable<Invocation["calls"]>,
  host: Host,
) {
  const solver = solversOf(module).get(call.name);
  if (!solver) return;
  const text = () => host.files.takeInput("its argument");
  const lines = () =>
    text()
      .replace(/[\r\n]+$/, "")
      .split(/\r?\n/);
  const grid = () => lines().map((line) => [...line]);
  const given = new Map(Object.entries(call.given));
  const values: unknown[] = parametersOf(solver.solve).map((name) => given.get(name));
  const free = [...values, undefined].indexOf(undefined);
  values[free] = { text, lines, grid, path: () => "input.txt" }[call.with]();
  const answer = await solver.solve.apply(solver.owner, values);
  if (answer !== undefined)
    console.log("Answer:", typeof answer === "bigint" ? `${answer}` : answer);
}
