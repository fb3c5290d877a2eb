// A second copy of the changes that IndexedDB has not confirmed. A write begun there as a tab
// closes can be lost, while `localStorage` takes it at once. The next page to load saves them.

import * as v from "valibot";
import { newId } from "../documents/records.ts";
import { Change, groupOf } from "./changes.ts";
import type { KeyValues } from "./key-values.ts";

const FOLDER = "journal.";
/** No browser stores more characters than this, so there is no point in trying. */
const LONGEST_STORED = 5 << 20;

export class Journal {
  private writer = newId();
  /** By group, the entries that this page has taken on or written, and what each holds. */
  private entries = new Map<string, Map<string, string | undefined>>();

  constructor(private local: KeyValues) {}

  /** What other pages left. An entry that cannot be read, perhaps a later release's, stays. */
  recover(): Change[] {
    return this.local.keysStarting(FOLDER).flatMap((key) => {
      const json = this.local.get(key);
      const changes = this.local.getJson(key, v.array(Change)) ?? [];
      if (changes[0]) this.note(groupOf(changes[0]), key, json);
      return changes;
    });
  }

  /** `changes` are all that is unsaved of the group. Says whether they fitted. */
  write(group: string, changes: Change[]): boolean {
    const isHuge = changes.some(
      (it) => it.table === "texts" && it.record.text.length > LONGEST_STORED,
    );
    if (isHuge) return false;
    const [key, json] = [`${FOLDER}${this.writer}.${group}`, JSON.stringify(changes)];
    if (!this.local.set(key, json)) return false;
    this.entries.get(group)?.delete(key);
    this.clear(group);
    this.note(group, key, json);
    return true;
  }

  clear(group: string): void {
    for (const [key, json] of this.entries.get(group) ?? []) this.local.removeIfStill(key, json);
    this.entries.delete(group);
  }

  private note(group: string, key: string, json: string | undefined): void {
    this.entries.set(group, (this.entries.get(group) ?? new Map()).set(key, json));
  }
}
