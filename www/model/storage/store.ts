// Every document and best result, as one tab sees them: what is stored, plus what is on its way.

import { computed, signal } from "@preact/signals";
import {
  type Best,
  type Contents,
  type Header,
  newStamp,
  type Visit,
} from "../documents/records.ts";
import { type Change, ChangeSet, isDeleted, merged, recordsIn } from "./changes.ts";
import { type Database, INDEX_TABLES } from "./database.ts";
import { Journal } from "./journal.ts";
import type { KeyValues } from "./key-values.ts";
import { Outbox } from "./outbox.ts";
import { RELEASE_1_FILES } from "./release-1-levels.ts";

export const DAYS_KEPT_AFTER_DELETING = 30;
const DAY = 86_400_000;

export interface Listing {
  id: string;
  title: string;
  header: Header;
  visit: Visit;
  isDeleted: boolean;
}

export class DocumentStore {
  readonly outbox: Outbox;
  /** The latest first. */
  readonly listings = computed(() => {
    this.revision.value;
    return recordsIn(this.index.list(), "headers")
      .flatMap(({ id }) => this.listing(id) ?? [])
      .sort((a, b) => b.visit.stamp - a.visit.stamp);
  });
  /** The groups that hold work and could not be saved. */
  readonly unsaved = computed(() =>
    [...this.outbox.failures.value].filter(([group]) => this.holdsWork(group)),
  );
  /** False while the list may lack documents, because storage could not be read. */
  readonly isWhole = signal(true);

  private index = new ChangeSet();
  /** Read by all that is derived from `index`, and raised when that changes. */
  private revision = signal(0);
  /** Apart, so that a move does not count the stars of a whole pack again. */
  private bestsRevision = signal(0);
  private journal: Journal;

  constructor(
    readonly database: Database,
    local: KeyValues,
  ) {
    this.journal = new Journal(local);
    this.outbox = new Outbox(database, this.journal);
  }

  async start(): Promise<void> {
    this.save(this.journal.recover());
    await this.refresh();
    const expiry = Date.now() - DAYS_KEPT_AFTER_DELETING * DAY;
    for (const { id, header, isDeleted } of this.listings.value)
      if (isDeleted && header.deletedAt < expiry) void this.purge(id);
  }

  /** Takes in what other tabs have saved. */
  async refresh(): Promise<void> {
    const { changes, isWhole } = await this.read(() => this.database.readIndex());
    if (isWhole) this.index = new ChangeSet();
    this.isWhole.value = isWhole;
    this.addToIndex(changes);
  }

  async load(id: string): Promise<Contents & { isWhole: boolean }> {
    const readStored = async () => {
      const stored = await this.database.readContents(id);
      for (const text of recordsIn(stored, "texts")) this.outbox.storedTexts.add(text.id);
      return stored;
    };
    const { changes, isWhole } = await this.read(readStored, id);
    return {
      versions: recordsIn(changes, "versions"),
      texts: recordsIn(changes, "texts"),
      attachments: recordsIn(changes, "attachments"),
      isWhole,
    };
  }

  save(changes: Change[]): void {
    this.outbox.add(changes);
    this.addToIndex(changes);
  }

  listing(id: string): Listing | undefined {
    this.revision.value;
    const [header, visit] = [this.index.get("headers", id), this.index.get("visits", id)];
    if (!header || !visit) return undefined;
    return {
      id,
      header,
      visit,
      title: header.name || visit.title,
      isDeleted: isDeleted(header, visit),
    };
  }

  bests() {
    return recordsIn(this.index.list(), "bests");
  }

  /** By the level's identity. */
  bestFor(level: string): Best | undefined {
    this.bestsRevision.value;
    const [best, earlier] = [level, RELEASE_1_FILES[level] ?? ""].map((id) =>
      this.index.get("bests", id),
    );
    return best ? merged("bests", earlier, best) : earlier;
  }

  setDeleted(id: string, deleted: boolean): void {
    const listing = this.listing(id);
    if (!listing) return;
    const stamp = newStamp(Math.max(listing.header.stamp, listing.visit.stamp));
    const record = { ...listing.header, stamp, deletedAt: deleted ? stamp : 0 };
    this.save([{ table: "headers", record }]);
  }

  /** Removes a deleted document for good. */
  async purge(id: string): Promise<void> {
    await this.outbox.send();
    if (!this.listing(id)?.isDeleted) return;
    const [header] = recordsIn(this.outbox.changes.list(id), "headers");
    try {
      // Full storage may have refused the deletion along with the text.
      if (header) await this.database.write([{ table: "headers", record: header }]).catch(() => {});
      await this.database.purge(id);
    } catch {
      // What is stored stays in the list, to be tried again.
    }
    this.outbox.discard(id);
    this.index.remove(this.index.list(id));
    await this.refresh();
    void this.outbox.send();
  }

  /** For a tab that may be about to close. Says whether all its work will outlast it. */
  suspend(): boolean {
    const groups = this.outbox.changes.groups();
    const atRisk = groups.filter((group) => !this.outbox.stash(group) && this.holdsWork(group));
    void this.outbox.send();
    return atRisk.length === 0;
  }

  private holdsWork(group: string): boolean {
    const listing = this.listing(group);
    return !listing || (listing.header.hasWork && !listing.isDeleted);
  }

  /** A change may leave the outbox, or join it, while the database is being read. */
  private async read(readStored: () => Promise<Change[]>, group?: string) {
    const before = this.outbox.changes.list(group);
    const stored = await readStored().catch(() => undefined);
    const all = new ChangeSet([...(stored ?? []), ...before, ...this.outbox.changes.list(group)]);
    return { changes: all.list(), isWhole: stored !== undefined };
  }

  private addToIndex(changes: Change[]): void {
    this.index.add(changes.filter(({ table }) => INDEX_TABLES.includes(table)));
    this.revision.value = this.revision.peek() + 1;
    if (changes.some(({ table }) => table === "bests"))
      this.bestsRevision.value = this.bestsRevision.peek() + 1;
  }
}
