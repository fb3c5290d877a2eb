// Writes to storage, and how two copies of a record become one. Merging gives the same result in
// any order and any number of times, so tabs, journals and imports cannot undo each other.

import * as v from "valibot";
import { Attachment, BaseText, Best, Header, Version, Visit } from "../documents/records.ts";

export const Change = v.variant("table", [
  v.object({ table: v.literal("headers"), record: Header }),
  v.object({ table: v.literal("visits"), record: Visit }),
  v.object({ table: v.literal("versions"), record: Version }),
  v.object({ table: v.literal("texts"), record: BaseText }),
  v.object({ table: v.literal("attachments"), record: Attachment }),
  v.object({ table: v.literal("bests"), record: Best }),
]);
export type Change = v.InferOutput<typeof Change>;
export type Table = Change["table"];
export type RecordOf<T extends Table> = Extract<Change, { table: T }>["record"];

export function changesTo<T extends Table>(table: T, records: RecordOf<T>[]): Change[] {
  return records.map((record) => ({ table, record }) as Change);
}

export function recordsIn<T extends Table>(changes: Change[], table: T): RecordOf<T>[] {
  return changes.filter((it) => it.table === table).map((it) => it.record as RecordOf<T>);
}

/** Changes of one group are saved together or not at all. Each document is a group. */
export function groupOf({ table, record }: Change): string {
  return table === "bests" ? table : "documentId" in record ? record.documentId : record.id;
}

export const isDeleted = (header: Header, visit: Visit | undefined) =>
  header.deletedAt > (visit?.stamp ?? 0);

const later = <T extends { stamp: number }>(old: T, fresh: T) =>
  fresh.stamp >= old.stamp ? fresh : old;

const MERGERS: { [T in Table]: (old: RecordOf<T>, fresh: RecordOf<T>) => RecordOf<T> } = {
  headers: (old, fresh) => ({
    ...later(old, fresh),
    origin: old.origin === "own" ? "own" : fresh.origin,
    hasWork: old.hasWork || fresh.hasWork,
  }),
  visits: later,
  versions: later,
  attachments: later,
  texts: (old) => old,
  bests: (old, fresh) => ({ ...old, ...fresh, moves: Math.min(old.moves, fresh.moves) }),
};

export function merged<T extends Table>(
  table: T,
  old: RecordOf<T> | undefined,
  fresh: RecordOf<T>,
) {
  return old ? MERGERS[table](old, fresh) : fresh;
}

/** Holds one merged copy of each record. */
export class ChangeSet {
  private changes = new Map<string, Change>();

  constructor(changes: Change[] = []) {
    this.add(changes);
  }

  add(changes: Change[]): void {
    for (const { table, record } of changes) {
      const change = { table, record: merged(table, this.get(table, record.id), record) };
      this.changes.set(`${table} ${record.id}`, change as Change);
    }
  }

  get<T extends Table>(table: T, id: string): RecordOf<T> | undefined {
    return this.changes.get(`${table} ${id}`)?.record as RecordOf<T> | undefined;
  }

  /** Drops these changes, except those that have been added to since they were listed. */
  remove(changes: Change[]): void {
    for (const change of changes) {
      const key = `${change.table} ${change.record.id}`;
      if (this.changes.get(key) === change) this.changes.delete(key);
    }
  }

  list(group?: string): Change[] {
    const all = [...this.changes.values()];
    return group === undefined ? all : all.filter((change) => groupOf(change) === group);
  }

  groups(): string[] {
    return [...new Set(this.list().map(groupOf))];
  }
}
