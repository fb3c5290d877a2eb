// The text of `console.table`.

import { inspect } from "node-inspect-extracted";

function show(value: unknown): string {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  const depth = isRecord && Object.keys(value).length > 2 ? -1 : 0;
  return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity });
}

/** The headings, and then each row. */
function cellsOf(data: object, wanted?: string[]): string[][] {
  if (data instanceof Map) {
    const rows = [...data].map(([key, value], at) => [`${at}`, show(key), show(value)]);
    return [["(iteration index)", "Key", "Values"], ...rows];
  }
  if (data instanceof Set)
    return [["(iteration index)", "Values"], ...[...data].map((it, at) => [`${at}`, show(it)])];

  const entries = Object.entries(data);
  const isPlain = (value: unknown) => Object(value) !== value;
  const keys = wanted ?? entries.flatMap(([, row]) => (isPlain(row) ? [] : Object.keys(row)));
  // An object puts whole numbers first, as Node's columns are.
  const columns = Object.keys(Object.fromEntries(keys.map((key) => [key, true])));
  const hasValues = !wanted && entries.some(([, row]) => isPlain(row));
  const rows = entries.map(([index, row]) => [
    index,
    ...columns.map((key) => (!isPlain(row) && Object.hasOwn(row, key) ? show(row[key]) : "")),
    ...(hasValues ? [isPlain(row) ? show(row) : ""] : []),
  ]);
  return [["(index)", ...columns, ...(hasValues ? ["Values"] : [])], ...rows];
}

export function table(data: object, columns?: string[]): string {
  const [head = [], ...rows] = cellsOf(data, columns);
  const widths = head.map((heading, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), heading.length),
  );
  const rule = (joint: string) => widths.map((width) => "─".repeat(width + 2)).join(joint);
  const line = (row: string[]) =>
    `│ ${row.map((it, at) => it.padEnd(widths[at] ?? 0)).join(" │ ")} │`;
  return [`┌${rule("┬")}┐`, line(head), `├${rule("┼")}┤`, ...rows.map(line), `└${rule("┴")}┘`].join(
    "\n",
  );
}
