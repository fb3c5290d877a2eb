// IndexedDB. docs/links.md lists the tables.

import { type IDBPDatabase, openDB } from "idb";
import { type Change, changesTo, isDeleted, merged, type Table } from "./changes.ts";

const NAME = "gridyard";
const VERSION = 1;
/** Read whole when the page starts. */
export const INDEX_TABLES: Table[] = ["headers", "visits", "bests"];
/** Read a document at a time. */
const CONTENT_TABLES: Table[] = ["versions", "texts", "attachments"];
const TABLES = [...INDEX_TABLES, ...CONTENT_TABLES];
/** Milliseconds. Some browsers never answer a request to open. */
const OPENING_TIME = 8000;

/** Each call rejects if storage is full, forbidden or broken. */
export interface Database {
  readIndex(): Promise<Change[]>;
  readContents(documentId: string): Promise<Change[]>;
  /** Merges the changes with what is stored, all or none. */
  write(changes: Change[]): Promise<void>;
  /** Removes a document for good, unless another tab has brought it back. */
  purge(documentId: string): Promise<void>;
}

export class IndexedDatabase implements Database {
  private connection: Promise<IDBPDatabase> | undefined;

  readIndex(): Promise<Change[]> {
    return this.use(async (database) => {
      const transaction = database.transaction(INDEX_TABLES);
      const read = async (table: Table) =>
        changesTo(table, await transaction.objectStore(table).getAll());
      return (await Promise.all(INDEX_TABLES.map(read))).flat();
    });
  }

  readContents(documentId: string): Promise<Change[]> {
    return this.use(async (database) => {
      const transaction = database.transaction(CONTENT_TABLES);
      const read = async (table: Table) =>
        changesTo(
          table,
          await transaction.objectStore(table).index("documentId").getAll(documentId),
        );
      return (await Promise.all(CONTENT_TABLES.map(read))).flat();
    });
  }

  write(changes: Change[]): Promise<void> {
    return this.use(async (database) => {
      const transaction = database.transaction(TABLES, "readwrite");
      const put = async ({ table, record }: Change) => {
        const store = transaction.objectStore(table);
        // A base text never changes, and may be too large to read just to find that out.
        if (table !== "texts") await store.put(merged(table, await store.get(record.id), record));
        else if (!(await store.getKey(record.id))) await store.put(record);
      };
      const puts = Promise.all(changes.map(put)).catch((error) => {
        // A put that throws, rather than failing its request, would leave the others to commit.
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      });
      await Promise.all([puts, transaction.done]);
    });
  }

  purge(documentId: string): Promise<void> {
    return this.use(async (database) => {
      const transaction = database.transaction(TABLES, "readwrite");
      const [headers, visits] = [
        transaction.objectStore("headers"),
        transaction.objectStore("visits"),
      ];
      const remove = async () => {
        const header = await headers.get(documentId);
        if (header && !isDeleted(header, await visits.get(documentId))) return;
        await Promise.all([headers.delete(documentId), visits.delete(documentId)]);
        for (const table of CONTENT_TABLES) {
          const store = transaction.objectStore(table);
          const keys = await store.index("documentId").getAllKeys(documentId);
          await Promise.all(keys.map((key) => store.delete(key)));
        }
      };
      await Promise.all([remove(), transaction.done]);
    });
  }

  /** A browser may close the connection at any time, so after a failure the next call reconnects. */
  private async use<T>(job: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    this.connection ??= this.connect();
    try {
      return await job(await this.connection);
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  private async connect(): Promise<IDBPDatabase> {
    const opening = openDB(NAME, VERSION, {
      upgrade(database) {
        for (const table of TABLES) {
          const store = database.createObjectStore(table, { keyPath: "id" });
          if (CONTENT_TABLES.includes(table)) store.createIndex("documentId", "documentId");
        }
      },
      // A later release, in another tab, is waiting to upgrade.
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("storage does not answer")), OPENING_TIME);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = undefined;
  }
}
