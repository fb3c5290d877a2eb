// `localStorage` or `sessionStorage`, either of which may be full, or throw at the first touch.

import * as v from "valibot";

/** All of an owner's Pages sites share one storage. */
const PREFIX = "gridyard.";

export type WebStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export class KeyValues {
  constructor(private storage: () => WebStorage) {}

  get(key: string): string | undefined {
    return this.guarded((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Gives nothing unless the value is JSON of that shape. */
  getJson<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    return this.guarded(() => v.parse(schema, JSON.parse(this.get(key) ?? "")));
  }

  /** Says whether it worked. */
  set(key: string, value: string): boolean {
    const store = (storage: WebStorage) => {
      storage.setItem(PREFIX + key, value);
      return true;
    };
    return this.guarded(store) ?? false;
  }

  remove(key: string): void {
    this.guarded((storage) => storage.removeItem(PREFIX + key));
  }

  /** Removes the key unless another tab has written something else there. */
  removeIfStill(key: string, value: string | undefined): void {
    if (this.get(key) === value) this.remove(key);
  }

  keysStarting(start: string): string[] {
    const keys = this.guarded((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  private guarded<T>(use: (storage: WebStorage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
