// Changes on their way to the database. Each stays here, and is tried again, until it has arrived.

import { signal } from "@preact/signals";
import { type Change, ChangeSet, recordsIn } from "./changes.ts";
import type { Database } from "./database.ts";
import type { Journal } from "./journal.ts";

/** Milliseconds. Work is saved at once, but a mere change of step comes with every frame. */
const DELAYS = { work: 0, step: 250, retry: 3000 };

export type SaveFailure = "full" | "forbidden";

export class Outbox {
  readonly changes = new ChangeSet();
  /** By group, why its last write failed. */
  readonly failures = signal<ReadonlyMap<string, SaveFailure>>(new Map());
  /** Base texts that the database is known to hold, which the journal need not find room for. */
  readonly storedTexts = new Set<string>();
  private due: { timer: ReturnType<typeof setTimeout>; delay: number } | undefined;
  private retryTime = 0;
  private sending = Promise.resolve();

  constructor(
    private database: Database,
    private journal: Journal,
  ) {}

  add(changes: Change[]): void {
    this.changes.add(changes);
    this.sendIn(changes.every(({ table }) => table === "visits") ? DELAYS.step : DELAYS.work);
  }

  /** Resolves once all that is here now has been tried. It never rejects. */
  send(): Promise<void> {
    return this.sendGroups(() => true);
  }

  /** Copies a group to the journal, and says whether it fitted. */
  stash(group: string): boolean {
    const all = this.changes.list(group);
    const isStored = ({ table, record }: Change) =>
      table === "texts" && this.storedTexts.has(record.id);
    // With its base texts, it is whole even if another tab deletes the document for good.
    return (
      this.journal.write(group, all) ||
      this.journal.write(
        group,
        all.filter((it) => !isStored(it)),
      )
    );
  }

  discard(group: string): void {
    this.changes.remove(this.changes.list(group));
    this.journal.clear(group);
    this.setFailure(group, undefined);
  }

  /** Stops the timer, for a page that is done with. */
  close(): void {
    clearTimeout(this.due?.timer);
    this.due = undefined;
  }

  private sendIn(delay: number): void {
    if (this.due && this.due.delay <= delay) return;
    this.close();
    // What has failed may be large, so it is not tried again with every move.
    const isWanted = (group: string) =>
      !this.failures.value.has(group) || delay === DELAYS.retry || Date.now() >= this.retryTime;
    this.due = { delay, timer: setTimeout(() => this.sendGroups(isWanted), delay) };
  }

  private sendGroups(isWanted: (group: string) => boolean): Promise<void> {
    this.close();
    this.sending = this.sending.then(async () => {
      for (const group of this.changes.groups().filter(isWanted)) await this.sendGroup(group);
      if (this.failures.value.size > 0) this.sendIn(DELAYS.retry);
    });
    return this.sending;
  }

  private async sendGroup(group: string): Promise<void> {
    const changes = this.changes.list(group);
    try {
      await this.database.write(changes);
    } catch (error) {
      if (this.changes.list(group).length === 0) return;
      this.stash(group);
      this.retryTime = Date.now() + DELAYS.retry;
      this.setFailure(group, Object(error).name === "QuotaExceededError" ? "full" : "forbidden");
      return;
    }
    this.changes.remove(changes);
    for (const { id } of recordsIn(changes, "texts")) this.storedTexts.add(id);
    if (this.changes.list(group).length === 0) this.journal.clear(group);
    this.setFailure(group, undefined);
  }

  private setFailure(group: string, failure: SaveFailure | undefined): void {
    if (this.failures.value.get(group) === failure) return;
    const failures = new Map(this.failures.value);
    if (failure) failures.set(group, failure);
    else failures.delete(group);
    this.failures.value = failures;
  }
}
