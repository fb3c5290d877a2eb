// Lists a program's values as plain structure, each once. python/gridyard_harness/values.py does
// the same. Nothing here knows what a value means. protocol.ts describes the list.

import type { Value } from "../protocol.ts";
import { DEEPEST, LONG_LIST, MOST_MEMBERS } from "../recording-limits.ts";

type Shape = [kind: Value[0], text: string, members: ArrayLike<unknown>];

const OTHER: Value = ["other", "", []];

export class Values {
  readonly list: Value[] = [];
  size = 0;
  /** An object that has ever had more is not listed again. */
  mostMembers = Infinity;
  private large = new WeakSet<object>();
  private atoms = new Map<unknown, number>();
  private composites = new Map<string, number>();
  /** The objects that hold no others, with a copy of their members. */
  private flat = new WeakMap<object, { members: unknown[]; place: number }>();
  /** By depth, the objects that have been read in this look. */
  private fresh: Map<object, number>[] = [];

  /** The program has run since the last one. */
  beginLook(): void {
    this.fresh = [];
  }

  /** Gives its place in the list. */
  read(value: unknown, depth = 0): number {
    if (!isObject(value)) return this.add(this.atoms, value, () => atomOf(value));
    this.fresh[depth] ??= new Map();
    const place = this.fresh[depth].get(value) ?? this.readObject(value, depth);
    this.fresh[depth].set(value, place);
    return place;
  }

  private readObject(value: object, depth: number): number {
    const [kind, text, members] =
      depth < DEEPEST && !this.large.has(value) ? shapeOf(value) : OTHER;
    const isKeyed = kind === "map" || kind === "object";
    if (members.length / (isKeyed ? 2 : 1) > this.mostMembers) this.large.add(value);
    const known = this.flat.get(value);
    if (known && areSame(known.members, members)) return known.place;
    const copy = Array.from(members);
    const rest = kind === "list" ? withoutFiller(copy) : undefined;
    if ((rest ?? copy).length > MOST_MEMBERS) return this.read(Symbol.for("other"));
    const parts = (rest ?? copy).map((it) => this.read(it, depth + 1));
    const composite: Value = [rest ? "map" : kind, text, parts];
    const place = this.add(this.composites, composite.join(), () => composite);
    if (kind !== "other" && !copy.some(isObject)) this.flat.set(value, { members: copy, place });
    return place;
  }

  private add<Key>(places: Map<Key, number>, key: Key, make: () => Value): number {
    let place = places.get(key);
    if (place === undefined) {
      const value = make();
      place = this.list.push(value) - 1;
      places.set(key, place);
      this.size += 1 + value[2].length;
    }
    return place;
  }
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function atomOf(value: unknown): Value {
  if (value === null || value === undefined) return ["nothing", "", []];
  if (typeof value === "boolean") return ["boolean", String(value), []];
  if (typeof value === "number" || typeof value === "bigint") return ["number", String(value), []];
  return typeof value === "string" && value.length <= MOST_MEMBERS ? ["text", value, []] : OTHER;
}

function shapeOf(value: object): Shape {
  if (isList(value)) return ["list", "", value];
  // Listing these only to count them would slow every look.
  if ((value instanceof Set || value instanceof Map) && 2 * value.size > MOST_MEMBERS) return OTHER;
  if (value instanceof Set) return ["set", "", [...value]];
  if (value instanceof Map) return ["map", "", [...value].flat()];
  if (value === globalThis) return OTHER;
  try {
    return ["object", String(value.constructor?.name ?? ""), Object.entries(value).flat()];
  } catch {
    // A getter of the program's may fail on a half-made object.
    return OTHER;
  }
}

const isList = (value: object): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function areSame(first: unknown[], second: ArrayLike<unknown>): boolean {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return at === first.length && at === second.length;
}

/** For a long list that is mostly its first item: each other index, and then its item. */
function withoutFiller(items: unknown[]): unknown[] | undefined {
  if (items.length <= LONG_LIST) return undefined;
  const rest: unknown[] = [];
  for (let at = 0; at < items.length; at++) if (items[at] !== items[0]) rest.push(at, items[at]);
  return rest.length <= items.length ? rest : undefined;
}
