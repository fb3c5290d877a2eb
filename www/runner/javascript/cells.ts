// Reads a value as groups of cells, however it keeps them. python/gridyard_harness/cells.py does the same.

import {
  DEEPEST,
  LARGE_GRID,
  MOST_CELLS,
  MOST_FIELDS,
  SHORTEST_FLAT,
  SHORTEST_ROW,
} from "../recording-limits.ts";

/** A token for each cell, by `first,second`, or by one index in a flat sequence. */
export type Cells = Map<string, string>;
type Position = readonly [number, number];

const BLANKS = new Set<unknown>([".", " ", "", false, null, undefined]);
const AXES = [
  ["x", "y"],
  ["row", "col"],
  ["row", "column"],
  ["r", "c"],
  ["i", "j"],
] as const;
const PAIR = /^\D{0,3}?(-?\d+)\D{1,4}?(-?\d+)(?!\d)/;
/** The token of a cell that is only a member. */
const MEMBER = "*";

const isInteger = Number.isInteger as (value: unknown) => value is number;
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** The value itself, under "", and its fields, under their paths. */
export function groupsIn(value: unknown, path = "", depth = 0, groups = new Map<string, Cells>()) {
  const cells = cellsOf(value);
  if (cells && cells.size <= MOST_CELLS) groups.set(path, cells);
  if (cells || depth === DEEPEST || !isObject(value) || value === globalThis) return groups;
  for (const [name, field] of fieldsOf(value)) groupsIn(field, path + name, depth + 1, groups);
  return groups;
}

function fieldsOf(value: Record<string, unknown>): [string, unknown][] {
  if (isList(value) && value.length > SHORTEST_ROW) return [];
  const fields = entriesOf(value);
  const named = (key: unknown) => (isList(value) ? `[${key}]` : `.${key}`);
  return fields.length > MOST_FIELDS ? [] : fields.map(([key, field]) => [named(key), field]);
}

function entriesOf(value: Record<string, unknown>): [unknown, unknown][] {
  if (value instanceof Map) return [...value];
  if (value instanceof Set) return [...value].map((member) => [member, MEMBER]);
  return Object.entries(value);
}

function cellsOf(value: unknown): Cells | undefined {
  if (isInteger(value)) return new Map([[String(value), MEMBER]]);
  const position = isRecordWithBoard(value) ? undefined : positionOf(value);
  if (position) return new Map([[position.join(), MEMBER]]);
  if (typeof value === "string")
    return value.includes("\n") ? gridOf(value.split("\n")) : flatOf(value);
  if (!isObject(value)) return undefined;
  if (!isList(value))
    return keyedOf(entriesOf(value), value instanceof Map || value instanceof Set);
  const first = Array.prototype.find.call(value, (item) => item !== undefined);
  if (isRow(first)) return gridOf(value);
  return first === undefined || positionOf(first) ? membersOf(Array.from(value)) : flatOf(value);
}

/** Such as `{ grid, x, y }`, which is more than a position. */
const isRecordWithBoard = (value: unknown) =>
  isObject(value) &&
  !(isList(value) && value.length > SHORTEST_ROW) &&
  Object.values(value).some((it) => it instanceof Map || it instanceof Set || isRow(it));

const isRow = (value: unknown): value is ArrayLike<unknown> =>
  (typeof value === "string" ? !PAIR.test(value) : isList(value)) &&
  (value as ArrayLike<unknown>).length >= SHORTEST_ROW;

/** Also of something that has a position, such as `[position, heading]`. */
function positionOf(value: unknown, isWithin = false): Position | undefined {
  if (typeof value === "string") {
    const [, first, second] = (value.length < 30 && PAIR.exec(value)) || [];
    return second === undefined ? undefined : [Number(first), Number(second)];
  }
  if (!isObject(value) || value instanceof Map || value instanceof Set) return undefined;
  if (isList(value) && value.length > SHORTEST_ROW) return undefined;
  const fields = Object.values(value);
  const axes = AXES.map((names) => names.map((name) => value[name]));
  const [first, second] = axes.find((pair) => pair.every(isInteger)) ?? fields;
  if (isInteger(first) && isInteger(second) && fields.length <= MOST_FIELDS) return [first, second];
  if (isWithin || (isList(value) && (value.length < 2 || positionOf(second, true))))
    return undefined;
  return positionOf(isList(value) ? first : (value.pos ?? value.position ?? value.left), true);
}

function tokenOf(value: unknown): string {
  if (!isObject(value)) return String(value).slice(0, 12);
  const fields = isList(value) ? [] : Object.values(value).slice(0, MOST_FIELDS);
  const word = fields.find((field) => typeof field === "string" && !PAIR.test(field));
  return word === undefined ? (value.constructor?.name ?? MEMBER) : tokenOf(word);
}

function gridOf(rows: ArrayLike<unknown>): Cells {
  const cells: Cells = new Map();
  const middle = rows[rows.length >> 1];
  const isLarge = isRow(middle) && rows.length * middle.length > LARGE_GRID;
  const background = isLarge ? commonestIn(middle) : undefined;
  for (let y = 0; y < rows.length && cells.size <= MOST_CELLS; y++) {
    const row = rows[y];
    if (typeof row !== "string" && !isList(row)) continue;
    for (let x = 0; x < row.length; x++) {
      const item = row[x];
      if (item === background || BLANKS.has(item)) continue;
      const token = tokenOf(item);
      if (!BLANKS.has(token)) cells.set(`${y},${x}`, token);
    }
  }
  return cells;
}

/** The majority vote of Boyer and Moore. */
function commonestIn(row: ArrayLike<unknown>): unknown {
  let [leader, lead] = [row[0], 0];
  for (let at = 0; at < row.length; at++) {
    if (lead === 0) leader = row[at];
    lead += row[at] === leader ? 1 : -1;
  }
  return leader;
}

function flatOf(items: ArrayLike<unknown>): Cells | undefined {
  if (items.length < SHORTEST_FLAT) return undefined;
  const cells = [...gridOf([items])];
  return new Map(cells.map(([key, token]) => [key.slice("0,".length), token]));
}

/** A member that is two positions, as a wide load may be, gives both. */
function membersOf(members: unknown[]): Cells | undefined {
  const cells: Cells = new Map();
  for (const member of members.slice(0, MOST_CELLS + 1)) {
    const halves =
      isList(member) && member.length === 2 ? Array.from(member, (it) => positionOf(it)) : [];
    const position = positionOf(member);
    if (halves.length > 0 && halves.every(Boolean))
      for (const [index, half] of halves.entries())
        cells.set(String(half), index === 0 ? "left" : "right");
    else if (position) cells.set(position.join(), isPlain(member) ? MEMBER : tokenOf(member));
    else if (member !== null && member !== undefined) return undefined;
  }
  return cells;
}

const isPlain = (member: unknown) => typeof member === "string" || isList(member);

function keyedOf(entries: [unknown, unknown][], isCollection: boolean): Cells | undefined {
  const [firstKey, firstValue] = entries[0] ?? [];
  const indexOf = (key: unknown) => (typeof key === "string" && key !== "" ? Number(key) : key);
  if (entries.length > MOST_CELLS) return new Map();
  if (firstValue === MEMBER && !isInteger(firstKey)) return membersOf(entries.map(([key]) => key));
  const cells: Cells = new Map();
  if (positionOf(firstKey)) {
    for (const [key, item] of entries) {
      const position = positionOf(key);
      if (position && !BLANKS.has(item)) cells.set(position.join(), tokenOf(item));
    }
  } else if (!isInteger(indexOf(firstKey))) {
    return isCollection && entries.length === 0 ? cells : undefined;
  } else if (positionOf(firstValue) && (isList(firstValue) || !(0 in Object(firstValue)))) {
    return membersOf(entries.map(([, item]) => item));
  } else {
    for (const [key, item] of entries.filter(([, it]) => !BLANKS.has(it))) {
      if (!isObject(item)) cells.set(String(key), tokenOf(item));
      for (const [inner, it] of isObject(item) ? entriesOf(item) : [])
        if (isInteger(indexOf(inner)) && !BLANKS.has(it)) cells.set(`${key},${inner}`, tokenOf(it));
    }
  }
  return cells;
}
